// Copies what is well formed of a recording, which comes from the worker that ran the learner's code.

import { fieldsOf, finite, text, whole } from "../reports.js";

/** @import { Place, Step, Table } from "../../trace.js" */
/** @import { Recording } from "../types.js" */

const [MOST_TEXT, MOST_ENTRY] = [200, 24];

/** @param {unknown} value @returns {unknown[]} */
const list = (value) => (Array.isArray(value) ? Array.from(value) : []);

/** @param {unknown} value @returns {Table} */
function checkedTable(value) {
  const { name, kind, lengths, isInput, sharesRows } = fieldsOf(value);
  return {
    name: text(name, MOST_TEXT),
    kind: kind === "grid" || kind === "row" || kind === "map" ? kind : "calls",
    lengths: list(lengths).map((length) => whole(length, 0) ?? 0),
    isInput: isInput === true,
    sharesRows: sharesRows === true,
  };
}

/** @param {unknown} value @returns {Place} */
function checkedPlace(value) {
  const { table, key } = fieldsOf(value);
  return { table: whole(table, 0) ?? Infinity, key: list(key).map((index) => whole(index, -Infinity) ?? 0) };
}

/** @param {unknown} value @param {number} tableCount @returns {Step} */
function checkedStep(value, tableCount) {
  const { line, depth, variables, reads, writes, changes } = fieldsOf(value);
  /** @param {Place} place */
  const isKnown = ({ table }) => table < tableCount;
  return {
    line: whole(line, 1) ?? 1,
    depth: whole(depth, 0) ?? 0,
    variables: list(variables)
      .map(fieldsOf)
      .map((variable) => ({ name: text(variable.name, MOST_TEXT), text: text(variable.text, MOST_TEXT) })),
    reads: list(reads).map(checkedPlace).filter(isKnown),
    writes: list(writes).map(checkedPlace).filter(isKnown),
    changes: list(changes)
      .map(fieldsOf)
      .map((change) => ({
        ...checkedPlace(change),
        text: text(change.text, MOST_ENTRY),
        number: finite(change.number),
      }))
      .filter(isKnown),
  };
}

/** @param {unknown} value @param {number} mostSteps @returns {Recording} */
export function checkedRecording(value, mostSteps) {
  const recording = fieldsOf(value);
  const tables = list(recording.tables).map(checkedTable);
  const steps = list(recording.steps).slice(0, mostSteps);
  return {
    tables,
    steps: steps.map((step) => checkedStep(step, tables.length)),
    isCut: recording.isCut === true,
  };
}
