// Writes the parts that load late to dist/parts/, and their licences to dist/licences.txt.

import { rmSync, writeFileSync } from "node:fs";
import { licences } from "./licences.js";
import { writePart, writePartList } from "./part-files.js";
import * as cpp from "./parts/cpp.js";
import * as editor from "./parts/editor.js";
import * as javascript from "./parts/javascript.js";
import * as late from "./parts/late.js";
import * as python from "./parts/python.js";
import * as runner from "./parts/runner.js";

const parts = { late, editor, runner, javascript, python, cpp };

rmSync("dist/parts", { recursive: true, force: true });
const written = Object.entries(parts).map(async ([name, part]) => [
  name,
  await writePart("dist", name, await part.build()),
]);
writePartList("dist", Object.fromEntries(await Promise.all(written)));
writeFileSync(
  "dist/licences.txt",
  licences(["xz-decompress", ...Object.values(parts).flatMap((part) => part.packages)]),
);
