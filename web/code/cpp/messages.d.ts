// What the page and the two workers of the C++ runner say to each other.

import type { Call, Fault, Files, Request } from "../protocol.js";

export interface Program {
  id: string;
  wasm: Uint8Array<ArrayBuffer>;
  /** The text that Clang was given. Its lines are the learner's lines. */
  text: string;
}

export type Compiled = { wasm: Program["wasm"]; text: string } | { fault: Fault };

export type CompilerJob =
  | { kind: "load"; files: Files }
  | { kind: "compile"; source: string; entry: Request["entry"] }
  | { kind: "locate"; wasm: Program["wasm"]; offsets: number[] };

export interface RunnerJob {
  program: Program;
  request: Request;
}

/** Where the calls that were under way stood in the wasm file, innermost first. Empty if no line is wanted. */
export type Frames = number[];

export type RunnerNews =
  | { kind: "call"; call: Call; frames: Frames }
  | { kind: "refused"; fault: Fault; frames: Frames }
  | { kind: "done" };
