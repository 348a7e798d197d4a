import {
  button,
  clipboard,
  expect,
  expectAnswer,
  independentAnswer,
  loadLarge,
  open,
  paste,
  press,
  room,
  test,
} from "./app.js";

const claimed = (page) => page.locator("#claimed-health");

/** The learner's code: one pair for each room, filled from the start. */
function forward(rooms) {
  const table = rooms.map(() => []);
  rooms.forEach((line, r) =>
    line.forEach((value, c) => {
      const ways =
        r + c === 0 ? [{ need: 1, total: 0 }] : [table[r - 1]?.[c], table[r][c - 1]].filter(Boolean);
      const entered = ways.map(({ need, total }) => ({
        need: Math.max(need, 1 - total - value),
        total: total + value,
      }));
      table[r][c] = entered.sort((a, b) => a.need - b.need || b.total - a.total)[0];
    }),
  );
  return table.at(-1).at(-1).need;
}

test("a judge's panel leads from 5 to the forward mistake", async ({ page }) => {
  await open(page);
  await paste(page, "Wrong Answer\nInput\ndungeon =\n[[1,-3,3],[0,-2,0],[-3,-3,-3]]\nOutput\n5\nExpected\n3");
  await button(page, "Why is 5 wrong?").click();
  await expect(page.locator(".details")).toContainText("5 is more than he needs");
  await expect(page.locator("[data-suspect]")).toHaveCount(3);
  await expect(page.locator("#probe")).toBeVisible();
  while (await page.locator("#probe").isVisible()) {
    const probe = await page.locator("#probe").textContent();
    await page.getByLabel("There my code says").fill(`${forward(JSON.parse(probe))}`);
    await press(page, "Enter");
    await expect(page.locator("[data-cause], #probe").filter({ hasNotText: probe })).toBeVisible();
  }
  await expect(page.locator("[data-cause]")).toHaveAttribute("data-cause", "forward");
  await button(page, /Show me where/).click();
  await expect(claimed(page)).toHaveAttribute("data-value", "5");
  await expect(room(page, 1, 2)).toHaveAttribute("data-mark", "fault");
  await expect(page.locator(".details")).toContainText("Starting with 3, he leaves this room with 4");
});

test("a lucky mistake offers a counterexample", async ({ page }) => {
  await open(page, "view=mistakes");
  await expect(page.locator(".details")).toContainText("of the 18");
  await button(page, /The better next room/).click();
  await expect(page.locator(".details")).toContainText("correct answer by chance");
  await button(page, "Open this dungeon").click();
  await expect(page.locator(".details")).toContainText("But the chosen room needs");
});

test("a link opens a mistake, with its line mended", async ({ page }) => {
  await open(page, "view=mistakes&mistake=worse-neighbour");
  await expectAnswer(page, 6);
  await expect(claimed(page)).toHaveAttribute("data-value", "22");
  await expect(page.locator("del")).toContainText("max(right, down)");
  await expect(page.locator("ins")).toContainText("min(right, down)");
});

for (const [number, words] of [
  [5, "5 is too little"],
  [6, "6 is correct"],
  [9, "None of the mistakes"],
  [-2147483644, "Overflow"],
  [2147483647, "sentinel"],
  ["inf", "sentinel"],
  ["None", "return statement"],
]) {
  test(`claimed=${number} is answered`, async ({ page }) => {
    await open(page, `claimed=${number}`);
    await expect(page.locator(".details")).toContainText(words);
  });
}

test("a time-out leads to the cost of recursion", async ({ page }) => {
  await open(page, "view=mistakes");
  await button(page, "It timed out or crashed").click();
  await button(page, "Watch the repeated calls").click();
  await expect(button(page, "Recursion")).toHaveAttribute("aria-pressed", "true");
});

test("the builder accepts a table of deficits", async ({ page }) => {
  await open(page, "view=mistakes");
  await button(page, "Build the recurrence").click();
  await expect(page.locator(".builder")).toContainText("This rule fails");
  for (const option of ["the princess", "at most 0", "1 − x"]) await button(page, option).click();
  await expect(page.locator(".builder")).toContainText("passed on all 3000");
  await expect(claimed(page)).toHaveAttribute("data-value", "6");
});

test("the test set has right answers", async ({ page }) => {
  await open(page, "view=mistakes");
  await button(page, "Test set").click();
  await button(page, "Copy as JSON").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const cases = JSON.parse(await clipboard(page));
  expect(cases.length).toBeGreaterThan(8);
  for (const { dungeon, answer } of cases) expect(answer).toBe(independentAnswer(dungeon));
});

test("all mistakes run at 1000×1000", async ({ page }) => {
  await open(page, "view=mistakes");
  const answer = await loadLarge(page, 1000);
  await expect(page.locator(".details")).toContainText("will give a wrong answer", { timeout: 30_000 });
  await button(page, /Alive at 0/).click();
  await expect(claimed(page)).toHaveAttribute("data-value", `${answer - 1}`);
});

test("a judge's message may be pasted into the field, which then forgets it with the dungeon", async ({
  page,
}) => {
  await open(page, "view=mistakes");
  const field = page.getByLabel("On this dungeon my code says");
  await field.fill("12");
  await paste(page, "Input\ndungeon =\n[[-3,5]]\nOutput\ninf\nExpected\n4");
  await expect(page.locator(".details")).toContainText("inf is not a starting health");
  await expect(field).toHaveValue("inf");
  await page.evaluate(() => window.dungeonGame.load([[-1]]));
  await expect(field).toHaveValue("");
  await field.fill("2");
  await press(page, "Enter");
  await button(page, "Check my code").click();
  await expect(page.getByText("Check your own code")).toBeVisible();
});

test("a printed table is marked where it differs", async ({ page }) => {
  await open(page, "view=mistakes");
  await button(page, "Compare my table").click();
  await page
    .getByRole("textbox", { name: "Your table" })
    .fill("[[6, 4, 2, inf], [6, 9, 5, inf], [1, 1, 6, 1], [inf, inf, 1, inf]]");
  await expect(page.locator(".details")).toContainText(
    "room (1, 1), where your table has 9 and should have 11",
  );
  await expect(page.locator("[data-mark=fault]")).toHaveCount(1);
});
