// Fails unless the tests can start this browser. Usage: try-browser.js chromium|firefox|webkit PATH

import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { Session } from "./session.js";

async function startAndStop(kind, path) {
  if (kind === "chromium") {
    const browser = await chromium.launch({ ...config.use.launchOptions, executablePath: path });
    await browser.close();
    return;
  }
  const session = new Session();
  try {
    await session.start(kind, path);
  } finally {
    await session.stop();
  }
}

const [kind, path] = process.argv.slice(2);
try {
  await startAndStop(kind, path);
} catch (error) {
  console.error(`note: The tests cannot start ${path}: ${error.message.split("\n")[0]}`);
  process.exitCode = 1;
}
