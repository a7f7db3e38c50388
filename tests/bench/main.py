"""Prints the speed figures as a Markdown table, each peer measured in the same run.

`./test bench` builds what this needs, and runs it.
"""

import os
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import native

BROWSER_SCRIPTS = Path(__file__).resolve().parent.parent / "browser" / "bench"


def show(rows: Iterable[native.Row]) -> None:
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


def main() -> None:
    programs = Path(os.environ["A320_BIN"])
    tick_us = native.tick_costs_us()
    cruise_us = tick_us["cruise_30_min"]

    show([("Work", "Measured", "Beside it"), ("---", "---", "---")])
    show(native.aircraft(tick_us))
    show(native.server(programs))
    with tempfile.TemporaryDirectory() as scratch:
        show(native.batch(programs, Path(scratch), cruise_us))
    for script in sorted(BROWSER_SCRIPTS.glob("*.js")):
        environment = {**os.environ, "NATIVE_TICK_US": str(cruise_us)}
        subprocess.run(["node", script], env=environment, check=True)


if __name__ == "__main__":
    main()
