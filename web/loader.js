// Starts the wasm, and says so on the page if it cannot be started. Then keeps the app for use offline.

/* global wasm_bindgen */

/** Reads the fragment as the app does: some programs encode all of it, its `=` and `&` too. */
function isEmbedded() {
  const fragment = location.hash.slice(1);
  return (
    new URLSearchParams(fragment.includes("=") ? fragment : decodeURIComponent(fragment)).get("embed") === "1"
  );
}

async function keepForOffline() {
  // Only the finished site has a manifest: `trunk serve` and the one-file copy have none.
  if (!document.querySelector("link[rel=manifest]") || !location.protocol.startsWith("http")) return;
  try {
    if (isEmbedded()) return;
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Storage is blocked, or the site is not on HTTPS. The app still works online.
  }
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`The wasm file gave status ${response.status}.`);
  return response.body;
}

/** As bytes, since not every static host sends wasm with its own media type. */
async function wasmBytes() {
  const address = document.getElementById("wasm")?.getAttribute("href") ?? "";
  if (address.endsWith(".xz")) {
    try {
      const unpacked = new window["xz-decompress"].XzReadableStream(await download(address));
      return await new Response(unpacked).arrayBuffer();
    } catch {
      // Some hosts refuse a type of file that they do not know.
    }
  }
  return new Response(await download(address.replace(/\.xz$/, ""))).arrayBuffer();
}

document.addEventListener("DOMContentLoaded", async () => {
  const page = document.documentElement;
  try {
    await wasm_bindgen({ module_or_path: await wasmBytes() });
    keepForOffline();
  } catch (error) {
    if (page.dataset.app === "loading") page.dataset.app = "failed";
    console.error(error);
  }
});

// Running out of memory traps without reaching Rust's panic hook.
window.addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) document.documentElement.dataset.app = "crashed";
});
