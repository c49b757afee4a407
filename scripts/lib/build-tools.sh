# shellcheck shell=bash
# Puts the wasm target, Trunk, wasm-bindgen, wasm-opt and esbuild within reach. A fitting tool on
# PATH is used as it is. A missing one goes into a user cache by the quickest way that works:
# conda-forge, then its makers' own download, then a build from source.

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"$/\1/p' Trunk.toml)
ESBUILD_VERSION=0.28.0
# wasm-bindgen's program and its crate must be the very same version.
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)

TOOLS=${MATCHWITS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/matchwits}
PATH=$TOOLS/bin:$PATH

# By convention any value turns colour off, but Trunk refuses all except `true` and `false`.
if [ -n "${NO_COLOR:-}" ]; then
  export NO_COLOR=true
else
  unset NO_COLOR
fi

trunk_fits() { trunk --version 2>/dev/null | grep -Eq '^trunk 0\.(21\.(1[4-9]|[2-9][0-9])|2[2-9])'; }
bindgen_fits() { [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$BINDGEN_VERSION" ]; }
wasm_opt_fits() { wasm-opt --version 2>/dev/null | grep -Eq 'version (11[6-9]|1[2-9][0-9])'; }
# esbuild's minor versions may change what it writes.
esbuild_fits() { [[ $(esbuild --version 2>/dev/null) == "${ESBUILD_VERSION%.*}".* ]]; }

# from_conda PROGRAM PACKAGE
from_conda() {
  local conda
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    rm -rf "$TOOLS/conda-$1"
    "$conda" create --yes --quiet --prefix "$TOOLS/conda-$1" --override-channels \
      --channel conda-forge "$2" >/dev/null || return 1
    ln -sf "$TOOLS/conda-$1/bin/$1" "$TOOLS/bin/$1"
    return
  done
  return 1
}

# from_release PROGRAM OWNER/REPOSITORY TAG/ARCHIVE
from_release() {
  local folder=$TOOLS/release-$1 program
  [ -n "$RUST_PLATFORM" ] && have curl || return 1
  rm -rf "$folder" && mkdir -p "$folder"
  curl --fail --silent --location --connect-timeout 10 --output "$folder/archive" \
    "https://github.com/$2/releases/download/$3.tar.gz" || return 1
  tar -xzf "$folder/archive" -C "$folder" || return 1
  program=$(find "$folder" -type f -name "$1" | head -n 1)
  [ -n "$program" ] && ln -sf "$program" "$TOOLS/bin/$1"
}

# from_npm PROGRAM PACKAGE
from_npm() {
  have npm || return 1
  rm -rf "$TOOLS/npm-$1"
  npm install --prefix "$TOOLS/npm-$1" --no-audit --no-fund --loglevel=error "$2" >/dev/null &&
    ln -sf "$TOOLS/npm-$1/node_modules/.bin/$1" "$TOOLS/bin/$1"
}

# from_source PROGRAM CARGO-INSTALL-ARGUMENTS...
from_source() {
  say "Building $1 from source. This takes some minutes, once."
  rm -f "$TOOLS/bin/$1"
  cargo install --quiet --debug --force --root "$TOOLS" --bin "$@"
}

# Sets the names that the makers' downloads give to this kind of machine, or none if unsupported.
name_platform() {
  local cpu
  cpu=$(uname -m)
  case $(uname -s) in
    Darwin)
      RUST_PLATFORM=${cpu/arm64/aarch64}-apple-darwin
      BINARYEN_PLATFORM=$cpu-macos
      ;;
    Linux)
      RUST_PLATFORM=$cpu-unknown-linux-musl
      BINARYEN_PLATFORM=$cpu-linux
      ;;
    *)
      RUST_PLATFORM=
      BINARYEN_PLATFORM=
      say "These scripts are made for Linux and macOS. On Windows, run them in WSL."
      ;;
  esac
}

# install_tool PROGRAM CHECK [ADVICE]: tries each of the program's ways until CHECK passes.
install_tool() {
  local way
  "$2" && return
  say "Installing $1 into $TOOLS"
  mkdir -p "$TOOLS/bin"
  for way in conda release source; do
    case $1:$way in
      trunk:conda) from_conda trunk "trunk=$TRUNK_VERSION" ;;
      trunk:release) from_release trunk trunk-rs/trunk "v$TRUNK_VERSION/trunk-$RUST_PLATFORM" ;;
      trunk:source) from_source trunk --locked "trunk@$TRUNK_VERSION" ;;
      wasm-bindgen:release) from_release wasm-bindgen wasm-bindgen/wasm-bindgen \
        "$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-$RUST_PLATFORM" ;;
      wasm-bindgen:source) from_source wasm-bindgen "wasm-bindgen-cli@$BINDGEN_VERSION" ;;
      wasm-opt:conda) from_conda wasm-opt "binaryen=$BINARYEN_VERSION" ;;
      wasm-opt:release) from_release wasm-opt WebAssembly/binaryen \
        "version_$BINARYEN_VERSION/binaryen-version_$BINARYEN_VERSION-$BINARYEN_PLATFORM" ;;
      wasm-opt:source) from_source wasm-opt wasm-opt@0.116.1 ;;
      esbuild:conda) from_conda esbuild "esbuild=$ESBUILD_VERSION" ;;
      esbuild:release) from_npm esbuild "esbuild@$ESBUILD_VERSION" ;;
      *) false ;;
    esac || continue
    hash -r
    "$2" && return
  done
  fail "Could not install $1. ${3:-Put it on PATH yourself}, then run this again."
}

need_esbuild() {
  install_tool esbuild esbuild_fits "It comes through npm or conda, and needs a network. Install
Node.js from https://nodejs.org, or put esbuild $ESBUILD_VERSION from https://esbuild.github.io on PATH"
}

need_build_tools() {
  have cargo || fail "Rust is missing. Install it from https://rustup.rs, then run this again."
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    say "Installing Rust's wasm target"
    rustup target add wasm32-unknown-unknown
  fi
  name_platform
  install_tool trunk trunk_fits
  install_tool wasm-bindgen bindgen_fits
  install_tool wasm-opt wasm_opt_fits
  TRUNK_TOOLS_WASM_OPT=version_$(wasm-opt --version | cut -d' ' -f3)
  export TRUNK_TOOLS_WASM_OPT
}
