// Reads what Clang and its linker say about code that they refuse.

import { OWN_SUFFIX } from "./dialect.js";
import { DRIVER_FILE, SOURCE_FILE } from "./flags.js";
import { bareCode } from "./tokens.js";

/** @typedef {import("../protocol.js").Fault} Fault */
/** @typedef {import("../protocol.js").Request["entry"]} Entry */
/** @typedef {import("./dialect.js").Repairs} Repairs */

/**
 * @typedef {object} CompilerError
 * @property {string} file
 * @property {string} message
 * @property {number[]} lines The learner's lines that the error and its notes name, in their order.
 */

/** @param {string} log @returns {CompilerError[]} */
export function readErrors(log) {
  /** @type {CompilerError[]} */
  const errors = [];
  for (const text of log.split("\n")) {
    const parts = text.match(/^(.+?)(?::(\d+):\d+)?: (error|fatal error|note): (.*)/);
    if (!parts) continue;
    const [, file, line, level, message] = parts;
    if (level !== "note") errors.push({ file, message: message.replace(/^\S+\.o: /, ""), lines: [] });
    if (file === SOURCE_FILE && line) errors.at(-1)?.lines.push(Number(line));
  }
  return errors;
}

/** Adds the repairs that the errors call for, and says if any is new. @param {Repairs} repairs @param {CompilerError[]} errors */
export function addRepairs(repairs, errors) {
  const count = () => Object.values(repairs).reduce((sum, set) => sum + set.size, 0);
  const before = count();
  for (const { message, lines } of errors) {
    const header = message.match(/^'(.+)' file not found/)?.[1];
    if (header) repairs.missingHeaders.add(header);

    const ambiguous = message.match(/^reference to '(\w+)' is ambiguous/)?.[1];
    const redefined = message.match(/^redefinition of '(\w+)'/)?.[1];
    const clashing = ambiguous ?? (lines.length === 1 ? redefined : undefined);
    if (clashing && !clashing.endsWith(OWN_SUFFIX)) repairs.clashingNames.add(clashing);

    if (lines.length > 1 && /^redefinition of|^class member cannot be redeclared/.test(message)) {
      for (const line of lines) repairs.narrowLines.add(line);
    }
    if (message.startsWith("variable-sized object may not be initialized")) repairs.arrayLines.add(lines[0]);
  }
  return count() > before;
}

/** @param {CompilerError[]} errors @param {Repairs} repairs @param {string} source @param {Entry} entry @returns {Fault} */
export function faultOf(errors, repairs, source, entry) {
  const thrown = errors.find(({ message }) => message.includes("with exceptions disabled"));
  if (thrown) return { name: "Unsupported", message: "C++ exceptions", line: thrown.lines[0] ?? null };

  const sourceLines = source.split("\n");
  const [header] = repairs.missingHeaders;
  if (header) {
    const index = sourceLines.findIndex((line) => line.includes("include") && line.includes(header));
    return { name: "Unsupported", message: header, line: index + 1 || null };
  }

  const { file, lines, message: clangsMessage } = errors[0];
  const message = clangsMessage.replaceAll(OWN_SUFFIX, "");
  if (file === DRIVER_FILE && /^(no member named|unknown type name|use of undeclared)/.test(message)) {
    return { name: "NoEntry", message, line: null };
  }
  // The linker gives no line, and an error in the driver may give none of the learner's.
  const undefinedName = message.match(/^undefined symbol: (?:\w+::)*(\w+)/)?.[1];
  const line =
    lines[0] ?? firstLineWith(undefinedName ?? (entry.kind === "program" ? "main" : entry.name), source);
  return { name: "CompileError", message, line: line && Math.min(line, sourceLines.length) };
}

/** @param {string} name @param {string} source */
export function firstLineWith(name, source) {
  const lines = bareCode(source).split("\n");
  return lines.findIndex((line) => line.split(/\W+/).includes(name)) + 1 || null;
}
