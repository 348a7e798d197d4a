// What the page, the rewriter and the harness say to each other.

import type { Call, Fault, Request } from "../protocol.js";

/** All that decides how a source is rewritten. */
export type Subject = Pick<Request, "language" | "source" | "entry">;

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

export type Job = Omit<Request, "language" | "source"> & { unit: number };

export type Report =
  | { kind: "call"; call: Call }
  | { kind: "refused"; fault: Fault }
  /** A worker is not `clean` if the code made a change to it that cannot be undone. */
  | { kind: "done"; clean: boolean };
