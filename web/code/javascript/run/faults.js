// What was thrown, as a fault with the learner's line.

import { show } from "./show.js";

/** @import { Fault } from "../../protocol.js" */
/** @typedef {{ firstLine: number, lastLine: number }} Lines */

/** @param {string} name @param {string} message */
export function namedError(name, message) {
  return Object.assign(new Error(message), { name });
}

/** A frame is `at f (file:1:2)` in Chromium, and `f@file:1:2` in Firefox and WebKit.
 * @param {string} stack @param {Lines} lines */
export function innermostLine(stack, { firstLine, lastLine }) {
  for (const frame of stack.split("\n")) {
    if (!frame.startsWith("    at ") && !frame.includes("@")) continue;
    // A frame may hold the worker's whole address, so only its end is searched.
    const line = Number(/:(\d+):\d+\)?$/.exec(frame.slice(-30))?.[1]);
    if (line >= firstLine && line <= lastLine) return line - firstLine + 1;
  }
  return null;
}

/** @param {unknown} thrown @param {Lines} lines @returns {Fault} */
function describe(thrown, lines) {
  // Firefox throws this one as a bare string.
  if (thrown === "out of memory") return { name: "OutOfMemory", message: thrown, line: null };
  if (!(thrown instanceof Error)) return { name: "Error", message: show(thrown), line: null };
  const [name, message] = [String(thrown.name), String(thrown.message)];
  const line = innermostLine(String(thrown.stack), lines);
  if (name === "EvalError") return { name: "Unsupported", message: "eval", line };
  if (name === "RangeError" || name === "InternalError") {
    if (/call stack size|too much recursion/i.test(message)) return { name: "StackOverflow", message, line };
    if (/out of memory|allocation (failed|size overflow)/i.test(message))
      return { name: "OutOfMemory", message, line };
  }
  return { name, message, line };
}

/** @param {unknown} thrown @param {Lines} lines @returns {Fault} */
export function faultOf(thrown, lines) {
  try {
    return describe(thrown, lines);
  } catch {
    return { name: "Error", message: "The code threw an error that cannot be shown.", line: null };
  }
}
