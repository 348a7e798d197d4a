/** Declared by the script that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

interface Window {
  /** Set by a script that scripts/lib/finish-dist.js adds to the site. */
  "xz-decompress": { XzReadableStream: new (packed: ReadableStream) => ReadableStream };
}
