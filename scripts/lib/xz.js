// Compresses with xz, on any machine that has Node.

import { createRequire } from "node:module";

/** @type {import("7z-wasm").SevenZipModuleFactory} */
const SevenZip = createRequire(import.meta.url)("7z-wasm");

/** @param {Uint8Array} bytes */
export async function packedWithXz(bytes) {
  const sevenZip = await SevenZip({ print: () => {} });
  sevenZip.FS.writeFile("plain", bytes);
  // Wasm is not aligned, and each byte says much about the next.
  sevenZip.callMain(["a", "-txz", "-mx=9", "-m0=LZMA2:pb=0:lc=4", "packed.xz", "plain"]);
  return sevenZip.FS.readFile("packed.xz");
}
