/** Declared by the script that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

interface Window {
  /** Each file with its path, or nothing if just one file or a text was dropped. */
  dungeonGameFolders: { filesIn(dropped: DataTransfer, most: number): Promise<[string, File][]> | undefined };
  /** Set by a script that scripts/lib/finish-dist.js adds to the site. */
  "xz-decompress": { XzReadableStream: new (packed: ReadableStream) => ReadableStream };
}
