import {
  CLASSIC,
  expect,
  expectAnswer,
  expectRooms,
  independentAnswer,
  open,
  press,
  room,
  test,
} from "./app.js";

test("a grid link opens, and the address follows edits", async ({ page }) => {
  await open(page, "grid=-2%2C-3%2C3%3B-5,-10,1;10,30,-5&unknown=1");
  await expectAnswer(page, 7);
  await room(page, 0, 0).click();
  await page.keyboard.type("4\n");
  await expect(page).toHaveURL(/grid=4,-3,3;-5,-10,1;10,30,-5/);
  await page.evaluate(() => (location.hash = "grid=-8"));
  await expectAnswer(page, 9);
  await page.evaluate(() => (location.hash = "grid=1,2;3,x"));
  await expect(page.getByRole("alert")).toContainText("'x' at row 2, column 2");
  await expectAnswer(page, 9);
});

test("the JavaScript interface solves and loads", async ({ page }) => {
  await open(page);
  const solved = await page.evaluate((rooms) => window.dungeonGame.solve(rooms), CLASSIC);
  expect(solved).toMatchObject({
    minimumHealth: 6,
    moves: "RRDD",
    need: [
      [6, 4, 2],
      [6, 11, 5],
      [1, 1, 6],
    ],
  });
  expect(solved.route[2]).toEqual({ row: 0, col: 2, room: 3, health: 5 });
  expect(
    await page.evaluate(() => window.dungeonGame.minimumHealth(new Int32Array(4e6).fill(-1e6), 2000)),
  ).toBe(3_999_000_001);
  const largest = () => window.dungeonGame.solve(Array(2000).fill(Array(2000).fill(-1e6))).need[0][0];
  expect(await page.evaluate(largest)).toBe(3_999_000_001);
  await page.evaluate(() => window.dungeonGame.load([[1, -4]]));
  await expectAnswer(page, 4);
  await press(page, "Control+z");
  await expectRooms(page, CLASSIC);
});

test("the JavaScript interface names what is wrong with bad input", async ({ page }) => {
  await open(page);
  for (const [call, message] of [
    ["solve([[1, 2], [3]])", "Row 2 has 1 value where row 1 has 2"],
    ["solve([[1, 1.5]])", "'1.5' at row 1, column 2"],
    ["solve([[1], ['7']])", "at row 2, column 1 is not a whole number"],
    ["solve([[1], [2, 3]])", "Row 2 has 2 values where row 1 has 1"],
    ["solve([[1, , 3]])", "row 1, column 2"],
    ["solve([[1n]])", "not a whole number"],
    ["solve([[1, 1000001]])", "'1000001' at row 1, column 2 is out of range"],
    ["solve([[NaN]])", "not a whole number"],
    ["solve([[2 ** 32]])", "out of range"],
    ["solve([])", "no rooms"],
    ["solve(new Array(1e9))", "limit is 2,000"],
    ["read(5)", "must be a string"],
    ["read('1,2\\n3,x')", "'x' at row 2, column 2"],
    ["load(null)", "array of rows"],
    ["minimumHealth([1], 1)", "Int32Array"],
    ["minimumHealth(null, 1)", "Int32Array"],
    ["minimumHealth(new Int32Array(5), 2)", "Row 3 has 1 value"],
    ["minimumHealth(new Int32Array(4), -2)", "columns"],
    ["minimumHealth(Int32Array.of(0, 0, 0, 2e6), 2)", "row 2, column 2"],
  ]) {
    const thrown = `(() => { try { dungeonGame.${call} } catch (error) { return error instanceof Error && error.message } })()`;
    expect(await page.evaluate(thrown), call).toContain(message);
  }
  await expectAnswer(page, 6);
});

test("says that it is loading, and that it could not", async ({ page, context, errors }) => {
  const request = new Promise((resolve) => context.route("**/*.wasm.xz", resolve));
  await context.route("**/*.wasm", (route) => route.abort());
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.getByText("Loading the solver")).toBeVisible();
  await (await request).abort();
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await expect.poll(() => errors.join()).toContain("Failed to fetch");
  errors.length = 0;
});

test("starts from the plain wasm where the host refuses the packed one", async ({
  page,
  context,
  errors,
}) => {
  await context.route("**/*.wasm.xz", (route) => route.fulfill({ status: 404 }));
  await open(page);
  await expectAnswer(page, 6);
  expect(errors.filter((error) => !error.includes("404"))).toEqual([]);
  errors.length = 0;
});

test("says so after a panic", async ({ page, context, errors }) => {
  // With no element to draw in, the app panics as it starts.
  await context.addInitScript(() =>
    document.addEventListener("DOMContentLoaded", () => document.getElementById("app").remove()),
  );
  await page.goto("./");
  await expect(page.getByText("it has stopped")).toBeVisible();
  await expect.poll(() => errors.join()).toMatch(/panicked.*unreachable/s);
  errors.length = 0;
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("says that it needs it", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator(".when-loading")).toBeHidden();
  });
});

test("the fast path agrees with an independent solver on every shape of band and block", async ({ page }) => {
  await open(page);
  let seed = 1;
  const draw = (limit) => ((seed = (seed * 48271) % 2147483647) % (2 * limit + 1)) - limit;
  const dungeons = Array.from({ length: 200 }, (_, index) =>
    Array.from({ length: 1 + ((index * 7) % 70) }, () =>
      Array.from({ length: 1 + (index % 23) }, () => draw(index % 2 ? 1e6 : 9)),
    ),
  );
  const answers = await page.evaluate(
    (all) =>
      all.map((rooms) => window.dungeonGame.minimumHealth(Int32Array.from(rooms.flat()), rooms[0].length)),
    dungeons,
  );
  expect(answers).toEqual(dungeons.map(independentAnswer));
});
