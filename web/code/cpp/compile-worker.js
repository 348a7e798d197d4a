// The worker that holds Clang. It never runs the learner's code, so it outlives an endless loop.

// This must come before Clang.
import { served } from "./served-files.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { addRepairs, faultOf, firstLineWith, readErrors } from "./diagnostics.js";
import { adapt } from "./dialect.js";
import { withDriver } from "./driver.js";
import { COMPILE_FLAGS, HEADERS, LINK_FLAGS, SOURCE_FILE } from "./flags.js";

/** @typedef {import("./messages.js").Compiled} Compiled */
/** @typedef {import("../protocol.js").Request["entry"]} Entry */
/** @typedef {import("@yowasp/clang").Tree} Tree */

const MOST_ATTEMPTS = 12;
const MOST_LOG_LENGTH = 1_000_000;

/** @type {Tree} The prelude has already included all that `bits/stdc++.h` would. */
const support = { bits: { "stdc++.h": "" } };

/** @param {import("../protocol.js").Files} files */
async function load(files) {
  Object.assign(served, files);
  for (const name of [...HEADERS, "prelude.pch", "runtime.o"]) support[name] = files[name];
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

/**
 * `output` is null if the tool fails. Results are taken from standard output, because a file is copied whole
 * at each write, and an object file holds every byte of a large global array.
 * @param {import("@yowasp/clang").Command} tool @param {string[]} args @param {Tree} files
 */
async function runTool(tool, args, files) {
  const decoder = new TextDecoder();
  /** @type {Uint8Array[]} */
  const chunks = [];
  let log = "";
  try {
    await tool(args, files, {
      decodeASCII: false,
      stdout(bytes) {
        if (bytes) chunks.push(bytes.slice());
      },
      stderr(bytes) {
        if (bytes && log.length < MOST_LOG_LENGTH) log += decoder.decode(bytes, { stream: true });
      },
    });
    return { output: joined(chunks), log };
  } catch (error) {
    if (!(error instanceof Exit)) log += `\nclang: error: The compiler could not finish (${error}).`;
    return { output: null, log };
  }
}

/** @param {Uint8Array[]} chunks */
function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** @param {string} text */
async function compileAndLink(text) {
  const flags = [...COMPILE_FLAGS, "-include-pch", "prelude.pch", "-c", SOURCE_FILE, "-o", "-"];
  const compiled = await runTool(commands["clang++"], flags, { ...support, [SOURCE_FILE]: text });
  if (!compiled.output) return compiled;
  const linker = ["wasm-ld", "solution.o", "runtime.o", ...LINK_FLAGS, "-o", "-"];
  return runTool(runLLVM, linker, { ...support, "solution.o": compiled.output });
}

/** @param {string} source @param {Entry} entry @returns {Promise<Compiled>} */
async function compile(source, entry) {
  /** @type {import("./dialect.js").Repairs} */
  const repairs = {
    missingHeaders: new Set(),
    clashingNames: new Set(),
    narrowLines: new Set(),
    arrayLines: new Set(),
  };
  for (let attempt = 1; ; attempt++) {
    const text = withDriver(adapt(source, repairs, { hideMain: entry.kind === "function" }), entry);
    const { output, log } = await compileAndLink(text);
    if (output && entry.kind === "program" && !firstLineWith("main", source)) {
      return { fault: { name: "NoEntry", message: "There is no function named main.", line: null } };
    }
    if (output) return { wasm: output, text };

    const errors = readErrors(log);
    if (errors.length === 0)
      return { fault: { name: "CompileError", message: log.slice(0, 200), line: null } };
    if (attempt === MOST_ATTEMPTS || !addRepairs(repairs, errors)) {
      return { fault: faultOf(errors, repairs, source, entry) };
    }
  }
}

/** The learner's line for each offset in the file, or null in other code. @param {Uint8Array} wasm @param {number[]} offsets */
async function locate(wasm, offsets) {
  const start = codeStart(wasm);
  const addresses = offsets.map((offset) => `0x${Math.max(0, offset - start).toString(16)}`);
  const args = ["symbolizer", "--obj=solution.wasm", "--functions=none", "--basenames", ...addresses];
  const { output } = await runTool(runLLVM, args, { "solution.wasm": wasm });
  // One paragraph for each address, with a line for each function that is inlined there.
  const paragraphs = new TextDecoder().decode(output ?? undefined).split("\n\n");
  return offsets.map((_, index) => {
    const place = paragraphs[index]?.split("\n").find((line) => line.startsWith(`${SOURCE_FILE}:`));
    return Number(place?.split(":")[1]) || null;
  });
}

/** Debug information counts from the start of the code section, and a browser from that of the file. @param {Uint8Array} wasm */
function codeStart(wasm) {
  const [HEADER_BYTES, CODE_SECTION] = [8, 10];
  let at = HEADER_BYTES;
  while (at < wasm.length) {
    const section = wasm[at++];
    let size = 0;
    for (let shift = 0, hasMore = true; hasMore; shift += 7) {
      size += (wasm[at] & 0x7f) * 2 ** shift;
      hasMore = wasm[at++] >= 0x80;
    }
    if (section === CODE_SECTION) break;
    at += size;
  }
  return at;
}

/** @param {import("./messages.js").CompilerJob} job */
function perform(job) {
  switch (job.kind) {
    case "load":
      return load(job.files);
    case "compile":
      return compile(job.source, job.entry);
    case "locate":
      return locate(job.wasm, job.offsets);
  }
}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage({ result: await perform(data) });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
self.postMessage({ origin: self.origin });
