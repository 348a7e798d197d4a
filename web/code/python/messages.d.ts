// What backend.js and worker.js say to each other.

import type { Call, Fault, Files, Request } from "../protocol.js";

export type Order = { kind: "start"; files: Files } | { kind: "run"; requests: Request[] };

/** Each call is reported as it ends, so that it is not lost if a later one takes the worker with it. */
export type Progress =
  /** The request's source is compiled, and its first call is starting. */
  | { kind: "compiled" }
  | { kind: "call"; call: Call }
  | { kind: "refused"; fault: Fault }
  /** No more calls will come. */
  | { kind: "answered" }
  /** The request is over, and has left nothing behind. */
  | { kind: "finished" }
  /** The runtime cannot be used again. `call` is the one that was running, if one was. */
  | { kind: "died"; call: Call | null };

export type Report =
  { kind: "alive"; origin: string } | { kind: "ready" } | { kind: "failed"; message: string } | Progress;
