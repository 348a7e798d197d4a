import { button, expect, expectAnswer, loadLarge, open, press, room, test } from "./app.js";

const elements = (page) => page.evaluate(() => document.querySelectorAll("*").length);
const extent = (page) => page.getByRole("grid").evaluate((grid) => grid.scrollWidth + grid.scrollHeight);

test("the largest dungeon needs few elements at any zoom, and edits at its far end", async ({ page }) => {
  await open(page);
  const answer = await loadLarge(page, 2000);
  await expectAnswer(page, answer);
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "2000");
  while ((await button(page, "Zoom in").getAttribute("aria-disabled")) === null) {
    expect(await elements(page)).toBeLessThan(5000);
    const before = await extent(page);
    await button(page, "Zoom in").click();
    await expect.poll(() => extent(page)).toBeGreaterThan(before);
  }
  await page.getByRole("grid").focus();
  await press(page, "Control+End");
  await expect(room(page, 1999, 1999)).toBeInViewport();
  await page.keyboard.type("-1000000\n");
  await expect(room(page, 1999, 1999)).toHaveAttribute("data-need", "1000001");
  await button(page, "Fit").click();
  await expect(page.getByRole("gridcell")).toHaveCount(1);
});

test("scrolling brings other rooms and keeps the selected one", async ({ page }) => {
  await open(page);
  await loadLarge(page, 300);
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "300");
  await page.getByRole("grid").dblclick();
  await expect.poll(() => page.getByRole("gridcell").count()).toBeGreaterThan(100);
  const selected = await page.getByRole("grid").getAttribute("aria-activedescendant");
  await page.getByRole("grid").evaluate((grid) => grid.scrollTo(0, 0));
  await expect(room(page, 0, 0)).toBeInViewport();
  await expect(page.locator(`#${selected}`)).toHaveAttribute("aria-selected", "true");
});

for (const [rows, columns] of [
  [1, 1],
  [1, 2000],
  [2000, 1],
]) {
  test(`shows ${rows}×${columns}`, async ({ page }) => {
    await open(page);
    await expectAnswer(page, await loadLarge(page, rows, columns));
    await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", `${rows}`);
    await expect(room(page, 0, 0)).toBeInViewport();
  });
}
