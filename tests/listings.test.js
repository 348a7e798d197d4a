// Runs every listing that the page shows, in every language, against the project's solver.
//
//     node --test tests/listings.test.js
//
// SOLVE may name a prebuilt examples/solve, which spares the call to Cargo.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ALGORITHMS = join(ROOT, "src", "algorithms");
const FOLDERS = readdirSync(ALGORITHMS).filter((name) => existsSync(join(ALGORITHMS, name, "listings")));
/** These would never finish a dungeon with many routes. */
const EXPONENTIAL = new Set(
  FOLDERS.filter((name) =>
    readFileSync(join(ALGORITHMS, name, "mod.rs"), "utf8").includes("exponential: true"),
  ),
);
/** A listing that loops for ever fails after this long. */
const RUN_LIMIT_MS = 120_000;

const scratch = mkdtempSync(join(tmpdir(), "dungeon-listings-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

function write(name, text) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

const run = (program, args, options) =>
  execFileSync(program, args, { cwd: ROOT, encoding: "utf8", stdio: "pipe", ...options });
const lines = (text) => text.trim().split(/\r?\n/);
const listingPath = (folder, extension) => join(ALGORITHMS, folder, "listings", `solution.${extension}`);
const listing = (folder, extension) => readFileSync(listingPath(folder, extension), "utf8");
const forEachFolder = (text) => FOLDERS.map(text).join("\n");

let seed = 174;
function between(low, high) {
  seed = (seed * 48271) % 2147483647;
  return low + (seed % (high - low + 1));
}

const randomDungeon = (rows, columns, [low, high]) =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, () => between(low, high)));

const MILLION = 1_000_000;
const SHAPES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [1, 6],
  [6, 1],
  [2, 2],
  [2, 5],
  [5, 2],
  [3, 3],
  [3, 4],
  [4, 3],
  [4, 4],
  [5, 6],
  [6, 5],
  [6, 6],
];
const RANGES = [
  [0, 0],
  [-1, 1],
  [-5, 5],
  [-9, 3],
  [1, 9],
  [-1000, 1000],
  [-MILLION, MILLION],
  [-MILLION, -1],
  [-MILLION, -MILLION],
  [MILLION, MILLION],
];
const SMALL = SHAPES.flatMap(([rows, columns]) => RANGES.map((range) => randomDungeon(rows, columns, range)));

function withDemonFirst(rows) {
  rows[0][0] = -MILLION;
  return rows;
}

// The longest side with the strongest rooms. The answers fit the `int` that LeetCode asks for, but only just.
const CORRIDORS = [
  [1, 2000],
  [2000, 1],
].flatMap(([rows, columns]) => [
  randomDungeon(rows, columns, [-MILLION, -MILLION]),
  randomDungeon(rows, columns, [-MILLION, MILLION]),
  withDemonFirst(randomDungeon(rows, columns, [MILLION, MILLION])),
]);
const FEW_ROUTES = [...SMALL, ...CORRIDORS];
const ALL = [
  ...FEW_ROUTES,
  randomDungeon(200, 200, [-1000, 1000]),
  randomDungeon(200, 200, [-1000, 0]),
  randomDungeon(200, 200, [-MILLION, -MILLION]),
  // The strongest demon times the length of a route is more than an `int` holds.
  withDemonFirst(randomDungeon(2000, 150, [0, 0])),
];

function judgeInput(dungeons) {
  const cases = dungeons.flatMap((rows) => [
    `${rows.length} ${rows[0].length}`,
    ...rows.map((row) => row.join(" ")),
  ]);
  return `${dungeons.length}\n${cases.join("\n")}\n`;
}

function solverAnswers() {
  const file = write("dungeons.txt", judgeInput(ALL));
  const output = process.env.SOLVE
    ? run(process.env.SOLVE, [file])
    : run("cargo", ["run", "--quiet", "--locked", "--example", "solve", "--", file]);
  const answers = lines(output).map((line) => /minimum health (\d+)/.exec(line)[1]);
  assert.equal(answers.length, ALL.length, "the solver answers every dungeon");
  return answers;
}

// Each builds a driver that reads judge input and prints an answer a line. A listing gets no import from it.
// It returns a function from a folder to the command that runs that folder's listing.
const LANGUAGES = {
  Python() {
    const driver = write(
      "driver.py",
      `
import runpy, sys
sys.setrecursionlimit(int(sys.argv[2]))
Solution = runpy.run_path(sys.argv[1])["Solution"]
numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    m, n = next(numbers), next(numbers)
    print(Solution().calculateMinimumHP([[next(numbers) for _ in range(n)] for _ in range(m)]))
`,
    );
    // A listing for large dungeons must raise Python's usual limit itself. The others meet only the corridors.
    const depth = (folder) => (EXPONENTIAL.has(folder) ? "10000" : "1000");
    return (folder) => ["python3", driver, listingPath(folder, "py"), depth(folder)];
  },

  "C++"() {
    // Signed overflow and an index out of range stop the program.
    const checks = ["-ftrapv", "-D_GLIBCXX_ASSERTIONS"];
    return (folder) => {
      const source = write(
        `${folder}.cpp`,
        `${listing(folder, "cpp")}
#include <iostream>
int main() {
    int cases, m, n;
    for (std::cin >> cases; cases > 0; cases--) {
        std::cin >> m >> n;
        std::vector<std::vector<int>> dungeon(m, std::vector<int>(n));
        for (auto& row : dungeon) for (int& room : row) std::cin >> room;
        std::cout << Solution().calculateMinimumHP(dungeon) << std::endl;
    }
}
`,
      );
      const program = join(scratch, `${folder}-cpp`);
      run("g++", ["-std=c++17", ...checks, "-o", program, source]);
      return [program];
    };
  },

  // Java cannot trap an overflow, which shows as a wrong answer or a search without end.
  Java() {
    const driver = write(
      "Driver.java",
      `
import java.util.Scanner;
class Driver {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int[][] dungeon = new int[in.nextInt()][in.nextInt()];
            for (int[] row : dungeon) java.util.Arrays.setAll(row, c -> Integer.parseInt(in.next()));
            System.out.println(new Solution().calculateMinimumHP(dungeon));
        }
    }
}
`,
    );
    return (folder) => {
      const source = write(`java/${folder}/Solution.java`, listing(folder, "java"));
      run("javac", ["-d", dirname(source), source, driver]);
      return ["java", "-cp", dirname(source), "Driver"];
    };
  },

  JavaScript() {
    const driver = write(
      "driver.cjs",
      `
const { readFileSync } = require("node:fs");
require("node:vm").runInThisContext(readFileSync(process.argv[2], "utf8"), process.argv[2]);
const numbers = readFileSync(0, "utf8").trim().split(/\\s+/).values();
const next = () => Number(numbers.next().value);
for (let cases = next(); cases > 0; cases--) {
  const m = next(), n = next();
  console.log(String(calculateMinimumHP(Array.from({ length: m }, () => Array.from({ length: n }, next)))));
}
`,
    );
    return (folder) => [process.execPath, driver, listingPath(folder, "js")];
  },

  // LeetCode declares `Solution` itself, and refuses code that declares it again.
  Rust() {
    const source = write(
      "driver.rs",
      `
${forEachFolder((folder) => `mod listing_${folder} { pub struct Solution; include!(r#"${listingPath(folder, "rs")}"#); }`)}
fn main() {
    let solve = match std::env::args().nth(1).unwrap().as_str() {
        ${forEachFolder((folder) => `"${folder}" => listing_${folder}::Solution::calculate_minimum_hp,`)}
        _ => unreachable!(),
    };
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace();
    let mut next = || numbers.next().unwrap().parse::<i32>().unwrap();
    for _ in 0..next() {
        let (m, n) = (next(), next());
        println!("{}", solve((0..m).map(|_| (0..n).map(|_| next()).collect()).collect()));
    }
}
`,
    );
    const program = join(scratch, "driver-rs");
    // Unoptimised, so overflow panics.
    run("rustc", ["--edition", "2021", "-o", program, source]);
    return (folder) => [program, folder];
  },
};

assert.notEqual(FOLDERS.length, 0, `no listings under ${ALGORITHMS}`);
let expected;
before(() => {
  expected = solverAnswers();
});

for (const [language, build] of Object.entries(LANGUAGES)) {
  describe(language, () => {
    let commandFor;
    before(() => {
      commandFor = build();
    });

    for (const folder of FOLDERS) {
      test(`${folder} agrees with the solver`, () => {
        const dungeons = EXPONENTIAL.has(folder) ? FEW_ROUTES : ALL;
        const [program, ...args] = commandFor(folder);
        const answers = lines(run(program, args, { input: judgeInput(dungeons), timeout: RUN_LIMIT_MS }));
        assert.equal(answers.length, dungeons.length, "one answer for each dungeon");
        dungeons.forEach((dungeon, i) => {
          const name = i < SMALL.length ? JSON.stringify(dungeon) : `large dungeon ${i - SMALL.length + 1}`;
          assert.equal(
            answers[i],
            expected[i],
            `${name} needs ${expected[i]}, but the listing says ${answers[i]}`,
          );
        });
      });
    }
  });
}
