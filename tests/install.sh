#!/usr/bin/env bash
# Installs the programs from the git repository and from the packaged crates, and checks that each
# install flies and scores the embedded suite outside the checkout. Both take what is committed.
set -euo pipefail

repository=$(cd "$(dirname "$0")/.." && pwd)
# Both installs build here, so that the dependencies are compiled once.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$repository/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Unoptimised, which is quicker to build than it is slow to fly two scenarios.
install=(cargo install --debug --locked --config profile.dev.debug=false
    --config profile.dev.package.a320-aircraft.opt-level=0)

fail() {
    echo "install test: $1" >&2
    exit 1
}

check_install() (
    bin=$scratch/$1/bin
    mkdir "$scratch/$1/elsewhere" && cd "$scratch/$1/elsewhere"
    for program in a320-mcp a320-bench a320-cli; do
        "$bin/$program" --version
    done

    "$bin/a320-cli" --start cruise <<<$'fail elec.gen.1\nrun 5\necam' >cli.txt
    grep -q 'ENG 1 GEN FAULT' cli.txt || fail "a320-cli showed no alert"
    "$bin/a320-mcp" <<<'{"jsonrpc": "2.0", "id": 1, "method": "ping"}' >mcp.txt
    grep -q '"result"' mcp.txt || fail "a320-mcp did not answer"

    shipped=$(git -C "$repository" ls-files 'scenarios/*.yaml' | wc -l)
    "$bin/a320-bench" list | awk 'NR > 1 { print $1 }' >ids.txt
    listed=$(wc -l <ids.txt)
    ((listed == shipped)) || fail "$listed of $shipped scenarios are embedded"

    "$bin/a320-bench" run --model builtin/reference \
        --scenario "$(head -n 1 ids.txt)" "$(tail -n 1 ids.txt)" >/dev/null
    "$bin/a320-bench" score runs --format json >score.json
    passes=$(grep -c '"passed": true' score.json) || true
    ((passes == 2)) || fail "the reference passed $passes of 2 scenarios"
    echo "The install from $1 holds $listed scenarios, and flies and scores them."
)

echo "Installing from git"
"${install[@]}" --root "$scratch/git" \
    --git "file://$repository" --rev "$(git -C "$repository" rev-parse HEAD)" mcp-bridge
check_install git

echo "Installing from the packaged crates"
git clone --quiet "$repository" "$scratch/clone"
rm -f "$CARGO_TARGET_DIR"/package/*.crate
# The install below is the verification, so `cargo package` need not build them as well.
(cd "$scratch/clone" && cargo package --quiet --workspace --exclude a320-python --no-verify)
libraries=(a320-names a320-aircraft a320-scoring a320-scenarios sim-core)
for crate in "${libraries[@]}" mcp-bridge; do
    mkdir "$scratch/$crate"
    tar -xzf "$CARGO_TARGET_DIR/package/$crate"-*.crate -C "$scratch/$crate" --strip-components 1 -m
done
# The crates are on no registry, so each stands in for itself. Fetching notes that in the lock file.
patches=()
for crate in "${libraries[@]}"; do
    patches+=(--config "patch.crates-io.$crate.path='$scratch/$crate'")
done
(cd "$scratch/mcp-bridge" && cargo fetch --quiet "${patches[@]}")
"${install[@]}" --root "$scratch/crates" --path "$scratch/mcp-bridge" "${patches[@]}"
check_install crates
