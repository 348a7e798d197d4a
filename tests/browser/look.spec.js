// The board's picture and its motion.

import { readdirSync, readFileSync } from "node:fs";
import {
  button,
  centre,
  drag,
  expect,
  expectAnswer,
  loadLarge,
  open,
  PHONE,
  press,
  room,
  switchOn,
  test,
} from "./app.js";

const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Waits until the app has asked for no frame in ten of the browser's. */
const untilAtRest = (page) =>
  page.evaluate(async () => {
    const request = requestAnimationFrame;
    let quiet = 0;
    window.requestAnimationFrame = (draw) => ((quiet = 0), request(draw));
    while (quiet++ < 10) await new Promise(request);
    window.requestAnimationFrame = request;
  });

test("the knight walks from the first screen, and with one less he falls", async ({ page }) => {
  await open(page);
  await expect(page.locator(".rules")).toContainText("dynamic programming");
  await button(page, "Watch him walk").click();
  await expect(room(page, 2, 2)).toHaveAccessibleName(/has 1, on the route, knight, princess/);
  await expect(page.locator(".chart")).toContainText("After room (2, 2) he has 1.");
  await untilAtRest(page);
  await button(page, "One less: 5").click();
  await expect(room(page, 2, 2)).toHaveAccessibleName(/the fallen knight/);
});

test("a rescue is not drawn as a wrong route", async ({ page }) => {
  await open(page, "exercise=knight&health=6&moves=RRDD");
  await expect(page.locator(".legend .stroke")).toHaveClass("stroke alive");
});

for (const deviceScaleFactor of [1, 1.5]) {
  test.describe(`at a density of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("painting only what changed leaves nothing behind", async ({ page }) => {
      await open(page, "random=1.5x5.medium.3");
      await room(page, 2, 2).click();
      await press(page, "]", "ArrowLeft", "ArrowUp", "[");
      await untilAtRest(page);
      const pixels = () =>
        page.locator("canvas").evaluate((canvas) => {
          (window.pictures ??= []).push(
            canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data,
          );
        });
      await pixels();
      await page.locator("canvas").dispatchEvent("contextrestored");
      await untilAtRest(page);
      await pixels();
      // Smoothing at the edge of a clip may differ a little.
      const differing = await page.evaluate(
        () =>
          window.pictures[0].filter((value, index) => Math.abs(value - window.pictures[1][index]) > 80)
            .length,
      );
      expect(differing).toBe(0);
    });
  });
}

test("with reduced motion the knight does not glide", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "exercise=knight&health=6");
  await untilAtRest(page);
  await button(page, "Right →").click();
  await expect(room(page, 0, 1)).toHaveAccessibleName(/knight/);
  await frames(page, 2);
  const atOnce = await picture(page);
  await untilAtRest(page);
  expect(await picture(page)).toBe(atOnce);
});

test("the board is still where the legend only just fits", async ({ page }) => {
  await open(page, "random=1.12x12.medium.1");
  for (const height of [590, 600, 609, 620, 630]) {
    await page.setViewportSize({ width: 1100, height });
    await untilAtRest(page);
    const box = await page.getByRole("grid").boundingBox();
    await frames(page, 1);
    expect(await page.getByRole("grid").boundingBox()).toEqual(box);
  }
});

test("the style sheet needs no light-dark()", () => {
  const styles = readdirSync("dist").find((name) => name.endsWith(".css"));
  expect(readFileSync(`dist/${styles}`, "utf8")).not.toContain("light-dark(");
});

test("the + button stays under the pointer", async ({ page }) => {
  await open(page, "room=1,2");
  const { x, y } = await centre(button(page, "Add 1"));
  for (let value = 2; value <= 9; value++) {
    await page.mouse.click(x, y);
    await expect(room(page, 1, 2)).toHaveAttribute("data-room", `${value}`);
  }
});

test("pointing at one's own route gives that route's health", async ({ page }) => {
  await open(page, "grid=-2,-2,3;-5,-10,1;10,30,-5");
  await switchOn(page, "Try a route");
  await drag(page, [0, 0], [2, 0], [2, 2]);
  await room(page, 2, 1).hover();
  await expect(page.locator(".chart")).toContainText("After room (2, 1) he has 39.");
  await room(page, 2, 2).hover();
  await expect(page.locator(".chart")).toContainText("After room (2, 2) he has 34.");
});

test("the proof's crosses are drawn on a fitted 40×40", async ({ page }) => {
  await open(page, "random=2.40x40.medium.1&why=proof&health=9");
  await expect(page.locator(".details")).toContainText("marked ✕");
  const redPixels = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff281eb0).length;
    });
  await expect.poll(redPixels).toBeGreaterThan(20);
});

test("another dungeon of the same size starts at the knight", async ({ page }) => {
  await open(page);
  await loadLarge(page, 100);
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "100");
  await page.getByRole("grid").dblclick();
  const scroll = () =>
    page.getByRole("grid").evaluate((grid) => grid.scrollTop + grid.scrollHeight - grid.clientHeight);
  await expect.poll(scroll).toBeGreaterThan(1000);
  await page.evaluate(() => window.dungeonGame.load(Array(100).fill(Array(100).fill(-1))));
  await expectAnswer(page, 200);
  await expect.poll(scroll).toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two fingers zoom the board", async ({ page, context }) => {
    await open(page, "random=2.30x30.medium.1");
    await page.getByRole("grid").scrollIntoViewIfNeeded();
    const { x, y } = await centre(page.getByRole("grid"));
    const session = await context.newCDPSession(page);
    const touch = (type, reach) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: reach
          ? [
              { x: x - reach, y },
              { x: x + reach, y },
            ]
          : [],
      });
    await touch("touchStart", 20);
    for (const reach of [40, 60, 80]) await touch("touchMove", reach);
    await touch("touchEnd");
    await expect
      .poll(() => page.getByRole("grid").evaluate((grid) => grid.scrollWidth / grid.clientWidth))
      .toBeGreaterThan(2);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("the chart lets go when a room is touched", async ({ page }) => {
    await open(page);
    await page.locator(".plot").tap();
    await expect(page.locator("[data-mark=lit]")).toHaveCount(1);
    await room(page, 2, 0).tap();
    await expect(page.locator("[data-mark=lit]")).toHaveCount(0);
  });

  test("a step's button, board, sentence and lit line are in view together", async ({ page }) => {
    await open(page, "algorithm=table&step=6");
    for (const part of [
      button(page, "Step forward"),
      page.getByRole("grid"),
      page.locator(".sentence"),
      page.locator(".lit-line"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});
