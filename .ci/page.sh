# shellcheck shell=bash
# Shared by ./run and ./test: builds the page into www/pkg, either small or quickly. It needs tools.sh.

# is_built STAMP: whether the build that leaves this stamp is newer than its sources.
is_built() {
  [ -f "www/pkg/$1" ] &&
    [ -z "$(find Cargo.toml Cargo.lock sim-core scenarios web -path sim-core/python -prune -o -newer "www/pkg/$1" -print -quit)" ]
}

# stamp_page STAMP
stamp_page() {
  echo '{ "type": "module" }' >www/pkg/package.json # so that Node can import it too
  touch "www/pkg/$1"
}

# The files to publish, which the tests use too.
build_page() {
  if is_built built; then return; fi
  need_wasm_tools
  local optimise=()
  need_wasm_opt || {
    say "Neither wasm-opt nor npm is at hand, so the page will be larger than it need be"
    optimise=(--no-opt)
  }
  # build_wasm FEATURE NAME PROFILE_FLAG...
  build_wasm() {
    say "Building the $1 into www/pkg (each of the five files takes up to five minutes)"
    wasm-pack build web --target web "${@:3}" --mode no-install --no-pack --out-dir ../www/pkg \
      --out-name "$2" ${optimise[@]+"${optimise[@]}"} -- --locked --no-default-features --features "$1"
  }
  rm -f www/pkg/built*
  build_wasm home home --profile page
  build_wasm cockpit cockpit --profile page
  build_wasm full full --profile page
  build_wasm desk desk --profile page
  build_wasm library web --release
  # wasm-pack's own would hide the build from static hosts that publish through git.
  rm -f www/pkg/.gitignore
  stamp_page built
}

# One large file with every feature stands in for all the small ones, so that the core is compiled once.
build_page_quickly() {
  if is_built built || is_built built-quickly; then return; fi
  need_wasm_target
  say "Compiling the page. The first time, this takes about four minutes on two cores"
  rm -f www/pkg/built*
  cargo build --locked --quiet --manifest-path .ci/bindgen/Cargo.toml --target-dir "$TOOLS/bindgen" &
  cargo build --locked -p web --target wasm32-unknown-unknown
  wait $!
  say "Writing its JavaScript into www/pkg"
  "$TOOLS/bindgen/debug/bindgen" "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/debug/web.wasm" www/pkg
  for name in home cockpit full desk; do
    for ending in .js .d.ts _bg.wasm; do
      cp "www/pkg/web$ending" "www/pkg/$name$ending"
    done
  done
  stamp_page built-quickly
}
