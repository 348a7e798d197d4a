import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createBackend } from "../../web/code/python/backend.js";
import { backend, files, scope, threads } from "./python-backend.js";

const gridOf = (rows) => ({ columns: rows[0].length, rooms: Int32Array.from(rows.flat()) });
const EXAMPLE = gridOf([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]); // prettier-ignore
const ONE_ROOM = gridOf([[-4]]);

let seed = 1;
function randomGrid(rows, columns) {
  const next = () => ((seed = (seed * 48271) % 2147483647) % 41) - 25;
  return { columns, rooms: Int32Array.from({ length: rows * columns }, next) };
}
const LARGE = randomGrid(200, 200);

function answer({ columns, rooms }) {
  const needs = [...Array(columns - 1).fill(Infinity), 1, Infinity];
  for (let index = rooms.length - 1; index >= 0; index--) {
    const column = index % columns;
    needs[column] = Math.max(1, Math.min(needs[column], needs[column + 1]) - rooms[index]);
  }
  return needs[0];
}

function entryOf(owner, name, roles = ["grid"]) {
  return { kind: "function", owner, name, parameters: roles.map((role) => ({ role, declaration: role })) };
}
const METHOD = entryOf("Solution", "calculateMinimumHP");
const PROGRAM = { kind: "program" };

const request = (source, options) => ({
  language: "python",
  source,
  entry: entryOf(null, "f"),
  inputs: [EXAMPLE],
  isolated: false,
  limitMs: 30_000,
  budgetMs: 60_000,
  keepPrinted: false,
  countSteps: false,
  ...options,
});
const run = async (source, options) => (await backend.run([request(source, options)]))[0];

/** A reply in a few words for each call. */
function summary(reply) {
  if (reply.kind === "refused") return `refused ${reply.fault.name} ${reply.fault.line}`;
  const words = reply.calls.map(({ ending }) => {
    if (ending.kind === "returned") return ending.text;
    if (ending.kind === "timeout") return `timeout ${ending.line}`;
    const { name, message, line } = ending.fault;
    return name === "Unsupported" ? `Unsupported ${message} ${line}` : `${name} ${line}`;
  });
  return words.join("; ");
}

async function check(source, expected, options) {
  const reply = await run(source, options);
  assert.equal(summary(reply), expected, `${source}\n${JSON.stringify(reply)}`);
}

const samples = JSON.parse(readFileSync(new URL("../cases/solutions.json", import.meta.url), "utf8"));
const sample = (name) => samples.find((each) => each.name === name);

test("the samples end as their verdicts need", async () => {
  const small = Array.from({ length: 300 }, (_, index) => randomGrid(1 + (index % 4), 1 + (index % 5)));
  const inputs = [EXAMPLE, ...small, LARGE];
  const expected = inputs.map(answer).join("; ");
  await check(sample("py-padded").source, expected, { entry: METHOD, inputs });
  await check(sample("py-cache").source, expected, { entry: METHOD, inputs, isolated: true });
  await check(sample("py-in-place").source, expected, { entry: entryOf(null, "min_points"), inputs });
  await check(sample("py-no-return").source, "None", { entry: METHOD });
  await check(sample("py-sides-swapped").source, "IndexError 5", {
    entry: METHOD,
    inputs: [gridOf([[1, 2]])],
  });
  await check(sample("py-missing-colon").source, "refused CompileError 7", { entry: METHOD });
  for (const { name, language, verdict, source } of samples) {
    if (language !== "python" || !["wrong", "slow"].includes(verdict)) continue;
    const options = verdict === "slow" ? { inputs: [LARGE], limitMs: 50 } : {};
    const { calls } = await run(source, { entry: METHOD, ...options });
    assert.equal(calls[0].ending.kind, verdict === "slow" ? "timeout" : "returned", name);
  }
});

test("a judge's names are there, and builtins win", async () => {
  const facts = [
    "pow(2, 5, 7) == 4 and inf == math.inf and sys.maxsize == 2 ** 63 - 1",
    "Counter is collections.Counter and OrderedDict is collections.OrderedDict and List is typing.List",
    "bisect([1, 3], 2) == bisect.bisect_left([1, 3], 2) == 1 and copy(d) == copy.deepcopy(d)",
    "reduce(add, accumulate([1, 2])) == 4 and nsmallest(1, digits) == ['0'] and 0 <= random() < 1",
    "type(d) is type(d[0]) is list and type(d[0][0]) is int and __name__ != '__main__'",
  ];
  for (const fact of facts) await check(`def f(d): return ${fact}`, "True");
});

test("values are shown as Python shows them", async () => {
  const cases = [["7", "7", 7], ["7.0", "7.0", 7], ["True", "True", null], ["'7'", "'7'", null], ["inf", "inf", null], ["nan", "nan", null], ["10 ** 5000", "<int>", null], ["'a' * 999", `'${"a".repeat(198)}…`, null]]; // prettier-ignore
  for (const [value, text, number] of cases) {
    const { calls } = await run(`def f(d): return ${value}`);
    assert.deepEqual(calls[0].ending, { kind: "returned", text, number });
  }
});

test("entries of every form are called", async () => {
  const entry = entryOf("S", "f");
  await check("class S:\n @staticmethod\n def f(d): return len(d)", "3", { entry });
  await check("class S:\n @classmethod\n def f(cls, d): return cls.__name__", "'S'", { entry });
  await check("class S: pass\ndef g(self, d): return 1\nS.f = g", "1", { entry });
  await check("def g(self): return 2\ndef f(self, d): return self.g()", "2");
  await check("def f(d): return 1\ndef f(d): return 2", "2");
  await check("f = lambda d: 3", "3");
  await check("def f(d): return 1\nf = (lambda g: lambda d: g(d) + 1)(f)", "2");
  await check("def g(d): return 1", "refused NoEntry null");
  await check("x = 1", "refused NoEntry null", { entry: entryOf(null, "add") });
  const sized = entryOf(null, "f", ["rows", "columns", "grid", "row-lengths"]);
  await check("def f(*a): return a", "(1, 2, [[5, 6]], [2])", { entry: sized, inputs: [gridOf([[5, 6]])] });
});

test("globals last through a request unless it is isolated, and instances never do", async () => {
  const source =
    "seen = []\nclass S:\n n = 0\n def f(self, d):\n  seen.append(1)\n  self.n += 1\n  return len(seen), self.n";
  const options = { entry: entryOf("S", "f"), inputs: [EXAMPLE, EXAMPLE] };
  await check(source, "(1, 1); (2, 1)", options);
  await check(source, "(1, 1); (1, 1)", { ...options, isolated: true });
});

test("a file's own tests and driver do not matter", async () => {
  const solution = "seen = []\ndef f(d):\n seen.append(d)\n return len(seen)\n";
  const tails = [
    "print(f([[1]]))\nassert f([[1]]) == 99",
    "results = list(map(f, [[[1]]]))\nprint(results[5])",
    "def main(): go()\ndef go(): f([])\nmain()",
    "if __name__ == '__main__':\n f([])",
    "n = int(input())\ng = [[0] * n]\nprint(f(g))",
    "while True:\n try: line = input()\n except EOFError: continue",
    "import unittest\nclass T(unittest.TestCase):\n def test(self): f([])\nunittest.main()",
    "import pytest\n@pytest.mark.parametrize('d', [1])\ndef test_f(d): f(d)",
    "import sys\nsys.setrecursionlimit(10 ** 9)\nsys.exit(0)",
    "g = f\nfor _ in range(3): g([])",
    "for line in open(0): f(line)",
  ];
  for (const tail of tails) await check(solution + tail, "1");
  await check("A = []\nfor i in range(3): A.append(i)\ndef f(d): return A", "[0, 1, 2]");
  await check("def f(d): return 1\nLIMIT = 1 // 0", "refused ZeroDivisionError 2");
  await check("class A(Nothing): pass\ndef f(d): return 1", "refused NameError 1");
  await check("def f(d):\n\tx = 1\n        return x", "refused CompileError 3");
  await check("def f(d): return 1\nreturn f(1)", "refused CompileError 2");
});

test("a missing module matters only when it is used", async () => {
  await check(
    "import numpy as np, os\nfrom .utils import T\ndef f(d: np.ndarray) -> T[Nothing]: return 1",
    "1",
  );
  await check("import numpy as np\ndef f(d):\n return np.array(d)", "Unsupported numpy 3");
  await check("import numpy as np\nBIG = np.inf\ndef f(d): return min(1, BIG)", "Unsupported numpy 3");
  await check("from leetcode import *\ndef f(d): return inf", "inf");
  await check("from leetcode import *\ndef f(d): return helper(d)", "Unsupported leetcode 2");
  await check("from numba import njit\n@njit\ndef f(d): return 1", "refused Unsupported 2");
  await check("try: import numpy\nexcept ImportError: numpy = None\ndef f(d): return numpy", "None");
  await check("def f(d): return xrange(3)", "Unsupported Python 2 1");
  await check(
    "from dataclasses import dataclass\n@dataclass\nclass P:\n x: Nothing\ndef f(d): return P(1)",
    "P(x=1)",
  );
  for (const name of ["js", "pyodide_js"]) {
    await check(`def f(d): return __import__('${name}')`, `Unsupported ${name} 1`);
  }
});

test("programs read and write in every usual way", async () => {
  const programs = [
    "print(int(input()) + int(input()))",
    "import sys\nsys.stdout.write(f'{sum(map(int, sys.stdin.read().split()))}\\n')\nsys.exit(0)\nprint(1)",
    "import sys\nsys.stdout.buffer.write(b'%d\\n' % sum(map(int, sys.stdin.buffer)))\nprint(1, file=sys.stderr)",
    "print(sum(map(int, open(0))))\nexit()",
    "import os\nos.write(1, b'%d\\n' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
    "out = open(1, 'w')\ndef main(): print(sum(map(int, open('/dev/stdin'))), file=out)\nmain()",
    "import threading\nthreading.stack_size(1 << 26)\ndef main(): print(sum(map(int, sys.stdin)))\n" +
      "if __name__ == '__main__':\n t = threading.Thread(target=main)\n t.start()\n t.join()",
  ];
  for (const source of programs) {
    const reply = await run(source, { entry: PROGRAM, inputs: ["1\n2\n", "30\n4\n"] });
    assert.deepEqual(
      reply.calls.map((call) => call.printed),
      ["3\n", "34\n"],
      source + JSON.stringify(reply),
    );
    assert.equal(summary(reply), "; ");
  }
  const { calls } = await run(sample("py-stdin").source, { entry: PROGRAM, inputs: ["1\n1 2\n-1 -2\n"] });
  assert.equal(calls[0].printed, "4\n");
  await check("input()\ninput()", "EndOfInput 2", { entry: PROGRAM, inputs: ["1\n"] });
  await check("sys.exit(3)", "SystemExit 1", { entry: PROGRAM, inputs: [""] });
});

test("printing is kept on request, and bounded", async () => {
  const source = "print('loading')\ndef f(d): print('é' * len(d), end='!')";
  const printed = async (...given) => (await run(...given)).calls.map((call) => call.printed);
  assert.deepEqual(await printed(source, { keepPrinted: true, inputs: [EXAMPLE, ONE_ROOM] }), ["ééé!", "é!"]);
  assert.deepEqual(await printed(source), [""]);
  const long = await printed("def f(d): print('a' * 9000 + 'b' * 9000, end='')", { keepPrinted: true });
  assert.deepEqual(long, [`${"a".repeat(8000)}\n…\n${"b".repeat(2000)}`]);
});

test("steps are turns of loops and calls, and the budget ends a request", async () => {
  const source = "def g(): pass\ndef f(d):\n for row in d:\n  g()\n  Counter(row)";
  const { calls } = await run(source, { countSteps: true, inputs: [EXAMPLE, ONE_ROOM, EXAMPLE] });
  assert.deepEqual(
    calls.map((call) => call.steps),
    [7, 3, 7],
  );
  assert.equal((await run(source)).calls[0].steps, null);
  await check("def f(d): return 1", "1", { inputs: [EXAMPLE, EXAMPLE], budgetMs: 0 });
});

test("a call that takes too many steps is a time-out", async () => {
  const source = "def f(d):\n for row in d: pass\n return 1";
  await check(source, "1; 1", { mostSteps: 4, inputs: [EXAMPLE, EXAMPLE] });
  await check(source, "1; timeout 2", { mostSteps: 3, inputs: [ONE_ROOM, EXAMPLE, ONE_ROOM] });
  const options = { mostSteps: 1000 };
  await check("def f(d):\n while True: pass", "timeout 2", options);
  await check("def f(d):\n while True:\n  try:\n   while True: pass\n  except: pass", "timeout 4", options);
  await check("def f(d):\n return f(d)", "timeout 1", options);
  await check("while True: pass", "timeout 1", { ...options, entry: PROGRAM, inputs: [""] });
  await check("A = [0 for _ in range(5000)]\ndef f(d): return len(A)", "5000", options);
});

test("endless loops, runaway recursion and runaway memory end without a restart", async () => {
  await backend.start();
  const started = threads.length;
  const options = { limitMs: 50, inputs: [EXAMPLE, EXAMPLE], keepPrinted: true };
  await check("def f(d):\n while True: pass", "timeout 2", options);
  await check("def f(d):\n while True: print(d)", "timeout 2", options);
  await check("def f(d):\n while True:\n  try:\n   while True: pass\n  except: pass", "timeout 4", options);
  await check("while True: pass", "timeout 1", { ...options, entry: PROGRAM, inputs: [""] });
  await check("def f(d):\n return f(d)", "StackOverflow 2");
  await check(
    "sys.setrecursionlimit(10 ** 9)\n@cache\ndef g(n):\n return g(n + 1)\ndef f(d): g(0)",
    "StackOverflow 4",
  );
  await check("def f(d):\n return [0] * 400_000_000", "OutOfMemory 2");
  await check("def g(n): return n and 1 + g(n - 1)\ndef f(d): return g(40_000)", "40000", {
    inputs: [LARGE],
  });
  await check(
    "@lru_cache(None)\ndef g(n): return n and 1 + min(g(k) for k in [n - 1])\ndef f(d): return g(4000)",
    "4000",
  );
  backend.stop();
  await check("def f(d): return 1", "1");
  assert.equal(threads.length, started);
});

test("a request leaves no trace", async () => {
  const vandal = `import builtins, os, json, gc, decimal, fractions
def f(d):
    open('note.txt', 'w').close()
    decimal.getcontext().prec = 2
    fractions.Fraction = math.inf = json.loads = Counter.most_common = heapq.extra = None
    sys.modules['heapq'] = sys.modules['mine'] = None
    sys.path.clear()
    sys.stdout.close()
    sys.stdout = None
    os.close(1)
    sys.setrecursionlimit(5)
    gc.disable()
    del math.gcd
    builtins.len = builtins.max = builtins.repr = builtins.isinstance = builtins.extra = None
    return 1`;
  const witness = `import builtins, os, gc, decimal, fractions, heapq
def f(d):
    print(len(d))
    return (os.listdir(), decimal.getcontext().prec, fractions.Fraction(1), math.inf, math.gcd(4, 6),
        Counter('a').most_common(), hasattr(heapq, 'extra'), hasattr(builtins, 'extra'), 'mine' in sys.modules,
        sys.path, sys.getrecursionlimit(), gc.isenabled(), randint(1, 10 ** 6))`;
  const look = request(witness, { keepPrinted: true });
  const [before, damage, later] = await backend.run([look, request(vandal), look]);
  assert.match(summary(before), /^\(\[\], 28, /);
  assert.equal(summary(damage), "1");
  assert.equal(summary(later), summary(before));
  assert.equal(later.calls[0].printed, "3\n");
});

test("a runtime that dies or hangs is replaced, and finished calls are kept", async () => {
  const inputs = [ONE_ROOM, EXAMPLE];
  const replies = await backend.run([
    request("def f(d):\n return 1 if len(d) == 1 else list(map(f, [d]))", { inputs }),
    request("def f(d): return 1 if len(d) == 1 else sum(repeat(0))", { inputs, limitMs: 200 }),
    request("def f(d): return 2"),
  ]);
  assert.deepEqual(replies.map(summary), ["1; StackOverflow 2", "1; timeout null", "2"]);
});

test("stop rejects the batch, and the next one runs", async () => {
  const batch = run("def f(d):\n while True: pass");
  await new Promise(setImmediate);
  backend.stop();
  await assert.rejects(batch, { name: "AbortError" });
  await check("def f(d): return 1", "1");
});

test("a runtime that cannot be had is refused", async () => {
  const damaged = { ...files, "pyodide.asm.wasm": new Uint8Array(8) };
  await assert.rejects(createBackend(async () => damaged).start(), /CompileError/);
  scope.origin = "https://example.test";
  await assert.rejects(createBackend(async () => files).start(), {
    name: "Unconfined",
    message: "no-worker",
  });
  scope.origin = "null";
});
