import { readFileSync } from "node:fs";
import { button, choose, expect, expectAnswer, expectRooms, loadLarge, open, press, room, started, test } from "./app.js";

const fixture = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));

async function type(page, row, col, value) {
  await room(page, row, col).click();
  await page.keyboard.type(`${value}\n`);
}

/** Runs `work` on the app's store of records, and gives all texts in it afterwards. */
function records(page, work = {}) {
  return page.evaluate(async ({ texts = {}, bytes = {} }) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open("dungeon-game"))).transaction("records", "readwrite").objectStore("records");
    for (const [key, text] of Object.entries(texts)) store.put(text, key);
    for (const [key, hex] of Object.entries(bytes)) store.put(Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16)), key);
    const all = done(store.getAll());
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    return (await all).filter((value) => typeof value === "string");
  }, work);
}

test("an edit survives an immediate reload, though the address is behind", async ({ page }) => {
  await open(page, "grid=1,2;3,4");
  await type(page, 0, 0, -9);
  await page.reload();
  await expectRooms(page, [[-9, 2], [3, 4]]);
});

test("a reload finds the view as it was left, though the address is behind", async ({ page }) => {
  await open(page, "chapter=rules");
  await page.evaluate(() => (history.replaceState = () => {}));
  await button(page, "Steps").click();
  await press(page, "ArrowRight", "ArrowRight");
  await page.reload();
  await expect(page.locator("#stepper")).toHaveAttribute("data-step", "2");
});

test("an edit survives a reload that set off before the address caught up", async ({ page }) => {
  await open(page, "grid=1,2");
  await page.getByRole("grid").focus();
  await page.keyboard.type("-9\n");
  await expect(page).toHaveURL(/grid=-9,2/);
  const { before } = await page.evaluate(() => Object.fromEntries(new URLSearchParams(sessionStorage["dungeon-game.tab"])));
  expect(before).toContain("grid=1,2");
  await page.evaluate((fragment) => history.replaceState(null, "", `#${fragment}`), before);
  await page.reload();
  await expectRooms(page, [[-9, 2]]);
});

test("an edit survives a reload that cuts its write short", async ({ page }) => {
  await open(page, "grid=1,2;3,4");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {};
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
  });
  await type(page, 1, 0, -9);
  await page.reload();
  await expectRooms(page, [[1, 2], [-9, 4]]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("journal");
});

test("a write that version 1 left unfinished is finished", async ({ page }) => {
  await page.addInitScript((items) => Object.assign(localStorage, items), fixture.journal);
  await open(page);
  await expectRooms(page, fixture.rooms);
});

test("the largest dungeon is back after a reload, and in a new tab after a crash", async ({ page, context }) => {
  await open(page);
  await loadLarge(page, 2000);
  await page.getByRole("grid").focus();
  await press(page, "Control+End");
  await page.keyboard.type("-99999\n");
  await expect(room(page, 1999, 1999)).toHaveAttribute("data-room", "-99999");
  const answer = await page.locator("#minimum-health").getAttribute("data-value");
  await records(page);
  await page.reload();
  await expectAnswer(page, answer);
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const next = await context.newPage();
  await open(next);
  await expectAnswer(next, answer);
});

test("a link does not destroy work, which can be named, reopened and deleted", async ({ page }) => {
  await open(page, "grid=1,2");
  await type(page, 0, 1, -8);
  await page.evaluate(() => (location.hash = "grid=5"));
  await expectRooms(page, [[5]]);
  await choose(page, "Dungeon", "Recent");
  const entries = page.locator(".shelf li");
  await expect(entries).toHaveCount(2);
  await entries.last().getByLabel("Name").fill("<i>Week</i> & 9");
  await entries.last().getByRole("button", { name: "Open" }).click();
  await expectRooms(page, [[1, -8]]);
  await page.reload();
  await started(page);
  await choose(page, "Dungeon", "Recent");
  await expect(entries.first().getByLabel("Name")).toHaveValue("<i>Week</i> & 9");
  page.once("dialog", (dialog) => dialog.accept());
  await entries.last().getByRole("button", { name: "Delete" }).click();
  await expect(entries).toHaveCount(1);
});

test("two tabs keep their own work", async ({ page, context }) => {
  await open(page, "grid=1,2");
  await records(page);
  const other = await context.newPage();
  await open(other);
  await expectRooms(other, [[1, 2]]);
  await type(other, 0, 0, -3);
  await type(page, 0, 1, -4);
  await Promise.all([page.reload(), other.reload()]);
  await expectRooms(page, [[1, -4]]);
  await expectRooms(other, [[-3, 2]]);
});

for (const [name, sabotage] of Object.entries({
  blocked: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("No", "SecurityError"); } });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
  },
})) {
  test(`with storage ${name}, the app works and says so once`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await open(page);
    await type(page, 0, 0, -3);
    await expect(page.getByText("cannot be saved")).toHaveCount(1);
    await button(page, "Dismiss").click();
    await type(page, 0, 0, -4);
    await expectAnswer(page, 8);
    await expect(page.getByText("cannot be saved")).toHaveCount(0);
  });
}

test("what version 1 stored opens whole", async ({ page, context }) => {
  await open(page);
  await records(page, fixture);
  await page.evaluate((items) => Object.entries(items).forEach(([key, value]) => localStorage.setItem(key, value)), fixture.localStorage);
  const next = await context.newPage();
  await open(next);
  await expectRooms(next, fixture.rooms);
  await expect(next.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(next.locator(".legend")).toContainText("low to high need");
  await choose(next, "Dungeon", "Recent");
  await expect(next.getByLabel("Name")).toHaveValue("Week 9");
});

for (const [kind, summary, words] of [["newer", "version=2&shape=new", "newer version"], ["damaged", fixture.texts["summary/fixture"], "is damaged"]]) {
  test(`${kind} data is left as it is, with a message`, async ({ page }) => {
    await open(page);
    await records(page, { texts: { "summary/fixture": summary } });
    await page.evaluate(() => localStorage.setItem("dungeon-game.settings", "version=9"));
    await page.reload();
    await expect(page.getByText("A saved dungeon")).toContainText(words);
    await expect(page.getByText("Your settings")).toContainText("newer version");
    await type(page, 0, 0, 1);
    await choose(page, "Show", "Dark");
    expect(await records(page)).toContain(summary);
    expect(await page.evaluate(() => localStorage.getItem("dungeon-game.settings"))).toBe("version=9");
  });
}
