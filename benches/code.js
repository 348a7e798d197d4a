// The benchmark of My code: the check, the hints, and how many faults are mended.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dice, withFault } from "./faults.js";
import { browser, inPage, port, quantile, report, spread } from "./harness.js";
import { longestTasks } from "./trace.js";

/** @type {{ name: string, language: string, verdict: string, source: string }[]} */
const SAMPLES = ["solutions", "more-solutions"].flatMap((name) =>
  JSON.parse(readFileSync(`tests/cases/${name}.json`, "utf8")),
);
/** @param {string} name */
const sample = (name) => SAMPLES.filter((sample) => sample.name === name)[0].source;

const FAULTS = 100;
const RUNS = 5;

/** @param {string} program @param {string[]} parts @param {string} input */
function nativeTimes(program, parts, input = "", count = RUNS) {
  return Array.from({ length: count }, () => {
    const start = performance.now();
    execFileSync(program, parts, { input });
    return performance.now() - start;
  });
}

/** The first check starts the runtime. Each later one has a new comment, so that nothing compiled is used again. @param {string[]} sources @param {string} comment */
const checkTimes = (sources, comment) =>
  inPage(
    async (_, { sources, comment, runs }) => {
      /** @param {string} source */
      const timed = async (source) => {
        const start = performance.now();
        const { message } = await window.dungeonGame.check(source);
        return { ms: performance.now() - start, message };
      };
      const first = await timed(sources[0]);
      const times = [];
      for (const source of sources) {
        const ofSource = [];
        for (let run = 0; run < runs; run++) ofSource.push((await timed(`${source}\n${comment} ${run}`)).ms);
        times.push(ofSource);
      }
      return { first: first.ms, dungeons: Number(first.message.match(/all (\d+)/)?.[1]), times };
    },
    { sources, comment, runs: RUNS },
  );

export async function check() {
  const python = await checkTimes([sample("py-padded"), sample("py-less-than")], "#");
  const start = python.first - quantile(python.times[0]);
  const executable = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
    encoding: "utf8",
  }).trim();
  const stress =
    1000 / quantile(nativeTimes(executable, ["-c", sample("py-stdin")], "1\n2 2\n-2 3\n-5 1\n", 30));
  const rate = (1000 * python.dungeons) / quantile(python.times[0]);
  report(
    "Dungeons checked a second, Python",
    rate.toFixed(0),
    `Stress script: ${stress.toFixed(0)}`,
    rate >= 50 * stress,
  );

  const javascript = await checkTimes([sample("js-padded"), sample("js-skips-first-row")], "//");
  const cpp = await checkTimes([sample("cpp-padded"), sample("cpp-overflow")], "//");
  const folder = mkdtempSync(`${tmpdir()}/dungeon-`);
  writeFileSync(
    `${folder}/a.cpp`,
    `#include <bits/stdc++.h>\nusing namespace std;\n${sample("cpp-padded")}\nint main() { vector<vector<int>> d{{1}}; return Solution().calculateMinimumHP(d); }`,
  );
  const compile = quantile(nativeTimes("g++", ["-o", `${folder}/a`, `${folder}/a.cpp`]));
  rmSync(folder, { recursive: true });
  for (const { name, times, baseline, limit } of [
    {
      name: "Python",
      times: python.times,
      baseline: `Pyodide's start: ${start.toFixed(0)} ms`,
      limit: start / 2,
    },
    { name: "JavaScript", times: javascript.times, baseline: "The same", limit: start / 2 },
    { name: "C++", times: cpp.times, baseline: `\`g++\`: ${compile.toFixed(0)} ms`, limit: 2 * compile },
  ]) {
    report(`Check to Passed, ${name}`, spread(times[0]), baseline, quantile(times[0]) <= limit);
    report(`Check to a counterexample, ${name}`, spread(times[1]), baseline, quantile(times[1]) <= limit);
  }
}

/** @param {import("@playwright/test").Page} page @param {string} source */
async function putInEditor(page, source) {
  await page.evaluate(
    async (source) => (await import("/benches/page.js".toString())).paster(source)(),
    source,
  );
  await page.waitForSelector(".stand-in[hidden]", { state: "attached" });
}

/**
 * Clicks a button. Gives the time until a hint's first words show, if they come early, and until nothing is under way.
 * @param {import("@playwright/test").Page} page @param {string | RegExp} name @param {string} mark
 */
const timeOf = (page, name, mark) =>
  page.getByRole("button", { name, exact: true }).evaluate(async (button, mark) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
    const start = performance.now();
    let shown;
    /** @type {HTMLElement} */ (button).click();
    do {
      await pause();
      if (document.querySelector(".findings")?.textContent.includes("When the knight starts"))
        shown ??= performance.now() - start;
    } while (document.querySelector(".findings progress"));
    const ended = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 50));
    performance.measure(mark, { start });
    return { shown: shown ?? ended, ended };
  }, mark);

export async function hints() {
  for (const [language, correct, wrong] of [
    ["Python", "py-padded", "py-padded-with-1"],
    ["JavaScript", "js-padded", "js-plus-one"],
    ["C++", "cpp-padded", ""],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
    await page.goto(`http://127.0.0.1:${port}/#view=code`);
    await page.waitForSelector("main");
    /** @type {Record<string, number[]>} */
    const times = { Check: [], "The room": [], Cause: [], "The line": [], "The change": [] };
    const tasks = await longestTasks(browser, async () => {
      await putInEditor(page, sample(correct));
      await timeOf(page, "Check", "loading");
      if (language === "C++") await timeOf(page, /^Download/, "loading");
      for (let run = 0; run < RUNS; run++) {
        await putInEditor(page, sample(correct));
        times.Check.push((await timeOf(page, "Check", "running")).ended);
        if (!wrong) continue;
        await putInEditor(page, sample(wrong));
        await timeOf(page, "Check", "running");
        const room = await timeOf(page, "The room", "running");
        times["The room"].push(room.shown);
        times.Cause.push(room.ended);
        for (const hint of ["The line", "The change"])
          times[hint].push((await timeOf(page, hint, "running")).ended);
      }
    });
    await page.close();
    for (const [name, spans] of Object.entries(tasks)) {
      report(
        `Longest task, ${language}, ${name}`,
        `${Math.max(...spans).toFixed(0)} ms`,
        "50 ms",
        Math.max(...spans) <= 50,
      );
    }
    if (!wrong) continue;
    const room = times["The room"];
    report(
      `Hint 1, ${language}`,
      spread(room),
      `A check: ${spread(times.Check)}`,
      quantile(room) <= quantile(times.Check),
    );
    console.log(`| Its cause, ${language} | ${spread(times.Cause)} | | |`);
    console.log(
      `| Hints 2 and 3, ${language} | ${spread(times["The line"])}; ${spread(times["The change"])} | | |`,
    );
  }
}

export async function homework() {
  const COPIES = 5;
  for (const [language, extension, comment, names] of /** @type {const} */ ([
    ["Python", "py", "#", ["py-padded", "py-padded-with-1"]],
    ["JavaScript", "js", "//", ["js-padded", "js-plus-one"]],
  ])) {
    const single = await checkTimes(names.map(sample), comment);
    const perCheck = single.times.reduce((sum, times) => sum + quantile(times), 0) / names.length;
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
    await page.goto(`http://127.0.0.1:${port}/#view=homework`);
    await page.waitForSelector("main");
    await page.evaluate((source) => window.dungeonGame.check(source), sample(names[0]));
    const files = Array.from({ length: COPIES * names.length }, (_, index) => ({
      name: `${index}.${extension}`,
      mimeType: "text/plain",
      buffer: Buffer.from(`${sample(names[index % names.length])}\n${comment} ${index}`),
    }));
    const start = performance.now();
    await page.getByLabel("Choose files").setInputFiles(files);
    await page.waitForFunction(
      (done) => document.body.textContent?.includes(done),
      `${files.length} of ${files.length}`,
    );
    const perFile = (performance.now() - start) / files.length;
    await page.close();
    report(
      `A file of homework, ${language}`,
      `${perFile.toFixed(0)} ms`,
      `A check: ${perCheck.toFixed(0)} ms`,
      perFile <= 2 * perCheck,
    );
  }
}

export async function mends() {
  const correct = SAMPLES.filter(({ language, verdict }) => language !== "cpp" && verdict === "passed");
  const pick = dice(174);
  const candidates = Array.from({ length: 8 * FAULTS }, () => {
    const { name, source } = pick(correct);
    const fault = withFault(source, pick);
    return fault ? [{ name, ...fault }] : [];
  }).flat();
  const outcomes = await inPage(
    async (_, { candidates, wanted }) => {
      const outcomes = [];
      for (const { name, kind, source } of candidates) {
        const { verdict, repair } = await window.dungeonGame.check(source, { repair: true });
        // A change that does no harm, or that does not compile, is not a fault to mend.
        if (verdict !== "passed" && verdict !== "invalid")
          outcomes.push({ name, kind, source, isMended: Boolean(repair) });
        if (outcomes.length === wanted) break;
      }
      return outcomes;
    },
    { candidates, wanted: FAULTS },
  );
  const left = outcomes.filter(({ isMended }) => !isMended);
  const mended = outcomes.length - left.length;
  const styles = new Set(outcomes.map(({ name }) => name)).size;
  report(
    "Single faults mended",
    `${mended} of ${outcomes.length}, in ${styles} solutions`,
    "85 of 100",
    mended >= 85,
  );
  for (const { name, kind, source } of left) {
    const line = source.split("\n").find((line) => !sample(name).split("\n").includes(line));
    console.error(`Not mended: ${name}, ${kind}: ${line?.trim() ?? "a line was taken out"}`);
  }
}
