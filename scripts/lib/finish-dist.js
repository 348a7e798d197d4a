// Adds the content security policy to Trunk's build. It is not in index.html because it would
// block the script with which `trunk serve` reloads the page.

import { readFileSync, writeFileSync } from "node:fs";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const page = readFileSync("dist/index.html", "utf8");
const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
writeFileSync("dist/index.html", page.replace(/<meta charset[^>]*>/, (charset) => charset + policy));
