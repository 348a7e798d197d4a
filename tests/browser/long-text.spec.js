import { button, expect, expectAnswer, expectRooms, open, pasteLong, test } from "./app.js";

test.beforeEach(({ page }) => open(page));

test("a long text is read in a worker, with its choices and its errors", async ({ page }) => {
  await page.evaluate(() => {
    window.answers = 0;
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", () => window.answers++);
      }
    };
  });
  await pasteLong(page, "[[-1, 2], [3, -4]]");
  await expectRooms(page, [
    [-1, 2],
    [3, -4],
  ]);
  await pasteLong(page, "a = [[1]]\n# A trap\nb = [[-2, -3]]");
  await button(page, /Open 1×2: A trap/).click();
  await expectAnswer(page, 6);
  await pasteLong(page, "rooms =\n[[1, dragon]]");
  await expect(page.getByRole("alert")).toContainText("'dragon' at row 1, column 2");
  await expect(page.getByRole("alert")).toContainText("Line 2 reads '[[1, dragon]]'");
  expect(await page.evaluate(() => window.answers)).toBe(3);
});

test("reading shows that it is under way, and can be stopped", async ({ page }) => {
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  const [worker] = await Promise.all([page.waitForEvent("worker"), pasteLong(page, "[[-1]]")]);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await Promise.all([worker.waitForEvent("close"), button(page, "Stop").click()]);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expectAnswer(page, 6);
});

test("with no worker to be had, the page reads it", async ({ page }) => {
  await page.evaluate(() => delete window.Worker);
  await pasteLong(page, "[[-1]]");
  await expectAnswer(page, 2);
});
