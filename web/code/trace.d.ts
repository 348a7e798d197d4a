// One run of a learner's code, line by line. The runner only records: Rust finds the table and judges it.

import type { Ending, Fault, FunctionEntry, Grid, Language, ProgramEntry } from "./protocol.js";

export interface TraceRequest {
  language: Exclude<Language, "cpp">;
  source: string;
  entry: FunctionEntry | ProgramEntry;
  /** A grid for a function, and a text for a program. */
  input: Grid | string;
  /** The recording ends after this many steps. */
  mostSteps: number;
  /** Of a table, only entries whose every index is below this are recorded. A flat list may have its square. */
  longestSide: number;
}

/**
 * A variable that holds numbers by position, or the results of a function. The dungeon's own variable is one too.
 * One object is one table, under the first name that it was seen with, however many names it has.
 */
export interface Table {
  /** Such as `dp`, `self.memo` or `go()`. Two tables may have one name, if the variable was given a new object. */
  name: string;
  /**
   * `grid`: a list of lists. `row`: a flat list or typed array, unless it is a row of a grid that is recorded.
   * `map`: a dictionary, Map or object whose keys are whole numbers, pairs of them, or texts such as "1,2".
   * `calls`: a function of the learner's, other than the entry's first call, keyed by its whole-number arguments.
   */
  kind: "grid" | "row" | "map" | "calls";
  /** The true lengths when it was first seen: two for a grid, one for a row, and otherwise none. */
  lengths: number[];
  /** It is the very grid that the entry was given. */
  isInput: boolean;
  /** Two or more rows of this grid were at some time the same list. */
  sharesRows: boolean;
}

export interface Place {
  /** An index into `tables`. */
  table: number;
  /** Row and column, an index, or the whole numbers of a key or a call. A negative index is made positive. */
  key: number[];
}

export interface Change extends Place {
  /** As the language shows it, at most 24 characters. Empty if the entry is gone. */
  text: string;
  /** For a finite value of a numeric type. */
  number: number | null;
}

/** A statement of the learner's that has just finished, or the head of an `if` or a loop that has just been tested. */
export interface Step {
  /** Where the statement starts, from 1. */
  line: number;
  /** How many calls of the learner's functions are under way. */
  depth: number;
  /** The running function's own variables afterwards, in order of appearance, without functions and modules. */
  variables: { name: string; text: string }[];
  /** Entries that it read by index or key, and results of the learner's functions that it got, cached ones too. */
  reads: Place[];
  /** Entries that it assigned, even to the value that they had. A `return` writes to its function's `calls`. */
  writes: Place[];
  /** Every entry that now differs from what earlier steps said, so all the entries of a table that is new. */
  changes: Change[];
}

export type Trace =
  | { kind: "refused"; fault: Fault }
  /** `ending` is null if the recording was cut at `mostSteps`. A statement that throws is the last step. */
  | { kind: "traced"; tables: Table[]; steps: Step[]; ending: Ending | null; printed: string };
