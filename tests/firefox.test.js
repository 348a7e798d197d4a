// Drives dist/ in Firefox through WebDriver. Needs geckodriver on the PATH; FIREFOX names the browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

/** Starting Python can take long on a busy machine. */
const PATIENCE_MS = 200_000;
const [ENTER, ARROW_RIGHT] = ["\uE007", "\uE014"];

// Firefox is to talk to the test's server and nothing else.
const prefs = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

let server, driver, site, session;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Repeats a check until it stops throwing. */
async function eventually(check) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

async function send(url, body, method = "POST") {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

const command = (name, body = {}) => send(`${session}/${name}`, body);
const evaluate = (action, ...args) =>
  command("execute/sync", { script: `return (${action})(...arguments)`, args });
const until = (condition, ...args) =>
  eventually(async () => assert.ok(await evaluate(condition, ...args), `${condition} ${args}`));
const expectPresent = (selector) => until((selector) => Boolean(document.querySelector(selector)), selector);
const expectAnswer = (value) => expectPresent(`#minimum-health[data-value="${value}"]`);
const room = (row, col) => `[role=gridcell][data-row="${row}"][data-col="${col}"]`;

async function open(fragment = "") {
  await command("url", { url: "about:blank" });
  await command("url", { url: fragment ? `${site}#${fragment}` : site });
  await until(() => Boolean(window.dungeonGame && document.querySelector("main")));
}

/** Looks for the element again if a render replaces it before the click. */
function click(value, using = "css selector") {
  return eventually(async () => {
    const element = await command("element", { using, value });
    await command(`element/${Object.values(element)[0]}/click`);
  });
}

function type(keys) {
  const actions = [...keys].flatMap((value) => [
    { type: "keyDown", value },
    { type: "keyUp", value },
  ]);
  return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
}

before(async () => {
  const sitePort = await freePort();
  site = `http://127.0.0.1:${sitePort}/class/dp/`;
  server = spawn(process.execPath, ["scripts/lib/serve-dist.js", `${sitePort}`, "/class/dp/"], {
    stdio: "ignore",
  });
  await eventually(async () =>
    assert.ok((await fetch(site, { method: "HEAD" })).ok, "Run scripts/build first."),
  );

  const driverPort = await freePort();
  const sessions = `http://127.0.0.1:${driverPort}/session`;
  driver = spawn("geckodriver", ["--port", `${driverPort}`, "--websocket-port", "0"], { stdio: "ignore" });
  await once(driver, "spawn");
  await eventually(() => send(new URL("status", sessions), undefined, "GET"));
  const options = {
    binary: process.env.FIREFOX || undefined,
    args: ["-headless", "-width=1366", "-height=900"],
    prefs,
  };
  const { sessionId } = await send(sessions, {
    capabilities: { alwaysMatch: { "moz:firefoxOptions": options } },
  });
  session = `${sessions}/${sessionId}`;
});

after(async () => {
  try {
    if (session) await send(session, undefined, "DELETE");
  } finally {
    driver?.kill();
    server?.kill();
  }
});

test("an edit changes the answer, and lasts", async () => {
  await open();
  await expectAnswer(6);
  await click(room(0, 1));
  await expectPresent(`${room(0, 1)}[aria-selected="true"]`);
  await type(`-3${ENTER}`);
  await expectAnswer(7);
  await until(() => location.hash.includes("grid=-2,-3,3"));
  await command("refresh");
  await expectAnswer(7);
  // With no dungeon in the address, it comes from storage.
  await open();
  await expectAnswer(7);
});

test("the board is painted", async () => {
  await open("grid=-2,5;1,-4");
  await until(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 4;
  });
});

test("a long text is read in a worker", async () => {
  await open("grid=0");
  await until(() => {
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", () => (window.answered = true));
      }
    };
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", `[[-7]]${" ".repeat(400_000)}`);
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    return true;
  });
  await expectAnswer(8);
  await until(() => window.answered);
});

test("steps reach the result", async () => {
  await open("grid=-1,-2&view=steps&algorithm=table");
  await expectPresent('#stepper[data-step="0"]');
  await type(ARROW_RIGHT.repeat(12));
  await expectPresent('#stepper[data-result="4"]');
});

test("a mistake gives its own answer", async () => {
  await open("grid=-1,-2&mistake=greedy");
  await expectPresent("#claimed-health[data-value]");
});

test("practice accepts a need", async () => {
  await open("grid=-1,-2&exercise=fill");
  await click(room(0, 1));
  await expectPresent(".entry input:focus");
  await type(`3${ENTER}`);
  await expectPresent(`${room(0, 1)}[data-need="3"]`);
});

test("the lesson opens, and goes on to its next chapter", async () => {
  await open("chapter=rules");
  await click("//button[contains(., 'Next chapter')]", "xpath");
  await until(() => location.hash.includes("chapter=try-it"));
  await until(() => document.querySelector("main").textContent.includes("Starting health"));
});

test("Python and JavaScript are checked", async () => {
  const samples = JSON.parse(readFileSync("tests/cases/solutions.json", "utf8"));
  const names = [
    "py-cache",
    "py-stdin",
    "py-forward",
    "py-sides-swapped",
    "js-padded",
    "ts-one-row",
    "js-plus-one",
  ];
  await open("view=code");
  await until(() => Boolean(document.querySelector(".editor").shadowRoot?.querySelector("[role=textbox]")));
  await command("timeouts", { script: PATIENCE_MS });
  for (const { name, source, verdict } of samples.filter(({ name }) => names.includes(name))) {
    const result = await evaluate((source) => window.dungeonGame.check(source), source);
    assert.equal(result.verdict, verdict, `${name}: ${result.message}`);
  }
  const crash = "function calculateMinimumHP(d) {\n  return d[1][0];\n}";
  assert.equal((await evaluate((source) => window.dungeonGame.check(source), crash)).line, 2);
});

// Last, since it stops the server.
test("opens offline", async () => {
  await open();
  await until(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated");
  server.kill();
  await once(server, "exit");
  await open("grid=-4,-4");
  await expectAnswer(9);
});
