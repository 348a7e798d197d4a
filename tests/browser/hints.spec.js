// The three hints, and the causes that are named.

import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { button, expect, open, press, room, test } from "./app.js";
import { check, checkInPage, editor, expectVerdict, openChecked, PATIENT, sample, SAMPLES } from "./code.js";

// The samples' own labels name only the first twelve mistakes.
const NEWER_CAUSES = {
  "py-padded-with-1": "walls-of-one",
  "py-abs-base": "abs-last-room",
  "js-plus-one": "one-too-many",
};

const details = (page) => page.locator(".details");
const listing = (algorithm, extension) =>
  readFileSync(`src/algorithms/${algorithm}/listings/solution.${extension}`, "utf8");

async function openLine(page, name = "The line") {
  await button(page, name).click();
  await expect(page.locator("#tracer")).toHaveAttribute("data-step", "0", PATIENT);
}

/** What the board's rooms say that the learner's table holds. */
const held = (page) =>
  page
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.match(/holds ([^,]+)/)?.[1]));

test.describe.configure({ timeout: 900_000 });

for (const language of ["python", "javascript"]) {
  test(`each ${language} sample is mended on its line, and gets no false cause`, async ({ page }) => {
    await open(page);
    const failing = SAMPLES.filter(
      (sample) => sample.language === language && !["passed", "invalid"].includes(sample.verdict),
    );
    for (const { name, source, line, cause } of failing) {
      const result = await check(page, source, { repair: true });
      expect.soft(result.cause, name).toBe(cause ?? NEWER_CAUSES[name]);
      expect.soft(Boolean(result.repair), name).toBe(name !== "py-forward");
      if (line) expect.soft(result.repair?.line, name).toBe(line);
      if (result.repair) expect.soft((await check(page, result.repair.source)).verdict, name).toBe("passed");
    }
  });
}

test("a learner goes from the room to the line to the change", async ({ page }) => {
  await openChecked(page, sample("py-padded-with-1"), "wrong");
  await expect(page.locator("[data-cause]")).toHaveCount(0);

  await button(page, "The room").click();
  await expect(page.locator("[data-cause]")).toHaveAttribute("data-cause", "walls-of-one", PATIENT);
  await expect(details(page)).toContainText(
    "starts in room (0, 0), your code gives 1. But that room needs 2.",
  );
  await expect(page.getByRole("grid")).toHaveCount(2);
  expect(
    (await new AxeBuilder({ page }).analyze()).violations.filter(({ tags }) => tags.includes("wcag2a")),
  ).toEqual([]);

  await openLine(page);
  await button(page, "Go to the first wrong value").click();
  await expect(page.locator("#tracer")).toContainText(
    "Line 9 wrote 1 for room (0, 0), after reading room (0, 1) and 1 from outside",
  );
  await expect(room(page, 0, 0)).toHaveAttribute("data-mark", "fault");
  await expect(room(page, 0, 1)).toHaveAttribute("data-mark", "read");
  await expect(editor(page).locator(".line-current")).toContainText("dp[i][j] = 1 if");
  await expect(page.getByRole("group", { name: "Variables" })).toContainText("x = 1");
  await press(page, "ArrowLeft");
  await expect(editor(page).locator(".line-current")).toContainText("x = min(");
  expect(
    (await new AxeBuilder({ page }).analyze()).violations.filter(({ tags }) => tags.includes("wcag2a")),
  ).toEqual([]);

  await button(page, "The change").click();
  await expect(page.locator("ins")).toContainText("float('inf')", PATIENT);
  await button(page, "Apply the change").click();
  await expectVerdict(page, "passed");
});

test("forward code is shown its dropped route, and no change is promised", async ({ page }) => {
  await openChecked(page, sample("py-forward"), "wrong");
  await button(page, "The room").click();
  await expect(page.getByRole("group", { name: "The two routes" })).toContainText("dropped", PATIENT);
  await openLine(page);
  await expect(details(page)).toContainText("We have not checked its values");
  await button(page, "The change").click();
  await expect(details(page)).toContainText("the method itself cannot work", PATIENT);
  await button(page, "Read the chapter about it").click();
  await expect(page).toHaveURL(/chapter=forwards/);
});

test("shared rows are pointed out", async ({ page }) => {
  await openChecked(page, sample("py-shared-rows"), "wrong");
  await openLine(page);
  await expect(details(page)).toContainText("The rows of “dp” are one shared list");
});

test("correct code of each style fills the board with its own table", async ({ page }) => {
  const needs = ["6", "4", "2", "6", "11", "5", "1", "1", "6"];
  const deficits = ["−5", "−3", "−1", "−5", "−10", "−4", "0", "0", "−5"];
  const listings = ["table", "one_row", "memo"].flatMap((name) => [listing(name, "py"), listing(name, "js")]);
  const samples = ["py-padded", "py-cache", "py-stdin", "js-padded", "ts-one-row"].map(sample);
  await open(page, "view=code");
  for (const [source, expected] of [
    ...[...listings, ...samples].map((source) => [source, needs]),
    [sample("py-in-place"), deficits],
    [listing("in_place", "js"), [...deficits.slice(0, 6), "10", "25", undefined]],
  ]) {
    await checkInPage(page, source, "passed");
    await openLine(page, "Watch it run, line by line");
    await button(page, "End").click();
    await expect(page.locator("#tracer"), source).toContainText("Your code gives 6.");
    expect.soft(await held(page), source).toEqual(expected);
    await expect.soft(details(page), source).toContainText("all its values are correct");
  }
});

test("the search says so when no small change works, and can be stopped", async ({ page }) => {
  const source =
    "function calculateMinimumHP(d) {\n  let health = 1;\n  while (health < d.length) health++;\n  return health;\n}";
  await openChecked(page, source, "wrong");
  await page.evaluate(async () => {
    const named = (name) =>
      [...document.querySelectorAll("button")].find((button) => button.textContent === name);
    named("The change").click();
    while (!named("Stop")) await new Promise(requestAnimationFrame);
    named("Stop").click();
  });
  await button(page, "Try again").click();
  await expect(details(page)).toContainText("none of them passed every test", PATIENT);
});

test("on a phone, the controls and the line that has run are clear of the board", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openChecked(page, sample("js-plus-one"), "wrong");
  await openLine(page);
  await button(page, "End").click();
  await expect(page.locator("#tracer .lit-line")).toContainText("return");
  const board = await page.locator(".board-window").boundingBox();
  expect((await page.locator("#tracer").boundingBox()).y).toBeGreaterThanOrEqual(board.y + board.height);
});

test("a deficit that is left above 0 is pointed out, and the return is not blamed", async ({ page }) => {
  const source = `function calculateMinimumHP(a) {
  const m = a.length, n = a[0].length;
  for (let i = m - 1; i >= 0; i--)
    for (let j = n - 1; j >= 0; j--)
      if (i === m - 1 && j === n - 1) a[i][j] = Math.min(0, a[i][j]);
      else if (j === n - 1) a[i][j] += a[i + 1][j];
      else a[i][j] = Math.min(0, a[i][j] + Math.max(a[i + 1]?.[j] ?? -Infinity, a[i][j + 1]));
  return 1 - a[0][0];
}`;
  await openChecked(page, source, "wrong");
  await openLine(page);
  await expect(details(page)).toContainText("But line 6 leaves room (0, 0) above 0.");
});
