// Gathers the licences of the packages in the parts, and of all that they depend on.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * These packages hold other projects, compiled, and come with no licence file. The texts are in licences/.
 * @type {Record<string, string[]>}
 */
const RUNTIME_TEXTS = {
  pyodide: ["pyodide.txt", "MPL-2.0.txt", "Python.txt", "MIT.txt", "python-libraries.txt"],
  "xz-decompress": ["xz-decompress.txt", "MIT.txt"],
  "@yowasp/clang": ["clang.txt", "Apache-2.0.txt", "LLVM-exception.txt", "MIT.txt"],
};

/** @param {string} folder */
const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** @param {string} name @param {string} user The folder of the package that depends on it. */
function locate(name, user) {
  const nested = join(user, "node_modules", name);
  return existsSync(nested) ? nested : join("node_modules", name);
}

/** @param {string[]} names */
function foldersWithDependencies(names) {
  const folders = new Set(names.map((name) => locate(name, ".")));
  // The loop also visits what it adds.
  for (const folder of folders) {
    for (const name of Object.keys(manifest(folder).dependencies ?? {})) folders.add(locate(name, folder));
  }
  return [...folders].sort();
}

/** @param {string} folder */
function section(folder) {
  const { name, version } = manifest(folder);
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const paths = [
    ...own.map((file) => join(folder, file)),
    ...(RUNTIME_TEXTS[name] ?? []).map((file) => new URL(`licences/${file}`, import.meta.url)),
  ];
  if (paths.length === 0)
    throw new Error(`${name} has no licence file. Add its text to scripts/lib/licences/.`);
  const rule = "=".repeat(80);
  return [
    `${rule}\n${name} ${version}\n${rule}`,
    ...paths.map((path) => readFileSync(path, "utf8").trim()),
  ].join("\n\n");
}

/** @param {string[]} packages */
export function licences(packages) {
  const introduction =
    "The loader, the code editor and the language runtimes of Dungeon Game are made with the software below.";
  return `${[introduction, ...foldersWithDependencies(packages).map(section)].join("\n\n")}\n`;
}
