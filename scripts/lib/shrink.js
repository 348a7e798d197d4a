// Makes the wasm and the script that wasm-bindgen generates smaller, for the sake of the first load.

import { transformSync } from "esbuild";

const IMPORT_SECTION = 2;

/** @param {number} number @returns {number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...leb128(number >> 7)]);

/** Where a section's length begins, and where its content begins and ends. @param {Buffer} wasm @param {number} id */
function findSection(wasm, id) {
  for (let at = 8; at < wasm.length; ) {
    let [start, length, shift] = [at + 1, 0, 0];
    do {
      length += (wasm[start] % 128) << shift;
      shift += 7;
    } while (wasm[start++] >= 128);
    if (wasm[at] === id) return { head: at + 1, start, end: start + length };
    at = start + length;
  }
  throw new Error(`The wasm has no section ${id}.`);
}

/**
 * Each import's name ends in a hash, which does not compress and stands in both files. wasm-opt can shorten
 * them too, but only along with the exports, and tools look for the export `memory`.
 * @param {Buffer} wasm @param {string} script
 */
export function shrink(wasm, script) {
  const { code, mangleCache = {} } = transformSync(script, { minify: true, mangleProps: /^__wbg_.*_[0-9a-f]{16}$/, mangleCache: {} });
  const { head, start, end } = findSection(wasm, IMPORT_SECTION);
  /** @param {string} name */
  const withLength = (name) => Buffer.from([...leb128(name.length), ...Buffer.from(name)]).toString("latin1");
  let imports = wasm.toString("latin1", start, end);
  for (const [long, short] of Object.entries(mangleCache)) imports = imports.replace(withLength(long), () => withLength(short || long));
  const parts = [wasm.subarray(0, head), Buffer.from(leb128(imports.length)), Buffer.from(imports, "latin1"), wasm.subarray(end)];
  return { wasm: Buffer.concat(parts), script: code };
}
