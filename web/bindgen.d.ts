/** Declared by the script that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

interface Window {
  /** Each file with its path, or nothing if just one file or a text was dropped. */
  dungeonGameFolders: { filesIn(dropped: DataTransfer, most: number): Promise<[string, File][]> | undefined };
  dungeonGameArrays: {
    /** Whether the row is as long as `into`, and holds only 32-bit integers. */
    readRow(row: unknown[], into: Int32Array): boolean;
    plainRow(values: Uint32Array): number[];
  };
  /** Set by a script that scripts/lib/finish-dist.js adds to the site. */
  "xz-decompress": { XzReadableStream: new (packed: ReadableStream) => ReadableStream };
}
