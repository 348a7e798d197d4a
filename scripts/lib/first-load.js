// What the first load may weigh, and how it is weighed.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const BUDGET_KB = 500;

/** @param {string[]} names Files in dist/. */
export function gzippedKilobytes(names) {
  const sizes = names.map((name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}
