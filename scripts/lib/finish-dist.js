// Finishes Trunk's build in dist/: adds the content security policy and what the site needs to work offline,
// and writes the app as one file. scripts/lib/build-parts.js has to run first.
// The policy is not in index.html because it would block the script with which `trunk serve` reloads.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { readPartList, withPartList } from "./part-files.js";
import { packedWithXz } from "./xz.js";

/** As the README states them. */
const OLDEST_BROWSERS = ["chrome111", "firefox115", "safari16.4"];

const UNPACKER = "xz-decompress/dist/package/xz-decompress.min.js";

/** @param {string} name */
const read = (name) => readFileSync(`dist/${name}`);

/** @param {string} name @param {string} type */
const dataUrl = (name, type) => `data:${type};base64,${read(name).toString("base64")}`;

/** @param {string | Buffer} text */
const policyHash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** For a file's name. @param {string} text */
const shortHash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

const parts = readPartList("dist");

/** The page unpacks these and runs them as inline scripts, so the policy names each by its hash. */
const partScripts = [...parts.editor, ...parts.runner].map(({ url }) => policyHash(gunzipSync(read(url))));

/**
 * @param {string} page
 * @param {{ scripts: string, styles: string, files: string, offline: string }} sources
 * @param {string} more Further markup for the head.
 */
function withPolicy(page, { scripts, styles, files, offline }, more = "") {
  const policy = [
    "default-src 'none'",
    `script-src ${scripts} ${partScripts.join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    `connect-src ${files}`,
    `worker-src blob: data: ${offline}`,
    `manifest-src ${offline || "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return page.replace(
    /<meta charset[^>]*>/,
    (charset) => `${charset}<meta http-equiv="Content-Security-Policy" content="${policy}">${more}`,
  );
}

/** The one-file copy carries the small parts, and so their licences. @param {string} page */
function withSmallParts(page) {
  const carried = ["late", "editor", "runner", "javascript"].map((name) => [
    name,
    parts[name].map((file) => ({ ...file, url: dataUrl(file.url, "application/octet-stream") })),
  ]);
  const licences = read("licences.txt").toString().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return withPartList(page, Object.fromEntries(carried)).replace(
    "</body>",
    (end) => `<template id="licences">${licences}</template>${end}`,
  );
}

/** A page opened from `file:` can fetch nothing, so all goes inside it. @param {string} page */
function asOneFile(page) {
  /** @type {Record<string, string[]>} */
  const hashes = { script: [], style: [] };
  /** @param {"script" | "style"} tag @param {string} name */
  const inline = (tag, name, id = "") => {
    const text = read(name).toString();
    hashes[tag].push(policyHash(text));
    return `<${tag}${id}>${text}</${tag}>`;
  };
  const inlined = withSmallParts(page).replace(
    /<link [^>]*href="([^"]+)"[^>]*>|<script [^>]*src="([^"]+)"[^>]*><\/script>/g,
    (tag, href, src) => {
      if (src) return inline("script", src, tag.match(/ id="[^"]+"/)?.[0]);
      if (href.endsWith(".css")) return inline("style", href);
      if (href.endsWith(".wasm")) return `<link id="wasm" href="${dataUrl(href, "application/wasm")}">`;
      return href.endsWith(".svg") ? `<link rel="icon" href="${dataUrl(href, "image/svg+xml")}">` : "";
    },
  );
  return withPolicy(
    inlined,
    { scripts: hashes.script.join(" "), styles: hashes.style.join(" "), files: "data:", offline: "" },
    '<meta name="home" content="">',
  );
}

/** Adds the manifest, its icons and the worker, whose text changes whenever a file that it keeps does. */
function addOfflineFiles() {
  const hashed = [
    ...read("index.html")
      .toString()
      .matchAll(/(?:href|src)="\.\/([^"]+)"/g),
  ].map(([, name]) => name);
  const plain = ["manifest.webmanifest", "icon-192.png"];
  // The large icon is fetched only to install the app, so it is not kept.
  for (const name of [...plain, "icon-512.png"]) copyFileSync(`web/${name}`, `dist/${name}`);
  const hash = createHash("sha256");
  for (const name of ["index.html", ...hashed, ...plain]) hash.update(read(name));
  const release = { version: hash.digest("hex").slice(0, 16), hashed, plain, parts };
  const worker = transformSync(readFileSync("web/service-worker.js", "utf8"), { minify: true }).code;
  writeFileSync("dist/service-worker.js", `self.release = ${JSON.stringify(release)};\n${worker}`);
}

/** The first paint waits for every style sheet, so they are joined into one. @param {string} page */
function withOneStyleSheet(page) {
  const link = /<link rel="stylesheet" href="\.\/([^"]+)"[^>]*>/g;
  const names = [...page.matchAll(link)].map(([, name]) => name);
  const styles = transformSync(names.map(read).join(""), {
    loader: "css",
    minify: true,
    target: OLDEST_BROWSERS,
  }).code;
  const joined = `styles-${shortHash(styles)}.css`;
  for (const name of names) rmSync(`dist/${name}`);
  writeFileSync(`dist/${joined}`, styles);
  return page.replace(link, (_, name) =>
    name === names[0] ? `<link rel="stylesheet" href="./${joined}">` : "",
  );
}

/** Top-level names stay, since the scripts find each other by them. @param {string} page */
function withMinifiedScripts(page) {
  return page.replace(/<script [^>]*src="\.\/([^"]+)"[^>]*>/g, (tag, name) => {
    const script = transformSync(read(name).toString(), { minify: true }).code;
    const renamed = name.replace(/[0-9a-f]+\.js$/, `${shortHash(script)}.js`);
    rmSync(`dist/${name}`);
    writeFileSync(`dist/${renamed}`, script);
    const integrity = `sha384-${createHash("sha384").update(script).digest("base64")}`;
    return tag.replace(name, renamed).replace(/integrity="[^"]*"/, `integrity="${integrity}"`);
  });
}

/**
 * Static hosts compress with gzip at best, and xz makes the wasm a fifth smaller than that.
 * web/loader.js unpacks it. The plain file stays, for hosts that refuse the other.
 * @param {string} page
 */
async function withPackedWasm(page) {
  const [link, name] = page.match(/<link id="wasm"[^>]*href="\.\/([^"]+\.wasm)(?:\.xz)?">/) ?? [];
  if (!link) throw new Error("The page has no link to the wasm.");
  writeFileSync(`dist/${name}.xz`, await packedWithXz(read(name)));
  if (link.includes(`${name}.xz`)) return page;
  const unpacker = readFileSync(new URL(import.meta.resolve(UNPACKER)), "utf8");
  const script = `xz-${shortHash(unpacker)}.js`;
  writeFileSync(`dist/${script}`, unpacker);
  return page.replace(link, `${link.replace(name, `${name}.xz`)}<script src="./${script}" defer></script>`);
}

const page = withMinifiedScripts(withOneStyleSheet(read("index.html").toString()));
const site = { scripts: "'self'", styles: "'self'", files: "'self'", offline: "'self'" };
writeFileSync("dist/dungeon-game.html", asOneFile(page));
writeFileSync(
  "dist/index.html",
  withPolicy(
    withPartList(await withPackedWasm(page), parts),
    site,
    '<link rel="manifest" href="manifest.webmanifest">',
  ),
);
addOfflineFiles();
