// What Rust asks of a runner, and what it hears back. `src/browser/runner.rs` is the other side.
// A runner only runs: it is never told the answers, and it judges nothing.

import type { Trace, TraceRequest } from "./trace.js";

export type Language = "python" | "javascript" | "typescript" | "cpp";

/** What a parameter is given. `row-lengths` is an array with the number of columns for each row, as in C. */
export type Role = "grid" | "rows" | "columns" | "row-lengths";

export interface FunctionEntry {
  kind: "function";
  /** The class of a method, or the JavaScript object that holds it. Each call gets a new instance of a class. */
  owner: string | null;
  name: string;
  /** Those that must be given, in order. `declaration` is as written, such as `vector<vector<int>>& d`. */
  parameters: { role: Role; declaration: string }[];
}

/** The whole source is run afresh for each input, which it reads from standard input. */
export interface ProgramEntry {
  kind: "program";
}

export interface Grid {
  columns: number;
  /** In reading order. */
  rooms: Int32Array;
}

/** Each request starts from a fresh load of the source: nothing is left over from an earlier one. */
export interface Request {
  language: Language;
  source: string;
  entry: FunctionEntry | ProgramEntry;
  /** Grids for a function, each given as a copy of its own. Texts for a program. */
  inputs: Grid[] | string[];
  /** Load the source afresh before each call. Otherwise its globals last through the request, as on a judge. */
  isolated: boolean;
  /** How long one call may take. The request ends with the first call that takes longer. */
  limitMs: number;
  /** Once the request has taken this long, no further call starts. The first call always does. */
  budgetMs: number;
  /** Whether to keep what a function prints. What a program prints is always kept. */
  keepPrinted: boolean;
  /** Whether to count steps. */
  countSteps: boolean;
  /** A call that takes more steps ends as a time-out. Unlike time, that is the same on a busy machine. Not for C++. */
  mostSteps?: number | null;
}

export interface Fault {
  /**
   * The language's own name for the error, such as `IndexError`, or one of these:
   * `CompileError` (any source that does not parse or compile), `StackOverflow`, `OutOfMemory`,
   * `EndOfInput` (a read past the end of standard input), `NoEntry` (the entry is not defined after loading),
   * `Unsupported` (it needs what this runner lacks; the message is only the thing's name, such as `numpy`),
   * and for C++ `OutOfBounds`, `SignedOverflow`, `DivisionByZero`, `NoReturn`, `Abort` and `Trap`.
   */
  name: string;
  message: string;
  /** The learner's innermost line, from 1. */
  line: number | null;
}

export type Ending =
  /**
   * `text` is the value as the language shows it, at most 200 characters, with a string in quotes.
   * `number` is there for a finite value of a numeric type, and so not for `True` or `"7"`.
   * A program returns an empty text: its result is in `printed`.
   */
  | { kind: "returned"; text: string; number: number | null }
  | { kind: "crashed"; fault: Fault }
  /** `line` is where it was when the time ran out, if that is known. */
  | { kind: "timeout"; line: number | null };

export interface Call {
  ending: Ending;
  ms: number;
  /** Turns of loops plus calls of functions, or a like measure that is the same on every run. */
  steps: number | null;
  /** Of a long text, the first 8,000 and the last 2,000 characters, with a line "…" between them. */
  printed: string;
}

export type Reply =
  /** One for each input, in order, until the limit or the budget ends the request. Never none. */
  | { kind: "ran"; calls: Call[] }
  /** The source does not compile, or fails as it loads. */
  | { kind: "refused"; fault: Fault };

/** The files of a part that loads when it is first needed, by the names that its builder gave them. */
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** Runs one language. It is given one batch at a time. */
export interface Backend {
  /** Resolves once a run would not wait for the runtime to start. */
  start(): Promise<void>;
  /** A reply for each request. Rejects only if the runtime itself cannot be had, or after `stop`. */
  run(requests: Request[]): Promise<Reply[]>;
  /** C++ has none. */
  trace?(request: TraceRequest): Promise<Trace>;
  /** Ends what is running, at once. The backend can be used again. */
  stop(): void;
}
