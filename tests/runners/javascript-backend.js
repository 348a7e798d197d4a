// The real backend and its built workers. A worker is stood in for by a context of node:vm.

import { after } from "node:test";
import { Worker as Thread } from "node:worker_threads";
import { build } from "../../scripts/lib/parts/javascript.js";
import { createBackend } from "../../web/code/javascript/backend.js";

const THREAD = `
  const { parentPort, workerData: { text, origin } } = require("node:worker_threads");
  const vm = require("node:vm");
  const listeners = {};
  const scope = { origin, performance, MessageChannel, TextEncoder, TextDecoder, structuredClone, fetch() {} };
  scope.postMessage = (message) => parentPort.postMessage(message);
  scope.addEventListener = (name, listener) => (listeners[name] = listener);
  parentPort.on("message", (data) => listeners.message({ data }));
  process.on("unhandledRejection", (reason) => listeners.unhandledrejection({ reason, preventDefault() {} }));
  vm.createContext(scope, { codeGeneration: { strings: false } });
  vm.runInContext("globalThis.self = globalThis", scope);
  vm.runInContext(text, scope);`;

export const workers = { origin: "null", started: 0 };
globalThis.document = { querySelector: () => ({}) };
globalThis.Worker = class {
  constructor(address) {
    workers.started++;
    const text = decodeURIComponent(address.slice(address.indexOf(",") + 1));
    this.thread = new Thread(THREAD, {
      eval: true,
      execArgv: ["--input-type=commonjs"],
      workerData: { text, origin: workers.origin },
    });
    this.thread.on("message", (data) => this.onmessage?.({ data }));
    this.thread.on("error", (error) => this.onerror?.({ message: String(error), preventDefault() {} }));
  }
  postMessage = (message) => this.thread.postMessage(message);
  terminate = () => this.thread.terminate();
};

export const files = Object.fromEntries(
  Object.entries(await build()).map(([name, text]) => [name, Buffer.from(text)]),
);
export const backend = createBackend(async () => files);
after(() => backend.stop());

export const grid = (rows) => ({ columns: rows[0].length, rooms: Int32Array.from(rows.flat()) });
export const entry = (name, owner = null, roles = ["grid"]) => ({
  kind: "function",
  owner,
  name,
  parameters: roles.map((role) => ({ role, declaration: role })),
});
