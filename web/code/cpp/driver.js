// Completes the learner's source into a file with one function, `dg_call`, that runs the entry once.

import { DRIVER_FILE } from "./flags.js";
import { bareCode } from "./tokens.js";

/** @typedef {import("../protocol.js").FunctionEntry} FunctionEntry */

const PROGRAM_CALL = `extern "C" void dg_run_main();
extern "C" void dg_call() { dg_run_main(); }
`;

const ARGUMENTS = {
  grid: "dg_grid",
  rows: "dg_dungeon.rows",
  columns: "dg_dungeon.columns",
  "row-lengths": "dg_dungeon.row_lengths",
};

/** @param {string} source @param {import("../protocol.js").Request["entry"]} entry */
export function withDriver(source, entry) {
  // The empty line ends a last line that has a backslash at its end.
  const start = `\n\n#line 1 "${DRIVER_FILE}"\n`;
  if (entry.kind === "program") return source + start + PROGRAM_CALL;
  return withOwnerDeclared(source, entry.owner) + start + callOf(entry, source);
}

/** The types of the arguments are left to `driver.h` to deduce. @param {FunctionEntry} entry @param {string} source */
function callOf({ owner, name, parameters }, source) {
  const call = `${owner ? "dg_owner->" : "::"}${name}(${parameters.map(({ role }) => ARGUMENTS[role]).join(", ")})`;
  const grid = parameters.find(({ role }) => role === "grid");
  return `template <class dg_Usual> void dg_run() {
  dg::Dungeon dg_dungeon(${fixedRows(grid?.declaration ?? "", source)}, ${parameters.length > 1});
  ${owner ? `auto* dg_owner = new ${owner}();` : ""}
  auto& dg_grid = dg::grid_argument<requires(dg_Usual& dg_grid) { ${call}; }>(dg_dungeon);
  dg::call_and_report([&] { return ${call}; });
  ${owner ? "delete dg_owner;" : ""}
}
extern "C" void dg_call() { dg_run<dg::UsualGrid>(); }
`;
}

/**
 * The number of rows that an array parameter is meant for, as C++, or "0" if nothing says.
 * For `int a[][C]`, that is the `R` of another array `[R][C]`.
 * @param {string} declaration @param {string} source
 */
function fixedRows(declaration, source) {
  const sizes = declaration.replace(/\s/g, "").match(/\[([^\]]*)\]\[([^\]]+)\]/);
  if (!sizes) return "0";
  const [, rows, columns] = sizes;
  const isGlobalConstant = (/** @type {string} */ name) =>
    new RegExp(`^(?:[ \\t]*#\\s*define\\s+${name}\\s|(?:static )?const.*\\b${name}\\s*=)`, "m").test(source);
  if (rows) return (rows.match(/\b[A-Za-z_]\w*/g) ?? []).every(isGlobalConstant) ? rows : "0";
  const arrays = bareCode(source)
    .replace(/\s/g, "")
    .matchAll(/\[([A-Za-z_]\w*)\]\[([^\]]+)\]/g);
  return [...arrays].find((array) => array[2] === columns && isGlobalConstant(array[1]))?.[1] ?? "0";
}

/** Some judges declare the class, and the learner only defines its methods. @param {string} source @param {string | null} owner */
function withOwnerDeclared(source, owner) {
  if (!owner || !/^\w+$/.test(owner)) return source;
  const code = bareCode(source);
  if (new RegExp(`\\b(?:class|struct)\\s+${owner}\\b`).test(code)) return source;

  const definitions = code.matchAll(new RegExp(`\\b${owner}\\s*::\\s*(\\w+\\s*\\([^{};]*)\\{`, "g"));
  const methods = Array.from(definitions, ({ 1: signature, index }) => {
    const start = Math.max(code.lastIndexOf(";", index), code.lastIndexOf("}", index)) + 1;
    const type = code.slice(start, index).trimStart();
    return { start: index - type.length, declaration: `${type} ${signature};`.replace(/\s+/g, " ") };
  });
  if (methods.length === 0) return source;
  const declared = `struct ${owner} { ${methods.map(({ declaration }) => declaration).join(" ")} }; `;
  return source.slice(0, methods[0].start) + declared + source.slice(methods[0].start);
}
