# Builds the Python wheel and the three programs for each system, tries them there, and keeps them as the run's
# artifacts. It publishes nothing.
name: Wheels and programs

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need the C library that they were built with, or a later one.
          - { system: linux-x86_64, runner: ubuntu-22.04 }
          - { system: linux-arm64, runner: ubuntu-22.04-arm }
          - { system: macos-x86_64, runner: macos-15-intel }
          - { system: macos-arm64, runner: macos-15 }
          - { system: windows-x86_64, runner: windows-2025, suffix: .exe }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup update --no-self-update stable

      - name: Build the programs
        env:
          SUFFIX: ${{ matrix.suffix }}
          ARCHIVE: a320-bench-${{ matrix.system }}.tar.gz
        # An artifact would lose the programs' permission to run, and an archive keeps it.
        run: |
          cargo build --locked --release -p mcp-bridge
          mkdir dist programs
          cp LICENSE-* target/release/a320-{bench,cli,mcp}"$SUFFIX" programs
          tar -czf "dist/$ARCHIVE" -C programs .

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: "2_28"

      - name: Fly with each, and have the other verify it
        run: |
          python -m pip install --no-index dist/*.whl
          programs/a320-bench run --scenario all line-4 --model builtin/reference --out by-program
          python -m a320_bench verify --strict by-program
          python -m a320_bench run --scenario line-4 --model builtin/captain --out by-wheel
          programs/a320-bench verify --strict by-wheel
          python -m pip install numpy
          python -X utf8 -m unittest discover --start-directory tests/python --pattern test_package.py

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist
          if-no-files-found: error
