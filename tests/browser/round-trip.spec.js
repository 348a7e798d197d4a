// Java, Rust and other languages go to a real compiler, and their output comes back.

import { execSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { button, expect, expectRooms, independentAnswer, open, test } from "./app.js";
import { enter, expectVerdict, verdict } from "./code.js";

const COMMANDS = { "Main.java": "java Main.java", "main.rs": "rustc --edition 2021 main.rs && ./main" };
const listing = (algorithm, extension) =>
  readFileSync(`src/algorithms/${algorithm}/listings/solution.${extension}`, "utf8");
const outputField = (page) => page.getByLabel("Paste everything that it prints here.");

test.describe.configure({ timeout: 600_000 });
test.beforeEach(({ page }) => open(page, "view=code"));

async function takeFile(page, source) {
  await enter(page, source);
  await button(page, "Check").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /^Download /).click()]);
  const [folder, name] = [test.info().outputPath(), download.suggestedFilename()];
  mkdirSync(folder, { recursive: true });
  await download.saveAs(`${folder}/${name}`);
  return { folder, name };
}

async function outputOf(page, source) {
  const { folder, name } = await takeFile(page, source);
  return execSync(COMMANDS[name], { cwd: folder, encoding: "utf8" });
}

async function expectTrip(page, source, id, text = "") {
  await outputField(page).fill(await outputOf(page, source));
  await expectVerdict(page, id);
  await expect(verdict(page)).toContainText(text);
}

const JAVA_WITH_MAIN = `package dp;
import java.util.ArrayList;

public class Main {
    private int minPoints(ArrayList<ArrayList<Integer>> a, int m, int n) {
        int[] row = new int[n + 1];
        Arrays.fill(row, 1 << 30);
        row[n - 1] = 1;
        for (int i = m - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--) row[j] = Math.max(1, Math.min(row[j], row[j + 1]) - a.get(i).get(j));
        System.out.println("END of the table");
        return row[0];
    }
    public static void main(String[] args) { System.out.println(new Main()); }
}`;

test("Java", async ({ page }) => {
  await expectTrip(page, listing("table", "java"), "passed");
  await expectTrip(page, JAVA_WITH_MAIN, "passed");
  await expectTrip(page, JAVA_WITH_MAIN.replace("Math.max(1,", "Math.max(0,"), "wrong", "gives 0");
  await expectRooms(page, [[1]]);
  await expectTrip(page, JAVA_WITH_MAIN.replace("int[n + 1]", "int[n]"), "crashed", "line 10");
  await expectTrip(page, listing("recursion", "java"), "slow", "did not finish");
});

const RUST_WITH_MAIN = `#![allow(dead_code)]
use std::cmp::{max, min};

fn least_health(grid: &[Vec<i64>]) -> i64 {
    let mut row = vec![1 << 40; grid[0].len() + 1];
    row[grid[0].len() - 1] = 1;
    for line in grid.iter().rev() {
        for j in (0..line.len()).rev() {
            row[j] = max(1, min(row[j], row[j + 1]) - line[j]);
        }
    }
    println!("{row:?}");
    row[0]
}

fn main() {
    println!("{}", least_health(&[vec![1]]));
}`;

test("Rust", async ({ page }) => {
  await expectTrip(page, listing("table", "rs"), "passed");
  await expectTrip(page, RUST_WITH_MAIN, "passed");
  await expectTrip(page, RUST_WITH_MAIN.replace("- line[j]", "+ line[j]"), "wrong");
  await expectTrip(page, RUST_WITH_MAIN.replace("len() + 1]", "len()]"), "crashed", "line 9");
});

test("stale or cut output is refused", async ({ page }) => {
  const output = await outputOf(page, JAVA_WITH_MAIN);
  await outputField(page).fill(output.slice(0, output.length / 2));
  await expect(page.getByRole("alert")).toContainText("not complete");
  await takeFile(page, JAVA_WITH_MAIN.replace("1 << 30", "1 << 29"));
  await outputField(page).fill(output);
  await expect(page.getByRole("alert")).toContainText("earlier version");
});

test("another language gets judge input", async ({ page }) => {
  const go =
    "package main\n\nfunc calculateMinimumHP(dungeon [][]int) int {\n\tm := len(dungeon)\n\treturn m\n}";
  const { folder, name } = await takeFile(page, go);
  const numbers = readFileSync(`${folder}/${name}`, "utf8").trim().split(/\s+/).map(Number).values();
  const next = () => numbers.next().value;
  const answers = Array.from({ length: next() }, () => {
    const [rows, columns] = [next(), next()];
    return independentAnswer(Array.from({ length: rows }, () => Array.from({ length: columns }, next)));
  });
  await outputField(page).fill(answers.join("\n"));
  await expectVerdict(page, "passed");
});
