// Fails if a first visit to the site in dist/ downloads more than the budget.

import { readFileSync } from "node:fs";
import { BUDGET_KB, gzippedKilobytes } from "./first-load.js";

// A first visit fetches the page, the service worker, and every file that the worker keeps.
const release = readFileSync("dist/service-worker.js", "utf8").match(/^self\.release = (.*);$/m);
if (!release) throw new Error("dist/service-worker.js lists no files. Run scripts/build first.");
const { hashed, plain } = JSON.parse(release[1]);
const kilobytes = gzippedKilobytes(["index.html", "service-worker.js", ...hashed, ...plain]);

console.log(`The first load is ${Math.ceil(kilobytes)} KB gzipped, and may be ${BUDGET_KB} KB.`);
if (kilobytes > BUDGET_KB) {
  console.error("That is too much. Load later what is not needed at first.");
  process.exitCode = 1;
}
