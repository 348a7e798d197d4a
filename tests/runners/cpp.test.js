// Runs the real C++ backend and its built files, with Node's threads standing in for a browser's workers.
// A compile is slow, so one source holds several styles, and the dungeon's first room chooses among them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Worker as Thread } from "node:worker_threads";
import { build } from "../../scripts/lib/parts/cpp.js";
import { createBackend } from "../../web/code/cpp/backend.js";

const THREAD = `
  const { parentPort, workerData } = require("node:worker_threads");
  Object.assign(globalThis, { self: globalThis, origin: workerData.origin });
  self.postMessage = (data) => parentPort.postMessage(data);
  import(workerData.address).then(() => parentPort.on("message", (data) => self.onmessage({ data })));`;

const threads = [];
const seen = { loads: 0, compiles: 0 };
let origin = "null";
let onRun = () => {};

globalThis.document = { querySelector: () => ({}) };
globalThis.Worker = class {
  constructor(address) {
    this.thread = new Thread(THREAD, { eval: true, workerData: { address, origin } });
    this.thread.on("message", (data) => this.onmessage?.({ data }));
    this.thread.on("error", (error) => this.onerror?.(error));
    threads.push(this.thread);
  }
  postMessage(data, transfer) {
    if (data.kind === "compile") seen.compiles++;
    this.thread.postMessage(data, transfer);
    if (data.program) onRun();
  }
  terminate() {
    this.thread.terminate();
  }
};
after(() => Promise.all(threads.map((thread) => thread.terminate())));

const built = await build();
async function load() {
  seen.loads++;
  return Object.fromEntries(
    Object.entries(built).map(([name, file]) => [name, new Uint8Array(Buffer.from(file))]),
  );
}
const backend = createBackend(load);

const samples = JSON.parse(readFileSync(new URL("../cases/solutions.json", import.meta.url), "utf8"));
const sample = (name) => samples.find((candidate) => candidate.name === name);
const grid = (rows) => ({ columns: rows[0].length, rooms: Int32Array.from(rows.flat()) });
const zeros = (rows, columns) => ({ columns, rooms: new Int32Array(rows * columns) });
const choices = (...numbers) => numbers.map((number) => grid([[number]]));
// prettier-ignore
const CLASSIC = grid([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]);

function entry(owner, name, declaration = "vector<vector<int>>& d", ...roles) {
  const parameters = [
    { role: "grid", declaration },
    ...roles.map((role) => ({ role, declaration: "int n" })),
  ];
  return { kind: "function", owner, name, parameters };
}

async function run(source, inputs, options = {}) {
  const defaults = {
    isolated: false,
    limitMs: 60_000,
    budgetMs: 600_000,
    keepPrinted: true,
    countSteps: false,
  };
  const request = {
    language: "cpp",
    source,
    inputs,
    entry: entry("Solution", "calculateMinimumHP"),
    ...defaults,
  };
  const [reply] = await backend.run([{ ...request, ...options }]);
  return reply;
}

function brief({ ending }) {
  if (ending.kind === "crashed") return `${ending.fault.name} ${ending.fault.line}`;
  return ending.kind === "timeout" ? `timeout ${ending.line}` : ending.number;
}

async function check(source, inputs, expected, options) {
  const reply = await run(source, inputs, options);
  assert.deepEqual(reply.calls?.map(brief) ?? reply, expected);
  return reply.calls;
}

const refusal = async (source, options) => (await run(source, [CLASSIC], options)).fault;

test("a table solution is compiled once, and its steps repeat and grow", async () => {
  const { source } = sample("cpp-padded");
  const calls = await check(source, [CLASSIC, zeros(200, 200), CLASSIC], [7, 1, 7], { countSteps: true });
  assert.equal(calls[0].steps, calls[2].steps);
  assert.ok(calls[1].steps > 500 * calls[0].steps);
  const before = seen.compiles;
  await check(source, [CLASSIC, CLASSIC], [7], { budgetMs: 0 });
  assert.equal(seen.compiles, before);
});

test("the other samples run, crash or are refused on their lines", async () => {
  await check(sample("cpp-method-only").source, [CLASSIC], [7]);
  await check(sample("cpp-overflow").source, [CLASSIC], ["SignedOverflow 9"]);
  await check(
    sample("cpp-out-of-bounds").source,
    Array(2000).fill(CLASSIC),
    Array(2000).fill("OutOfBounds 9"),
  );
  const fault = await refusal(sample("cpp-missing-semicolon").source);
  assert.deepEqual(fault, { name: "CompileError", message: "expected ';' after expression", line: 6 });
});

test("a program runs afresh for each of thousands of inputs", async () => {
  const inputs = Array.from({ length: 2000 }, (_, index) => `1\n1 2\n${-index} -1\n`);
  const { calls } = await run(sample("cpp-stdin").source, inputs, { entry: { kind: "program" } });
  assert.deepEqual(
    calls.map(({ printed }) => printed),
    inputs.map((_, index) => `${index + 2}\n`),
  );
});

test("a contest program keeps its habits", async () => {
  const source = `#pragma GCC optimize("O3")
    #pragma GCC target("avx2")
    #include <iostream>
    #include "debug.h"
    using namespace std;
    void show(long x) { cerr << x; }
    void show(long long x) { cerr << x; }
    #define int long long
    int map[3000][3000], size, y1;
    signed main() {
      freopen("in.txt", "r", stdin);
      ios::sync_with_stdio(false);
      int n; cin >> n; show(n);
      int row[n] = {5};
      cout << ++map[2999][n] + size++ + y1 + row[0] + row[n - 1] + __gcd(n, 4LL) << endl;
      return n == 3;
    }`;
  const inputs = [...Array(500).fill("2"), "3"];
  const { calls, fault } = await run(source, inputs, { entry: { kind: "program" } });
  assert.equal(fault, undefined);
  assert.deepEqual(new Set(calls.slice(0, -1).map(({ printed }) => printed)), new Set(["8\n"]));
  assert.equal(calls.at(-1).ending.fault.name, "Abort");
});

test("code for a 64-bit judge means the same here", async () => {
  const source = `\uFEFFauto speedup = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
    class Solution {
      typedef vector<vector<long>> Grid;
      int memo[201][201];
      long deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
      long calculateMinimumHP(int, int) { return 0; }
    public:
      long calculateMinimumHP(const Grid& d, int unused = 0) {
        long int big = LONG_MAX;
        int local[501][501];
        function<int(int)> down = [&](int n) { return n == 0 ? 0 : 1 + down(n - 1); };
        switch (d[0][0]) {
          case 0: return sizeof(long) + sizeof(unsigned long) + sizeof(1L) + sizeof(long long);
          case 1: printf("%ld long", big); return max(1L, big >> 60);
          case 2: return d.size() - 2;
          case 3: return deep(4000) + down(4000);
          case 4: fill(local[0], local[0] + 501 * 501, 4); return local[500][500];
          case 5: return (__int128)big * 4 / big + min(size_t(9), d.size());
          default: return memo[200][200]++;
        }
      }
    };
    int main() { return Solution().calculateMinimumHP({{1}}); }`;
  const calls = await check(source, choices(0, 1, 2, 3, 4, 5, 6, 6), [32, 7, -1, 8000, 4, 5, 0, 0]);
  assert.equal(calls[1].printed, "9223372036854775807 long");
});

const TROUBLE = `int calls; int huge(int n) { int rooms[n * 2000000]; return rooms[n]; }
  int endless(int n) { return endless(n + 1) + 1; }
  int nothing(int n) { if (n < 0) return 0; }
  int trouble(vector<vector<int>> d) {
    int n = d[0][0], small[3] = {};
    calls++;
    if (n == 1) return small[n + 2];
    if (n == 2) return 1 / (n - 2);
    if (n == 3) return nothing(n);
    if (n == 4) return endless(0);
    if (n == 5) for (;;) new char[50000000];
    if (n == 6) assert(n < 0);
    if (n == 7) return *(int*)0x7ffffff0;
    if (n == 8) return d.at(1)[0];
    if (n == 9) { return huge(n); }
    if (n == 10) while (true) {}
    if (n == 11) for (int i = 0; i < 50000; i++) cout << i << endl;
    if (n == 12) { timespec hour = {3600, 0}; nanosleep(&hour, nullptr); }
    return calls;
  }`;
const trouble = { entry: entry(null, "trouble") };

test("each crash has its name and line, and the next call starts clean", async () => {
  const crashes = [
    "OutOfBounds 7",
    "DivisionByZero 8",
    "NoReturn 3",
    "StackOverflow 2",
    "OutOfMemory 11",
    "Abort 12",
    "Trap 13",
    "OutOfBounds 14",
    "StackOverflow 1",
  ];
  await check(TROUBLE, choices(0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0), [1, 2, ...crashes, 1], trouble);
  await check(TROUBLE, choices(0, 0), [1, 1], { ...trouble, isolated: true });
});

test("printing is bounded", async () => {
  const [{ printed }] = await check(TROUBLE, choices(11), [1], trouble);
  const all = Array.from({ length: 50000 }, (_, index) => `${index}\n`).join("");
  assert.equal(printed, `${all.slice(0, 8000)}\n…\n${all.slice(-2000)}`);
});

test("a loop, a wait and Stop all end without loading the compiler again", async () => {
  const limited = { ...trouble, limitMs: 1000 };
  await check(TROUBLE, choices(0, 10, 0), [1, "timeout 16"], limited);
  await check(TROUBLE, choices(0, 12, 0), [1, "timeout null"], limited);
  onRun = () => backend.stop();
  await assert.rejects(run(TROUBLE, choices(10), trouble), { name: "AbortError" });
  onRun = () => {};
  await check(TROUBLE, choices(0), [1], trouble);
  assert.equal(seen.loads, 1);
});

test("arrays are given as C takes them", async () => {
  const source = `#define R 3
    #define C 3
    int fixed_size(int points[][C]) { int dp[R][C]; return dp[0][0] = points[R - 1][1]; }
    int pointers(int** dungeon, int dungeonSize, int* dungeonColSize) {
      int* last = malloc(sizeof(int));
      return *last = dungeon[dungeonSize - 1][dungeonColSize[0] - 1];
    }`;
  const fixed = { entry: entry(null, "fixed_size", "int points[][C]") };
  const calls = await check(
    source,
    [CLASSIC, zeros(4, 3), zeros(2, 3)],
    [30, "Unsupported null", "Unsupported null"],
    fixed,
  );
  assert.equal(calls[1].ending.fault.message, "a dungeon larger than its fixed array");
  await check(source, [CLASSIC], [-5], {
    entry: entry(null, "pointers", "int** dungeon", "rows", "row-lengths"),
  });
});

test("what cannot be compiled says why, on the learner's line", async () => {
  const method = (body) =>
    `struct Solution {\nint calculateMinimumHP(vector<vector<int>>& d) {\n${body}\n} };`;
  assert.deepEqual(await refusal(method("throw 1;")), {
    name: "Unsupported",
    message: "C++ exceptions",
    line: 3,
  });
  assert.deepEqual(await refusal(`#include "mine.h"\n${method("return mine();")}`), {
    name: "Unsupported",
    message: "mine.h",
    line: 1,
  });
  const inHeader = await refusal(method("struct P {} p; max(p, p); return 1;"));
  assert.deepEqual([inHeader.name, inHeader.line], ["CompileError", 3]);
  const hidden = await refusal(method("return 1;").replace("struct", "class"));
  assert.match(`${hidden.name} ${hidden.line} ${hidden.message}`, /^CompileError 2 .* is a private member/);
  assert.equal((await refusal("struct Solution {};")).name, "NoEntry");
});

test("a worker that shares the page's origin is not used", async () => {
  origin = "http://localhost";
  await assert.rejects(createBackend(load).start(), { name: "Unconfined", message: "no-worker" });
  origin = "null";
});
