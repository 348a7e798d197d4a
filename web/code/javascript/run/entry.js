// Finds and calls a function entry. The learner may have changed any built-in, so a call relies on none.

import { namedError } from "./faults.js";
import { show } from "./show.js";

/** @import { Ending, FunctionEntry, Grid, Role } from "../../protocol.js" */

const { apply, construct, get } = Reflect;
const { isFinite } = Number;
const toNumber = Number;

/** @param {unknown} holder @param {string} name @returns {unknown} */
const member = (holder, name) =>
  holder && (typeof holder === "object" || typeof holder === "function") ? get(holder, name) : undefined;

/** What the source declares under the name, or else what it exports.
 * @param {unknown} finder @param {string} name @param {unknown} exported */
function lookUp(finder, name, exported) {
  try {
    if (typeof finder === "function") return finder();
  } catch {
    // It is not declared.
  }
  const main = member(exported, "default") ?? exported;
  const isIt = typeof main === "function" && (main.name === name || main.name === "" || name === "default");
  return member(exported, name) ?? (isIt ? main : member(main, name));
}

/** @param {FunctionEntry} entry @param {unknown} finder @param {unknown} exported @returns {(values: unknown[]) => unknown} */
export function findEntry({ owner, name }, finder, exported) {
  const found = lookUp(finder, owner ?? name, exported);
  const noEntry = () => namedError("NoEntry", owner === null ? name : `${owner}.${name}`);
  if (owner === null) {
    if (typeof found !== "function") throw noEntry();
    return (values) => apply(found, undefined, values);
  }
  const needsInstance =
    typeof found === "function" && (member(found.prototype, name) || !member(found, name));
  if (!needsInstance && typeof member(found, name) !== "function") throw noEntry();
  return (values) => {
    const receiver = needsInstance ? construct(found, []) : found;
    const method = member(receiver, name);
    if (typeof method !== "function") throw noEntry();
    return apply(method, receiver, values);
  };
}

/** @template T @param {number} count @param {(index: number) => T} make */
function listOf(count, make) {
  const list = [];
  for (let index = 0; index < count; index++) list[index] = make(index);
  return list;
}

/** @param {Role} role @param {Grid} grid */
function argument(role, { columns, rooms }) {
  const rows = rooms.length / columns;
  switch (role) {
    case "grid":
      return listOf(rows, (row) => {
        const values = [];
        for (let column = 0; column < columns; column++) values[column] = rooms[row * columns + column];
        return values;
      });
    case "rows":
      return rows;
    case "columns":
      return columns;
    case "row-lengths":
      return listOf(rows, () => columns);
  }
}

/** @param {FunctionEntry} entry @param {Grid} grid */
export function argumentsFor({ parameters }, grid) {
  return listOf(parameters.length, (index) => argument(parameters[index].role, grid));
}

/** @param {unknown} value @returns {Ending} */
export function returned(value) {
  if (typeof value !== "number" && typeof value !== "bigint") {
    return { kind: "returned", text: show(value).replace(/\n */g, " "), number: null };
  }
  // Adding 0 turns -0 into 0.
  const number = toNumber(value) + 0;
  return { kind: "returned", text: `${value}`, number: isFinite(number) ? number : null };
}
