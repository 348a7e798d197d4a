// A small WebDriver client. Playwright can drive neither a stock Firefox nor a stock WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { BROWSERS } from "./browsers.js";

/** Starting Python can take long on a busy machine. */
export const PATIENCE_MS = 200_000;
/** WebKit's driver waits for ever for a browser that has died. */
const START_LIMIT_MS = 90_000;
export const KEY = {
  shift: "\uE008",
  enter: "\uE007",
  right: "\uE014",
  down: "\uE015",
};

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Repeats a check until it stops throwing. */
export async function eventually(check, patience = 20_000) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

async function send(url, body, method = "POST", patience = PATIENCE_MS) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Session {
  #address;
  #programs = [];

  async start(browser, binary) {
    const port = await freePort();
    const capabilities = await BROWSERS[browser]((...args) => this.#run(...args), port, binary || undefined);
    const driver = `http://127.0.0.1:${port}`;
    await eventually(() => send(`${driver}/status`, undefined, "GET"));
    const request = { capabilities: { alwaysMatch: capabilities } };
    const { sessionId } = await send(`${driver}/session`, request, "POST", START_LIMIT_MS);
    this.#address = `${driver}/session/${sessionId}`;
    await this.command("timeouts", { script: PATIENCE_MS });
    await this.command("window/rect", { width: 1366, height: 900 });
  }

  async #run(name, args, options) {
    const program = spawn(name, args, { stdio: "ignore", ...options });
    await once(program, "spawn");
    this.#programs.unshift(program);
    return program;
  }

  async stop() {
    try {
      if (this.#address) await send(this.#address, undefined, "DELETE");
    } finally {
      for (const program of this.#programs) program.kill();
    }
  }

  command(name, body = {}) {
    return send(`${this.#address}/${name}`, body);
  }

  async screenshot() {
    return Buffer.from(await send(`${this.#address}/screenshot`, undefined, "GET"), "base64");
  }

  evaluate(action, ...args) {
    return this.command("execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  until(condition, ...args) {
    return eventually(async () => assert.ok(await this.evaluate(condition, ...args), `${condition} ${args}`));
  }

  /** Takes a CSS selector or an XPath. */
  async #find(value) {
    const element = await this.command("element", {
      using: value.startsWith("//") ? "xpath" : "css selector",
      value,
    });
    return `element/${Object.values(element)[0]}`;
  }

  expectPresent(selector, patience) {
    return eventually(
      () => this.#find(selector).catch(() => assert.fail(`Nothing matches ${selector}`)),
      patience,
    );
  }

  /** `:focus` matches only in the active window, and on a screen with no window manager none may be active. */
  expectFocused(selector) {
    return this.until((selector) => document.activeElement.matches(selector), selector);
  }

  /** Looks for the element again if a render replaces it before the click. */
  click(selector) {
    return eventually(async () => this.command(`${await this.#find(selector)}/click`));
  }

  async chooseFile(selector, path) {
    await this.expectPresent(selector);
    await this.command(`${await this.#find(selector)}/value`, { text: path });
  }

  #keys(actions) {
    return this.command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  type(keys) {
    return this.#keys(
      [...keys].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    );
  }

  /** Holds the keys down together. */
  press(...keys) {
    const down = keys.map((value) => ({ type: "keyDown", value }));
    const up = keys.toReversed().map((value) => ({ type: "keyUp", value }));
    return this.#keys([...down, ...up]);
  }

  /** Presses the mouse at one point of the page, and lets go at another. */
  drag(from, to) {
    const actions = [
      { type: "pointerMove", ...from },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", ...to },
      { type: "pointerUp", button: 0 },
    ];
    return this.command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
