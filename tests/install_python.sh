#!/usr/bin/env bash
# Has pip and maturin build the Python package from the repository's URL, as it is committed, and tests that wheel
# in a new virtual environment. The development profile keeps this to a few minutes.
set -euo pipefail

repository=$(cd "$(dirname "$0")/.." && pwd)
# Cargo puts no hash in this library's name, so in a shared folder it would replace the one that ./test built.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$repository/target}/pip
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

MATURIN_PEP517_ARGS="--profile dev --locked" python -m pip wheel --quiet --no-cache-dir --wheel-dir "$scratch" \
    "git+file://$repository@$(git -C "$repository" rev-parse HEAD)"
A320_WHEEL=$(echo "$scratch"/a320_bench-*-abi3-*.whl) \
    python -m unittest discover --start-directory "$repository/tests/python" --pattern test_installed.py
