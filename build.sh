#!/usr/bin/env bash
# The one entry point. Each command sets up what it needs, and is safe to run again.
set -euo pipefail
cd "$(dirname "$0")"

USAGE="usage: ./build.sh [COMMAND]
  [--slug SLUG]       build dist/. With --site URL, its feed has absolute links
  serve [--port N]    build, then serve dist/ on 127.0.0.1
  test                lint, type-check and run the tests
  test-generators     play in Hugo and Jekyll sites, and behind nginx
  test-git-install    install the package and \`mines\` from the last commit
  test-browsers       play, copy, open files and restart in Firefox and WebKit
  bench               measure beside the peers
  pictures            take the games' preview images, and the README's pictures, anew
  package             build lib/, the content of the npm package
Building, serve, test and package take --game ID, which limits the work to that game."

fail() { echo "build.sh: $1" >&2; exit 1; }

install_packages() {
  if cmp -s "$1/package-lock.json" "$1/node_modules/.installed"; then return; fi
  npm ci --prefix "$1" --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error >&2
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

set_up() {
  command -v cargo >/dev/null || fail "Rust is missing. Install it from https://rustup.rs"
  command -v npm >/dev/null || fail "Node is missing. Install Node 20.19, or 22.12 or later, with npm."
  # The tools load ES modules with require(), which came in these versions.
  node -e 'if (!process.features.require_module) process.exit(1)' ||
    fail "Node 20.19, or 22.12 or later, is needed. This is $(node --version)."
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] ||
    rustup target add wasm32-unknown-unknown ||
    fail "Rust's wasm32-unknown-unknown target is missing, and rustup could not add it."
  # npm has just installed them when it is the one that calls us.
  if [ "${npm_lifecycle_event:-}" != prepare ] || [ ! -d node_modules/tsx ]; then
    install_packages .
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}

check_format() {
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    rustup component add clippy rustfmt
  fi
  cargo fmt --all --check
  for workspace in bench/chess bench/solver bench/territory bench/town fuzz; do
    cargo fmt --check --manifest-path $workspace/Cargo.toml
  done
  biome ci --error-on-warnings
}

case "${1:-}" in
  -h | --help) echo "$USAGE"; exit ;;
  "" | -*) command=build ;;
  *) command="$1"; shift ;;
esac

case "$command" in
  build | serve | package) set_up; exec node --import tsx web/build/main.ts "$command" "$@" ;;
  test) set_up; check_format; exec node --import tsx web/build/main.ts test "$@" ;;
  test-generators | test-git-install | test-browsers | bench | pictures) set_up; tsx web/build/main.ts build ;;
  *) fail "unknown command '$command'"$'\n'"$USAGE" ;;
esac

case "$command" in
  test-generators)
    tsx tests/support/set-up.ts chromium hugo jekyll nginx
    playwright test --project=generators "$@" ;;
  test-git-install)
    tsx tests/support/set-up.ts chromium
    playwright test --project=git-install "$@" ;;
  test-browsers)
    tsx tests/support/set-up.ts firefox webkit gjs xvfb
    # One at a time, since they share a screen and its clipboard.
    xvfb-run -a playwright test --workers=1 --project=browsers "$@" ;;
  bench)
    tsx tests/support/set-up.ts chromium rust-nostr
    install_packages bench
    tsx bench/main.ts "$@" ;;
  pictures)
    tsx tests/support/set-up.ts chromium
    playwright test --project=pictures ;;
esac
