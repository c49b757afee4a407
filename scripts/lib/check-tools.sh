# shellcheck shell=bash
# What the checks and benchmarks need beyond a build: Node, its packages and browsers.

need_node_packages() {
  have node && have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    fail "The checks need Node.js 20 or newer, with npm. Install it from https://nodejs.org."
  if ! cmp -s package-lock.json node_modules/.installed-from.json; then
    say "Installing the Node packages for the checks into node_modules/"
    npm ci --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed-from.json
  fi
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Installing rustfmt and clippy"
  rustup component add rustfmt clippy
}

# Only as root: a script has no business asking for a password.
install_with_apt() {
  [ "$(id -u)" = 0 ] && have apt-get || return 1
  say "Installing with apt: $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# A snap has a /tmp of its own, so Playwright cannot read what that browser downloads. Ubuntu's
# `chromium-browser` is a script that starts the snap.
is_snap() { [[ $1 == */snap/bin/* ]] || grep -Iq /snap/bin/ "$1"; }

find_chromium() {
  local candidate
  for candidate in chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(node -p 'require("@playwright/test").chromium.executablePath()')"; do
    CHROMIUM=$(command -v "$candidate") && [ -x "$CHROMIUM" ] && ! is_snap "$CHROMIUM" && return
  done
  return 1
}

# Sets CHROMIUM to the browser's program, unless the person has.
need_chromium() {
  if [ -n "${CHROMIUM:-}" ]; then
    CHROMIUM=$(command -v "$CHROMIUM") || fail "CHROMIUM is set, but names no program."
  elif ! find_chromium; then
    { install_with_apt chromium && find_chromium; } || {
      say "Installing Playwright's Chromium"
      npx playwright install chromium
    } || true
    find_chromium || fail "No Chromium was found, and a snap will not do. Install one (npx playwright
install chromium, or Google Chrome), or run this again with CHROMIUM=/path/to/the/browser."
  fi
  export CHROMIUM
}
