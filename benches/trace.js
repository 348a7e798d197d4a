// The main thread's tasks, from Chromium's own trace.

/** @typedef {{ name: string, cat: string, ph: string, pid: number, tid: number, ts: number, dur?: number }} TraceEvent */

/**
 * Runs `work`, and gives for each name that it measures the longest task of each such span, in milliseconds.
 * @param {import("@playwright/test").Browser} browser
 * @param {() => Promise<unknown>} work
 */
export async function longestTasks(browser, work) {
  await browser.startTracing(undefined, {
    categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"],
  });
  await work();
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const marks = events.filter(({ cat }) => cat === "blink.user_timing").sort((a, b) => a.ts - b.ts);
  /** @type {Record<string, number[]>} */
  const longest = {};
  for (const { name, pid, tid, ts: start } of marks.filter(({ ph }) => ph === "b")) {
    const spans = (longest[name] ??= []);
    const end = marks.filter((mark) => mark.ph === "e" && mark.name === name)[spans.length].ts;
    // The task in which a span ends is the benchmark's own.
    const tasks = events.filter(
      (task) =>
        task.name === "RunTask" &&
        task.pid === pid &&
        task.tid === tid &&
        task.ts >= start &&
        task.ts + (task.dur ?? 0) < end - 2000,
    );
    if (tasks.length === 0) throw new Error(`The trace has no task for ${name}.`);
    spans.push(Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000);
  }
  return longest;
}
