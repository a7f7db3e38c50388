#!/usr/bin/env bash
# wheel.sh FOLDER: packs the Python module that cargo has built in FOLDER, such as target/debug, with the package's
# source. The wheel goes to FOLDER/wheel, and its unpacked tree, which works on PYTHONPATH, to FOLDER/python.
#
# This is for tests. maturin would select other features than `cargo test` does, and so compile everything again.
set -euo pipefail
built=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

library=$built/liba320_native.so
[ -f "$library" ] || library=$built/liba320_native.dylib
sources=("$library" pyproject.toml README.md .ci/wheel.sh sim-core/python/a320_bench)
if [ -f "$built/wheel/packed" ] &&
  [ -z "$(find "${sources[@]}" -name __pycache__ -prune -o -newer "$built/wheel/packed" -print -quit)" ]; then
  exit 0
fi

rm -rf "$built/python" "$built/wheel"
mkdir "$built/python" "$built/wheel"
cp -R sim-core/python/a320_bench "$built/python/"
find "$built/python" -name __pycache__ -prune -exec rm -r {} +
strip -x -o "$built/python/a320_bench/_native.abi3.so" "$library"
maturin pep517 write-dist-info --metadata-directory "$built/python" >/dev/null
python -m wheel pack --dest-dir "$built/wheel" "$built/python" >/dev/null
touch "$built/wheel/packed"
