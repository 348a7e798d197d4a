/** Declared by the script that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
