// Gives the page of `trunk serve` the editor. It has no policy, so it runs no code and needs no other part.

import { readFileSync, writeFileSync } from "node:fs";
import { withPartList, writePart } from "./part-files.js";
import { build } from "./parts/editor.js";

const [site] = process.argv.slice(2);
const editor = await writePart(site, "editor", await build());
const page = `${site}/index.html`;
writeFileSync(page, withPartList(readFileSync(page, "utf8"), { editor }));
