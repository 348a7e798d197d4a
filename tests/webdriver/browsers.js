// How to start each browser's WebDriver server, and what to ask it for.

// Firefox is to talk to the test's server and nothing else.
const FIREFOX_PREFS = {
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

/** MiniBrowser has no headless mode, so it gets a screen of its own. */
async function startScreen(start) {
  const screen = await start("Xvfb", ["-displayfd", "1", "-screen", "0", "1366x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  for await (const number of screen.stdout.iterator({ destroyOnReturn: false }))
    return `:${parseInt(number)}`;
  throw new Error("Xvfb did not start.");
}

// Each starts its programs through `start`, and returns the capabilities of a session.
export const BROWSERS = {
  async firefox(start, port, binary) {
    await start("geckodriver", ["--port", `${port}`, "--websocket-port", "0"]);
    return { "moz:firefoxOptions": { binary, args: ["-headless"], prefs: FIREFOX_PREFS } };
  },

  async webkit(start, port, binary) {
    const env = { ...process.env, DISPLAY: await startScreen(start), GDK_BACKEND: "x11" };
    await start("WebKitWebDriver", [`--port=${port}`], { env });
    return { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
  },
};
