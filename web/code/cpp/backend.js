// Runs C++ with two workers. One holds Clang, which is slow to load. The other runs the compiled program,
// and is cheap to replace when it must be ended.

import { Compiler } from "./compiler.js";
import { startConfined } from "./confined.js";

/** @typedef {import("../protocol.js").Reply} Reply */
/** @typedef {import("../protocol.js").Request} Request */
/** @typedef {import("./messages.js").RunnerNews} RunnerNews */
/** @typedef {Exclude<RunnerNews, { kind: "done" }>} Report */

/** A program watches its own time, but not while it waits inside the library. */
const WATCHDOG_GRACE_MS = 2_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** @param {() => Promise<import("../protocol.js").Files>} load @returns {import("../protocol.js").Backend} */
export function createBackend(load) {
  const compiler = new Compiler(load);
  /** @type {Promise<Worker> | null} */
  let runner = null;
  /** @type {AbortController | null} */
  let batch = null;

  function startRunner() {
    if (runner) return runner;
    const starting = compiler.start().then(({ runnerText }) => startConfined(runnerText));
    starting.catch(() => {
      if (runner === starting) runner = null;
    });
    runner = starting;
    return starting;
  }

  function endRunner() {
    runner?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    runner = null;
  }

  /** @param {Worker} worker @param {import("./messages.js").RunnerJob} job @param {AbortSignal} signal */
  async function execute(worker, job, signal) {
    signal.throwIfAborted();
    const patienceMs = Math.min(job.request.limitMs + WATCHDOG_GRACE_MS, LONGEST_TIMER_MS);
    /** @type {Report[]} */
    const reports = [];
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let watchdog;
    try {
      await new Promise((resolve, reject) => {
        const giveUp = () => {
          endRunner();
          const call = { ms: patienceMs, steps: null, printed: "" };
          reports.push({
            kind: "call",
            call: { ...call, ending: { kind: "timeout", line: null } },
            frames: [],
          });
          resolve(null);
        };
        watchdog = setTimeout(giveUp, patienceMs);
        signal.onabort = () => reject(signal.reason);
        worker.onerror = () => {
          endRunner();
          reject(new Error("The worker that runs C++ stopped working."));
        };
        worker.onmessage = (/** @type {MessageEvent<RunnerNews>} */ { data }) => {
          if (data.kind === "done") return resolve(null);
          reports.push(data);
          clearTimeout(watchdog);
          watchdog = setTimeout(giveUp, patienceMs);
        };
        worker.postMessage(job);
      });
    } finally {
      clearTimeout(watchdog);
      worker.onmessage = null;
    }
    return reports;
  }

  /** @param {Request[]} requests @param {AbortSignal} signal */
  async function runAll(requests, signal) {
    /** @type {Reply[]} */
    const replies = [];
    for (const request of requests) {
      const program = await compiler.compile(request, signal);
      signal.throwIfAborted();
      if ("wasm" in program) {
        const reports = await execute(await startRunner(), { program, request }, signal);
        const offsets = new Set();
        for (const { frames } of reports) frames.forEach((offset) => offsets.add(offset));
        replies.push(replyOf(reports, await compiler.locate(program, offsets, signal)));
      } else {
        replies.push({ kind: "refused", fault: program });
      }
    }
    return replies;
  }

  return {
    async start() {
      await Promise.all([compiler.start(), startRunner()]);
    },
    run(requests) {
      const own = new AbortController();
      batch = own;
      return new Promise((resolve, reject) => {
        own.signal.addEventListener("abort", () => reject(own.signal.reason));
        runAll(requests, own.signal)
          .finally(() => {
            if (batch === own) batch = null;
          })
          .then(resolve, reject);
      });
    },
    stop() {
      if (!batch) return;
      batch.abort();
      batch = null;
      compiler.stop();
      endRunner();
    },
  };
}

/** @param {Report[]} reports @param {Map<number, number | null>} lines @returns {Reply} */
function replyOf(reports, lines) {
  const calls = [];
  for (const report of reports) {
    const innermost = report.frames.map((offset) => lines.get(offset)).find((line) => line) ?? null;
    if (report.kind === "refused") {
      return { kind: "refused", fault: { ...report.fault, line: report.fault.line ?? innermost } };
    }
    const { ending } = report.call;
    if (ending.kind === "crashed") ending.fault.line ??= innermost;
    if (ending.kind === "timeout") ending.line = innermost;
    calls.push(report.call);
  }
  return { kind: "ran", calls };
}
