// The `late` part: the piece of the app's own wasm that is not needed at first. See src/late.rs.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "target/split";

/** @type {string[]} */
export const packages = [];

export async function build() {
  const pieces = readdirSync(FOLDER).filter((name) => name.endsWith(".wasm") && name !== "main.wasm");
  if (pieces.length !== 1) throw new Error(`One late piece was expected in ${FOLDER}, not: ${pieces}`);
  const features = readFileSync("index.html", "utf8").match(/--enable-[\w-]+/g) ?? [];
  const optimised = `${FOLDER}/optimised`;
  execFileSync("wasm-opt", ["-Oz", ...features, `${FOLDER}/${pieces[0]}`, "-o", optimised]);
  return { "late.wasm": readFileSync(optimised) };
}
