// Starts the wasm, and says so on the page if it cannot be started.

/* global wasm_bindgen */

document.addEventListener("DOMContentLoaded", async () => {
  const page = document.documentElement;
  try {
    const response = await fetch(document.getElementById("wasm")?.getAttribute("href") ?? "");
    if (!response.ok) throw new Error(`The wasm file gave status ${response.status}.`);
    // As bytes, since not every static host sends wasm with its own media type.
    await wasm_bindgen({ module_or_path: await response.arrayBuffer() });
  } catch (error) {
    if (page.dataset.app === "loading") page.dataset.app = "failed";
    console.error(error);
  }
});

// Running out of memory traps without reaching Rust's panic hook.
window.addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) document.documentElement.dataset.app = "crashed";
});
