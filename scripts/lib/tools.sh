# Finds or installs the tools that the scripts need. Sourced, not run.
# Programs go into a cache folder of their own, so they replace none of yours.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

TOOLS="${DUNGEON_GAME_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/dungeon-game}"
TRUNK_VERSION=0.21.14
YEW_FMT_VERSION=0.6.3
WASM_SPLIT_VERSION=0.2.4
export PATH="$TOOLS/bin:$PWD/node_modules/.bin:$PATH"

say() { printf '\n==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
has_version() { has "$1" && "$1" --version 2>/dev/null | grep -qwF "$2"; }

# A shortcut for those who have micromamba: prebuilt programs take seconds, not minutes.
from_conda() {
  local program=$1 package=$2
  has micromamba &&
    micromamba create -y -q -p "$TOOLS/conda/$program" -c conda-forge "$package" >&2 &&
    mkdir -p "$TOOLS/bin" &&
    ln -sf "$TOOLS/conda/$program/bin/$program" "$TOOLS/bin/$program"
}

from_system() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  has apt-get || return 1
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q "$@" >&2
}

need_node_packages() {
  has npm || fail "Node.js 20 or later is needed, with npm."
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing wasm-opt, esbuild, Playwright, Prettier, ESLint and TypeScript into node_modules/"
  npm ci --no-audit --no-fund >&2
}

need_build_tools() {
  has cargo || fail "Rust is needed: install it with rustup."
  need_node_packages
  if [ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; then
    say "Adding Rust's WebAssembly target"
    rustup target add wasm32-unknown-unknown
  fi
  if ! has_version trunk "$TRUNK_VERSION"; then
    say "Installing Trunk $TRUNK_VERSION into $TOOLS (once; about 8 minutes if it has to be compiled)"
    from_conda trunk "trunk=$TRUNK_VERSION" ||
      cargo install --locked --no-default-features --root "$TOOLS" trunk --version "$TRUNK_VERSION"
  fi
  if ! cargo install --list --root "$TOOLS" | grep -qF "wasm_split_cli_support v$WASM_SPLIT_VERSION:"; then
    say "Installing wasm-split $WASM_SPLIT_VERSION into $TOOLS (once; about 2 minutes)"
    cargo install --locked --root "$TOOLS" wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary
  fi
  # The program must match the library exactly.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if ! has_version wasm-bindgen "$bindgen"; then
    say "Installing wasm-bindgen $bindgen into $TOOLS (once; about 3 minutes)"
    cargo install --root "$TOOLS" wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen
  fi
}

need_formatters() {
  has cargo || fail "Rust is needed: install it with rustup."
  need_node_packages
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  if ! has_version yew-fmt "$YEW_FMT_VERSION"; then
    say "Installing yew-fmt $YEW_FMT_VERSION into $TOOLS (once; about 2 minutes)"
    cargo install --locked --root "$TOOLS" yew-fmt --version "$YEW_FMT_VERSION"
  fi
}

# The listings are tested in their own languages. Rust and Node.js come with need_build_tools.
need_compilers() {
  local pair program package
  for pair in g++:g++ python3:python3 javac:default-jdk-headless; do
    program=${pair%:*} package=${pair#*:}
    has "$program" && continue
    say "Installing $package, to test the listings with $program"
    if ! from_system "$package" || ! has "$program"; then
      fail "$program is needed to test the listings: install it (on Debian, the package $package)."
    fi
  done
}

# Sets CHROMIUM to a browser that Playwright can drive; empty means Playwright's own.
need_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if [ -n "$name" ] && has "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  say "Installing Chromium"
  if from_system chromium && has chromium; then
    need_chromium
  else
    playwright install chromium || fail "Install Chromium, or set CHROMIUM to its path."
  fi
}

# Sets FIREFOX to a browser, and puts geckodriver, which drives it, on the PATH.
need_firefox() {
  local name found=
  for name in "${FIREFOX:-}" firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox; do
    if [ -n "$name" ] && has "$name"; then
      found=$name
      break
    fi
  done
  if [ -z "$found" ]; then
    say "Installing Firefox"
    from_system firefox-esr || fail "Install Firefox, or set FIREFOX to its path."
    found=firefox-esr
  fi
  FIREFOX=$(command -v "$found")
  export FIREFOX
  has geckodriver && return
  say "Installing geckodriver into $TOOLS (once)"
  from_conda geckodriver geckodriver || cargo install --locked --root "$TOOLS" geckodriver
}
