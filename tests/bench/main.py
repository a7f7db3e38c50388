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


def run_in_browser(script: str, *arguments: str) -> None:
    subprocess.run(["node", BROWSER_SCRIPTS / script, *arguments], check=True)


def main() -> None:
    programs = Path(os.environ["A320_BIN"])
    tick_us = native.tick_costs_us()
    cruise_us = tick_us["cruise_3_min"]

    show([("Work", "Measured", "Beside it"), ("---", "---", "---")])
    show(native.aircraft(tick_us))
    show(native.server(programs))
    with tempfile.TemporaryDirectory() as folder:
        bench, scratch = str(programs / "a320-bench"), Path(folder)
        show(native.flying(bench, scratch, cruise_us))
        show(native.scoring(bench, scratch / "10", scratch / "results"))
        run_in_browser("tick.js", str(cruise_us))
        run_in_browser("page.js")
        run_in_browser("desk.js", *map(str, sorted((scratch / "results").iterdir())))


if __name__ == "__main__":
    main()
