# shellcheck shell=bash
# The ways to get a program. Each fails without stopping the script, so that the next can be tried.

# Where the makers' releases are. An empty value turns these downloads off.
RELEASES=${DUNGEON_GAME_RELEASES-https://github.com}

# The makers' name for this kind of machine.
release_target() {
  case "$(uname -s) $(uname -m)" in
    "Linux x86_64") echo x86_64-unknown-linux-musl ;;
    "Linux aarch64") echo aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") echo x86_64-apple-darwin ;;
    "Darwin arm64") echo aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
}

# Gives up soon on a server that is silent or very slow.
download() {
  curl --fail --silent --show-error --location --proto-redir =https \
    --connect-timeout 5 --speed-limit 10000 --speed-time 10 --max-time 180 --output "$2" "$1"
}

sha256_of() {
  if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1
}

# Usage: unpack_release FOLDER ARCHIVE_URL CHECKSUM_URL
unpack_release() {
  local folder=$1 archive_url=$2 checksum_url=$3 published
  if ! download "$checksum_url" "$folder/checksum" || ! download "$archive_url" "$folder/archive"; then
    note "$archive_url could not be downloaded with its checksum."
    return 1
  fi
  published=$(awk '{ print $1; exit }' "$folder/checksum")
  if [ -z "$published" ] || [ "$published" != "$(sha256_of "$folder/archive")" ]; then
    note "$archive_url does not match its published checksum, so it is not used."
    return 1
  fi
  tar -xzf "$folder/archive" -C "$folder"
}

# Usage: from_release VERSION ARCHIVE CHECKSUM_SUFFIX PATH_IN_ARCHIVE
from_release() {
  local version=$1 url=$RELEASES/$2 checksum_suffix=$3 program=$4 folder status=1
  [ -n "$RELEASES" ] && has curl && mkdir -p "$TOOLS/bin" || return 1
  folder=$(mktemp -d "$TOOLS/download.XXXXXX") || return 1
  if unpack_release "$folder" "$url" "$url$checksum_suffix"; then
    if has_version "$folder/$program" "$version"; then
      mv -f "$folder/$program" "$TOOLS/bin/" && status=0
    else
      note "The program in $url does not run on this machine."
    fi
  fi
  rm -rf "$folder"
  return "$status"
}

# A shortcut for those who have micromamba: prebuilt programs take seconds, not minutes.
from_conda() {
  local program=$1 package=$2
  has micromamba &&
    micromamba create -y -q -p "$TOOLS/conda/$program" -c conda-forge "$package" >&2 &&
    works "$TOOLS/conda/$program/bin/$program" &&
    mkdir -p "$TOOLS/bin" &&
    ln -sf "$TOOLS/conda/$program/bin/$program" "$TOOLS/bin/$program"
}

# Arguments go to `cargo install`. A crate's locked dependencies can be too old for a new C compiler.
from_source() {
  cargo install --force --root "$TOOLS" --locked "$@" && return
  note "$1 did not compile with its locked dependencies. Trying newer ones."
  # Newer, but none that needs a newer Rust than this one.
  CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo install --force --root "$TOOLS" "$@"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

from_system() {
  has apt-get &&
    as_root apt-get update -qq >&2 &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q "$@" >&2
}
