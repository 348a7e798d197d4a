// The part that runs JavaScript and TypeScript: the texts of its two workers.

import { fileURLToPath } from "node:url";
import { build as esbuild } from "esbuild";

export const packages = [
  "acorn",
  "acorn-walk",
  "magic-string",
  "sucrase",
  "@jridgewell/gen-mapping",
  "@jridgewell/sourcemap-codec",
  "@jridgewell/trace-mapping",
  "@jridgewell/resolve-uri",
  "lines-and-columns",
  "ts-interface-checker",
];

/** @param {string} path @param {string} [globalName] */
async function bundle(path, globalName) {
  const { outputFiles } = await esbuild({
    entryPoints: [fileURLToPath(new URL(`../../../web/code/javascript/${path}`, import.meta.url))],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    globalName,
    write: false,
  });
  return outputFiles[0].text;
}

/** @returns {Promise<Record<string, Uint8Array | string>>} */
export async function build() {
  const [rewriter, harness] = await Promise.all([
    bundle("rewrite/worker.js"),
    bundle("run/worker.js", "harness"),
  ]);
  // The harness is an expression, so that the code which follows it can name nothing inside it.
  return {
    "rewriter.js": rewriter,
    "harness.js": `(function(){"use strict";${harness}return harness.serve})()`,
  };
}
