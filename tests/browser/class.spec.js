// A teacher's own class, and what goes on paper.

import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import {
  button,
  choose,
  clipboard,
  expect,
  expectAnswer,
  expectRooms,
  expectStep,
  goTo,
  open,
  paste,
  press,
  room,
  share,
  started,
  test,
  visit,
} from "./app.js";

const captions = (page) =>
  page.getByLabel(/^Caption of/).evaluateAll((fields) => fields.map((field) => field.value));
const expectScene = (page, number) =>
  expect(page.locator("#scene")).toHaveAttribute("data-scene", String(number));
const pages = async (page) => (await page.pdf()).toString("latin1").match(/\/Type\s*\/Page\b/g).length;

async function add(page, caption) {
  await choose(page, "Teach", "Add this to my class");
  await page.keyboard.type(`${caption}\n`);
  await expect(page.getByText("Added.")).toBeVisible();
}

test("a class is prepared, shared, and run with Page Down and Page Up alone", async ({ page, recipient }) => {
  await open(page, "grid=-4,-3");
  await goTo(page, "Practice");
  await add(page, "Together");
  await goTo(page, "Steps");
  await press(page, "ArrowRight");
  await add(page, "<b>Steps</b>");
  await goTo(page, "Explore");
  await choose(page, "Teach", "Hide the answer");
  await add(page, "Guess");
  await button(page, "Show the class").click();
  await page.getByLabel("Name").fill("Week 3");
  await button(page, "Move up").nth(2).click();
  await button(page, "Move up").nth(1).click();
  await page.reload();
  await started(page);
  await expect.poll(() => captions(page)).toEqual(["Guess", "Together", "<b>Steps</b>"]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await visit(recipient, await share(page));
  await expect(recipient.getByLabel("Name")).toHaveValue("Week 3");
  await button(recipient, "Present the class").click();
  await expect(recipient.locator(".scene-caption")).toHaveText("Guess");
  await expect(recipient.locator("#minimum-health")).toHaveCount(0);
  await press(recipient, "PageDown");
  await expectAnswer(recipient, 8);
  await press(recipient, "PageDown", "PageDown", "PageDown");
  await expectScene(recipient, 2);
  await press(recipient, "PageDown");
  await expect(room(recipient, 0, 1)).toHaveAttribute("data-need", "4");
  await press(recipient, "PageDown", "PageDown");
  await expect(recipient.locator(".scene-caption")).toHaveText("<b>Steps</b>");
  await expectStep(recipient, 1);
  await press(recipient, "PageUp");
  await expect(room(recipient, 0, 0)).toHaveAttribute("data-need", "8");
  await press(recipient, ...Array(6).fill("PageUp"));
  await expectScene(recipient, 1);
  await expect(recipient.locator("#minimum-health")).toHaveCount(0);
  await button(recipient, "Stop presenting").click();
  await expect(button(recipient, "Present the class")).toBeVisible();
});

test("the ready class runs to its last scene, and comes back from its file", async ({ page, recipient }) => {
  test.slow();
  await open(page, "view=class");
  await button(page, "Open a ready class of 45 minutes").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download it").click()]);
  await open(recipient, "view=class");
  await button(recipient, "Class").click();
  await recipient.getByLabel("Open a file").setInputFiles(await download.path());
  await expect.poll(() => captions(recipient)).toEqual(await captions(page));
  await button(page, "Present the class").click();
  await press(page, ...Array(120).fill("PageDown"));
  await expectScene(page, 10);
  await press(page, ...Array(120).fill("PageUp"));
  await expectScene(page, 1);
});

test("a text with titled grids becomes a class, and its dungeons become worksheets", async ({ page }) => {
  await open(page);
  await paste(page, "Warm-up\n-1 2\n3 -4\n\nA trap\n1 -3 3\n0 -2 0\n-3 -3 -3\n");
  await button(page, "Make a class of 2 scenes").click();
  await expect.poll(() => captions(page)).toEqual(["Warm-up", "A trap"]);
  await choose(page, "Class", "Worksheets from its dungeons");
  await expect(page.locator(".key figcaption")).toHaveText([
    /health 3\. Down, Right$/,
    /health 3\. Right, Right/,
  ]);
  expect(await pages(page)).toBe(3);
});

test("a picture shows the step that is on screen, and steps print as one page each", async ({ page }) => {
  await open(page, "grid=-5000,-9000;-2000,-777&algorithm=table&step=1");
  await choose(page, "Dungeon", "Copy or download");
  await button(page, "SVG").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const svg = readFileSync(await download.path(), "utf8");
  expect([svg.includes(">778<"), svg.includes("7778")]).toEqual([true, false]);
  await press(page, "Escape");
  await choose(page, "Teach", "Print these steps");
  await page.getByLabel("To step").fill("4");
  await button(page, "Make slides").click();
  await expect(page.locator(".sheet h3")).toHaveText([1, 2, 3, 4].map((step) => `Table, step ${step}`));
  await expect(page.getByText("4 pages.")).toBeVisible();
  expect(await pages(page)).toBe(4);
});

test("presenting outlasts a cancelled edit and the end of full screen", async ({ page }) => {
  await open(page, "grid=-1,-2");
  await choose(page, "Teach", "Present");
  await room(page, 0, 0).click();
  await press(page, "7", "Escape");
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await expect(button(page, "Full screen")).toBeVisible();
  await expectRooms(page, [[-1, -2]]);
  await expect(button(page, "Stop presenting")).toBeVisible();
});

test("an embedded exercise has a way back, and does not offer to save", async ({ page }) => {
  await open(page, "exercise=fill&embed=1");
  await room(page, 2, 2).click();
  await page.keyboard.type("5\n5\n");
  await button(page, "See why").click();
  await button(page, "Dungeon").click();
  await expect(button(page, /Gallery/)).toBeVisible();
  await expect(button(page, /Recent/)).toHaveCount(0);
  await button(page, "← Back to Practice").click();
  await expect(button(page, "Hint")).toBeVisible();
});

for (const width of [400, 700, 1100]) {
  test(`the snippet's height holds a chapter's board at a width of ${width}`, async ({ page, recipient }) => {
    await open(page, "chapter=repeats&idea=2");
    await choose(page, "Teach", "Embed");
    await button(page, "Copy").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    const [, source, height] = (await clipboard(page)).match(/src="([^"]+)".*height="(\d+)"/);
    await recipient.setViewportSize({ width, height: Number(height) });
    await visit(recipient, source.replaceAll("&amp;", "&"));
    await expect(room(recipient, 2, 2)).toBeInViewport({ ratio: 1 });
    await expect(button(recipient, "Play")).toBeInViewport({ ratio: 1 });
  });
}
