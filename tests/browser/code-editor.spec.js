// The code editor by itself, through `dungeonGameParts`.

import AxeBuilder from "@axe-core/playwright";
import { expect, open, paste, press, test } from "./app.js";

const field = (page) => page.getByRole("textbox", { name: "Trial code" });
const heard = (page) => page.evaluate(() => window.heard.splice(0));
const lines = (page) => field(page).locator(".cm-line").allTextContents();

function show(page, view) {
  const plain = { text: "", language: "python", marks: [], readOnly: false };
  return page.evaluate((view) => window.editor.show(view), { ...plain, ...view });
}

test.beforeEach(async ({ page }) => {
  await open(page);
  await page.evaluate(async () => {
    const host = document.querySelector("main").appendChild(document.createElement("div"));
    host.id = "trial";
    host.style.cssText = "position: absolute; top: 200vh; width: 500px; height: 200px";
    host.after(Object.assign(document.createElement("button"), { textContent: "After" }));
    window.heard = [];
    const options = {
      label: "Trial code",
      placeholder: "Paste here",
      onChange: (text) => window.heard.push(text),
      onCheck: () => window.heard.push("check"),
      onPasteAll: (text) => text.startsWith("taken"),
    };
    window.editor = await window.dungeonGameParts.createEditor(host, options, () => {});
    for (const name of ["keydown", "paste", "copy", "cut", "drop"]) {
      document.addEventListener(name, () => window.heard.push(`app: ${name}`));
    }
  });
});

test("typing indents and is reported, and the app hears no key", async ({ page }) => {
  await show(page, { text: "def f():" });
  await expect(field(page)).toHaveAttribute("data-language", "python");
  await field(page).focus();
  await press(page, "End", "Enter", "x", "Tab", "Control+Enter", "Control+a", "Control+c");
  expect(await heard(page)).toEqual(["def f():\n    ", "def f():\n    x", "def f():\n        x", "check"]);
  await press(page, "Escape", "Tab");
  await expect(page.getByRole("button", { name: "After", exact: true })).toBeFocused();
});

test("a shown text is not reported, and is undone in one step", async ({ page }) => {
  await show(page, { text: "a\r\nb" });
  await show(page, { text: "c\nb\nd" });
  await show(page, { text: "c\nb\nd" });
  expect(await lines(page)).toEqual(["c", "b", "d"]);
  await field(page).focus();
  await press(page, "Control+z", "Control+z");
  expect(await heard(page)).toEqual(["a\nb"]);
  await show(page, { text: "a\nb", readOnly: true });
  await press(page, "x", "Backspace");
  expect(await lines(page)).toEqual(["a", "b"]);
});

test("only a paste over everything is offered to the app", async ({ page }) => {
  await show(page, {});
  await field(page).focus();
  await paste(page, "taken");
  await paste(page, "a ");
  await paste(page, "taken");
  await press(page, "Control+a");
  await paste(page, "taken too");
  expect(await heard(page)).toEqual(["a ", "a taken"]);
});

test("dropped text stays in the editor, and a dropped file goes to the app", async ({ page }) => {
  const drop = (isFile) =>
    field(page).evaluate((element, isFile) => {
      const dataTransfer = new DataTransfer();
      if (isFile) dataTransfer.items.add(new File(["1 2"], "rooms.txt"));
      else dataTransfer.setData("text/plain", "x");
      element.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }),
      );
    }, isFile);
  await drop(false);
  await drop(true);
  expect(await heard(page)).toEqual(["x", "app: drop"]);
});

test("a marked line gets a sign, and scrolls the editor but not the page", async ({ page }) => {
  const text = Array.from({ length: 300 }, (_, index) => `line${index + 1} = 0`).join("\n");
  await show(page, {
    text,
    marks: [
      { line: 250, kind: "error" },
      { line: 999, kind: "change" },
    ],
  });
  await expect
    .poll(() => page.locator("#trial .cm-scroller").evaluate((box) => box.scrollTop))
    .toBeGreaterThan(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.locator("#trial").scrollIntoViewIfNeeded();
  await expect(page.locator("#trial .line-error")).toHaveText("line250 = 0");
  await expect(page.locator("#trial .line-error")).toBeInViewport();
  await expect(page.locator("#trial .sign-error")).toHaveText("✕");
});

for (const colorScheme of ["light", "dark"]) {
  test(`every colour can be read on every mark, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const marks = ["error", "current", "change"].map((kind, index) => ({ line: index + 1, kind }));
    await show(page, { text: 'assert len("text") == 1234  # note\n'.repeat(4), marks });
    await page.locator("#trial").scrollIntoViewIfNeeded();
    await expect(field(page).getByText("# note", { exact: true })).toHaveCount(4);
    expect((await new AxeBuilder({ page }).include("#trial").analyze()).violations).toEqual([]);
  });
}
