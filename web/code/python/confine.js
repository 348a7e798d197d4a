// Takes from the worker what a learner's code could use to get out, should it find a way from Python to here.

const MOST_MEMORY = 2 ** 30;
const PAGE_SIZE = 2 ** 16;
const WAYS_OUT = [
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "EventSource",
  "Worker",
  "SharedWorker",
  "BroadcastChannel",
  "FontFace",
  "Notification",
  "importScripts",
  "postMessage",
  "indexedDB",
  "caches",
  "fonts",
  "navigator",
];

export function closeWaysOut() {
  for (let holder = globalThis; holder !== null; holder = Object.getPrototypeOf(holder)) {
    for (const name of WAYS_OUT) Reflect.deleteProperty(holder, name);
  }
}

/** Python then raises `MemoryError` well before the browser would end the tab. */
export function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_SIZE > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
