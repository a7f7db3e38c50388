# shellcheck shell=bash
# Shared by ./run and ./test: finds each tool on PATH, or else installs a pinned one.

WASM_BINDGEN_VERSION=0.2.130 # must equal the crate's, in web/Cargo.toml and .ci/bindgen/Cargo.toml
WASM_PACK_VERSION=0.15.1
WASM_PACK_CONDA_VERSION=0.14.0
BINARYEN_CONDA_VERSION=121 # the oldest known to read what rustc now emits
BINARYEN_NPM_VERSION=132

# Outside the checkout, so that clones share it.
TOOLS=${A320_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/a320-bench}
export PATH="$TOOLS/bin:$PATH"

say() { printf '\n== %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# from_conda PACKAGE VERSION PROGRAM: quick where micromamba is at hand, and false where it is not.
from_conda() {
  has micromamba || return 1
  say "Installing $1 $2 into $TOOLS"
  mkdir -p "$TOOLS/bin"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "$1=$2" &&
    ln -sf "$TOOLS/$1/bin/$3" "$TOOLS/bin/$3"
}

# from_cargo CRATE VERSION [FLAG...]
from_cargo() {
  say "Compiling $1 $2 into $TOOLS (once; it takes a few minutes)"
  cargo install --root "$TOOLS" --version "$2" "${@:3}" "$1"
}

# from_debian PACKAGE...: false unless this is root on a Debian system.
from_debian() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_opt() {
  has wasm-opt && [ "$(wasm-opt --version | awk '{ print $3 }')" -ge "$BINARYEN_CONDA_VERSION" ]
}

need_wasm_opt() {
  has_wasm_opt || from_conda binaryen "$BINARYEN_CONDA_VERSION" wasm-opt || {
    has npm && say "Installing binaryen $BINARYEN_NPM_VERSION into $TOOLS" &&
      npm install --global --silent --prefix "$TOOLS" "binaryen@$BINARYEN_NPM_VERSION"
  }
}

need_wasm_target() {
  has cargo || fail "cargo is not on PATH; install Rust from https://rustup.rs"
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    say "Adding Rust's wasm32 target"
    rustup target add wasm32-unknown-unknown
  fi
}

need_wasm_tools() {
  need_wasm_target
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $WASM_BINDGEN_VERSION" ]; then
    from_cargo wasm-bindgen-cli "$WASM_BINDGEN_VERSION"
  fi
  has wasm-pack || from_conda wasm-pack "$WASM_PACK_CONDA_VERSION" wasm-pack ||
    from_cargo wasm-pack "$WASM_PACK_VERSION" --locked
  # This file, beside the program, turns off its check for updates.
  for folder in "$TOOLS/bin" "$TOOLS/wasm-pack/bin"; do
    [ ! -d "$folder" ] || touch "$folder/wasm-pack.stamp"
  done
  hash -r
}
