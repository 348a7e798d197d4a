// What the page, the rewriter and the harness say to each other.

import type { Call, Fault, Request } from "../protocol.js";
import type { Step, Table, TraceRequest } from "../trace.js";

/** All that decides how a source is rewritten. */
export type Subject = Pick<Request, "language" | "source" | "entry"> & { traced?: boolean };

/** `code` is a function expression, a `Loader`, that has each line of the source on the same line. */
export type Rewritten = { code: string } | { fault: Fault };

/** Gives the entry, or its owner. */
export type Finder = () => unknown;

/** Runs the source's top level. It gives a promise only if the source has `await` there. */
export type Loader = (hooks: object) => Finder | Promise<Finder>;

/** A source in a worker's text, and the lines of that text which it takes. */
export interface Unit {
  load: Loader;
  firstLine: number;
  lastLine: number;
}

export type Job = Omit<Request, "language" | "source"> & { unit: number; trace?: Limits };

export type Limits = Pick<TraceRequest, "mostSteps" | "longestSide">;

export interface Recording {
  tables: Table[];
  steps: Step[];
  isCut: boolean;
}

export type Getter = [name: string, get: () => unknown];

/** The variables that a statement can see: those of its own function, and all others. */
export type Scope = () => { own: Getter[]; outer: Getter[] };

/** A value that may be a table, with its name or the access that gave it. */
export interface Holder {
  value: unknown;
  name?: string;
  from?: Access;
}

export type Use = "read" | "write" | "update" | "??=" | "||=" | "&&=";

export interface Access {
  holder: Holder;
  key: number[];
  /** The key as the container has it. */
  raw: unknown;
  reads: boolean;
  writes: boolean;
}

/** A call of a named function, with its whole-number arguments. */
export interface Called {
  id: number;
  name: string;
  key: number[];
}

export type Report =
  | { kind: "call"; call: Call; recording?: Recording }
  | { kind: "refused"; fault: Fault }
  /** A worker is not `clean` if the code made a change to it that cannot be undone. */
  | { kind: "done"; clean: boolean };
