import { CLASSIC, button, drag, expect, open, press, room, switchOn, test } from "./app.js";

test.beforeEach(({ page }) => open(page));

test("the proof walks him through, and shows where one less dies", async ({ page }) => {
  await button(page, "Prove it").click();
  await expect(page.locator(".details")).toContainText("With 6 he lives");
  await expect(room(page, 2, 2)).toHaveAccessibleName(/has 1, on the route, knight/);
  await button(page, "One less: 5").click();
  await expect(page.locator(".details")).toContainText("With 5 he dies on every route");
  await expect(page.getByRole("gridcell", { name: /dies here/ })).toHaveText(["-5", "-10", "-5"]);
  await page.getByLabel("Or any starting health").fill("20");
  await press(page, "Enter");
  await expect(page.locator(".details")).toContainText("ends with 15");
});

test("what-if figures are on the page and in the interface", async ({ page }) => {
  await button(page, "What if?").click();
  await room(page, 1, 0).click();
  await expect(page.locator(".details")).toContainText(
    "is not on any best route. Lowering its value never changes the answer. To lower the answer, raise this room’s value by at least 3",
  );
  expect(await page.evaluate((rooms) => window.dungeonGame.explain(rooms, 1, 0), CLASSIC)).toEqual({
    onBestRoute: false,
    slack: null,
    raiseToImprove: 3,
  });
  await expect(page.evaluate((rooms) => window.dungeonGame.explain(rooms, 3, 0), CLASSIC)).rejects.toThrow(
    "outside",
  );
});

test("a route is drawn by pointer or keys, and compared", async ({ page }) => {
  await switchOn(page, "Try a route");
  await drag(page, [0, 0], [2, 0], [2, 2]);
  await expect(page.locator(".details")).toContainText(
    "His health is lowest after room (1, 0). Your route needs 8. That is 2 more",
  );
  await expect(page.locator(".plot polyline")).toHaveCount(2);
  await press(page, "Home", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  await expect(page.locator(".details")).toContainText("No route needs less");
});
