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


def in_browser(script: str, *arguments: str) -> str:
    return subprocess.check_output(["node", BROWSER_SCRIPTS / script, *arguments], text=True)


def show_from_browser(script: str, *arguments: str) -> None:
    print(in_browser(script, *arguments), end="", flush=True)


def main() -> None:
    programs = Path(os.environ["A320_BIN"])
    bench = str(programs / "a320-bench")
    tick_us = native.tick_costs_us(lambda: float(in_browser("tick.js")))

    show([("Work", "Measured", "Beside it"), ("---", "---", "---")])
    show(native.aircraft(tick_us))
    show(native.server(programs))
    show_from_browser("page.js")
    show_from_browser("desk.js")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        show(native.flying(bench, scratch, tick_us["cruise_3_min"]))
        for count in (native.FILES, 10 * native.FILES):
            results = scratch / str(count)
            native.copy_as_other_models(native.trajectories(scratch / "10"), results, count)
            show(native.scoring(bench, results))
            show_from_browser("desk.js", str(results))


if __name__ == "__main__":
    main()
