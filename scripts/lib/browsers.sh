# shellcheck shell=bash
# Finds or installs the browsers. Being on the PATH is not enough: Ubuntu puts wrappers for its snaps there.

# Usage: pick_browser KIND NAME... Prints the path of the first that the tests can start.
pick_browser() {
  local kind=$1 name path
  shift
  for name in "$@"; do
    path=$(command -v "$name") || continue
    if node tests/webdriver/try-browser.js "$kind" "$path" >&2; then
      echo "$path"
      return
    fi
  done
  return 1
}

find_chromium() {
  local path
  path=$(pick_browser chromium "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome") && export CHROMIUM=$path
}

# Sets CHROMIUM to a browser that Playwright can drive; empty means Playwright's own.
need_chromium() {
  need_node_packages
  find_chromium && return
  say "Installing Chromium"
  from_system chromium && find_chromium && return
  export CHROMIUM=
  playwright install chromium || fail "Install Chromium, or set CHROMIUM to its path."
}

find_firefox() {
  local path
  path=$(pick_browser firefox "${FIREFOX:-}" firefox firefox-esr /snap/firefox/current/usr/lib/firefox/firefox \
    /Applications/Firefox.app/Contents/MacOS/firefox) && export FIREFOX=$path
}

# Sets FIREFOX to a browser, and puts geckodriver, which drives it, on the PATH.
need_firefox() {
  if ! works geckodriver; then
    say "Installing geckodriver into $TOOLS (once)"
    from_conda geckodriver geckodriver || from_source geckodriver
  fi
  find_firefox && return
  say "Installing Firefox"
  from_system firefox-esr && find_firefox && return
  from_conda firefox firefox && find_firefox && return
  fail "No Firefox here can be driven by geckodriver. Install it from Mozilla, or set FIREFOX to its path."
}

find_webkit() {
  local path
  has WebKitWebDriver && has Xvfb || return 1
  path=$(pick_browser webkit "${WEBKIT:-}" /usr/lib/*/webkit*gtk-*/MiniBrowser /usr/lib/webkit*gtk-*/MiniBrowser \
    /usr/libexec/webkit*gtk-*/MiniBrowser) && export WEBKIT=$path
}

# Sets WEBKIT to WebKitGTK's MiniBrowser. Only Linux has one, so it may fail, and the caller goes on.
try_for_webkit() {
  find_webkit && return
  has apt-get || return 1
  say "Installing WebKit"
  from_system webkit2gtk-driver xvfb && find_webkit
}
