// How the scripts get their tools, against a local stand-in for the makers' releases and stubs of programs.
// Needs geckodriver on the PATH.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { promisify } from "node:util";

const TRUNK = readFileSync("scripts/lib/tools.sh", "utf8").match(/^TRUNK_VERSION=(.*)$/m)[1];
const BINDGEN = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)[1];

let home, releases, server, address;

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), "a home "));
  releases = new Map();
  server = createServer(({ url }, response) =>
    response.writeHead(releases.has(url) ? 200 : 404).end(releases.get(url)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  address = `http://127.0.0.1:${server.address().port}`;
  // Nothing real is found or installed.
  for (const name of ["trunk", "wasm-bindgen", "micromamba", "apt-get", "sudo"])
    writeProgram(`stubs/${name}`, "exit 1");
  writeProgram("stubs/cargo", 'echo "cargo $*"');
});

afterEach(() => {
  server.close();
  rmSync(home, { recursive: true });
});

function writeProgram(name, script) {
  mkdirSync(dirname(join(home, name)), { recursive: true });
  writeFileSync(join(home, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

function run(commands, more) {
  const env = {
    HOME: home,
    PATH: `${home}/stubs:${process.env.PATH}`,
    DUNGEON_GAME_RELEASES: address,
    ...more,
  };
  return promisify(execFile)("bash", ["-euo", "pipefail", "-c", `source scripts/lib/tools.sh; ${commands}`], {
    env,
  });
}

const target = async () => (await run("release_target")).stdout.trim();
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

function archiveOf(program, script) {
  writeProgram(`release/${program}`, script);
  return execFileSync("tar", ["-czf", "-", "-C", join(home, "release"), program]);
}

async function publishTrunk(script = `echo trunk ${TRUNK}`) {
  const path = `/trunk-rs/trunk/releases/download/v${TRUNK}/trunk-${await target()}.tar.gz`;
  const archive = archiveOf("trunk", script);
  releases.set(path, archive).set(`${path}.sha256`, `${sha256(archive)}\n`);
  return path;
}

async function expectTrunkCompiled(reason) {
  const { stdout, stderr } = await run("need_trunk");
  assert.match(stderr, reason);
  assert.match(stdout, /^cargo install .*--locked trunk /);
  assert.deepEqual(readdirSync(join(home, ".cache/dungeon-game"), { recursive: true }), ["bin"]);
}

test("a released Trunk is used, and nothing is compiled", async () => {
  await publishTrunk();
  assert.equal((await run("need_trunk; trunk --version")).stdout, `trunk ${TRUNK}\n`);
});

test("a released wasm-bindgen is used, and nothing is compiled", async () => {
  const name = `wasm-bindgen-${BINDGEN}-${await target()}`;
  const path = `/wasm-bindgen/wasm-bindgen/releases/download/${BINDGEN}/${name}.tar.gz`;
  const archive = archiveOf(`${name}/wasm-bindgen`, `echo wasm-bindgen ${BINDGEN}`);
  releases.set(path, archive).set(`${path}.sha256sum`, `${sha256(archive)}  ${name}.tar.gz\n`);
  assert.equal((await run("need_wasm_bindgen; wasm-bindgen --version")).stdout, `wasm-bindgen ${BINDGEN}\n`);
});

test("a release with a wrong checksum is not used", async () => {
  releases.set(`${await publishTrunk()}.sha256`, sha256("another file"));
  await expectTrunkCompiled(/does not match its published checksum/);
});

test("a release with no checksum is not used", async () => {
  releases.delete(`${await publishTrunk()}.sha256`);
  await expectTrunkCompiled(/could not be downloaded/);
});

test("a release that does not run is not used", async () => {
  await publishTrunk("exit 127");
  await expectTrunkCompiled(/does not run on this machine/);
});

test("Trunk is compiled when the releases cannot be reached", async () => {
  await once(server.close(), "close");
  await expectTrunkCompiled(/could not be downloaded/);
});

test("what does not compile with --locked is compiled without it", async () => {
  writeProgram("stubs/cargo", 'case "$*" in *--locked*) exit 101 ;; *) echo "cargo $*" ;; esac');
  assert.match((await run("need_trunk")).stdout, /^cargo install .* trunk --version /);
});

test("NO_COLOR gets a value that Trunk accepts", async () => {
  for (const [given, passed] of [
    ["1", "true"],
    ["yes", "true"],
    ["0", "true"],
    ["", "unset"],
  ]) {
    assert.equal((await run('echo "${NO_COLOR-unset}"', { NO_COLOR: given })).stdout, `${passed}\n`);
  }
});

test("a stub is not taken for javac", async () => {
  for (const name of ["g++", "python3"]) writeProgram(`stubs/${name}`, "exit 0");
  writeProgram("stubs/javac", "echo Unable to locate a Java Runtime. >&2; exit 1");
  await assert.rejects(run("need_compilers"), ({ stderr }) => stderr.includes("A working javac is needed"));
});

test("a wrapper that starts no browser is not taken for one", async () => {
  writeProgram("stubs/firefox", "echo Mozilla Firefox 140.0");
  await assert.rejects(run("pick_browser firefox firefox"), ({ stderr }) =>
    /cannot start .*firefox: (?!spawn geckodriver)/.test(stderr),
  );
});
