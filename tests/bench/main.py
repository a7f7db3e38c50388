"""Prints the speed figures as a Markdown table, each peer measured in the same run.

`./test bench` builds what this needs, and runs it. The arguments name the sections to run: by default, all.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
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


def results(bench: str, scratch: Path, count: int) -> Path:
    """A folder of this many runs, made when it is first asked for."""
    flown, folder = scratch / "flown", scratch / "results" / str(count)
    if not flown.exists():
        native.fly_suite(bench, 10, flown)
    if not folder.exists():
        native.copy_as_other_models(native.trajectories(flown), folder, count)
    return folder


def sections(programs: Path, scratch: Path) -> dict[str, Callable[[], None]]:
    bench = str(programs / "a320-bench")
    few, many = native.FILES, 10 * native.FILES

    def chromium_tick_us() -> float:
        return float(in_browser("tick.js"))

    def score(count: int) -> None:
        show(native.scoring(bench, results(bench, scratch, count)))

    def drop_on_desk(count: int) -> None:
        show_from_browser("desk.js", str(results(bench, scratch, count)))

    return {
        "ticks": lambda: show(native.ticks(programs)),
        "chromium": lambda: show(native.ticks_in_chromium(programs, chromium_tick_us)),
        "episodes": lambda: show(native.episodes(programs)),
        "flight": lambda: show(native.long_flights(programs)),
        "batch": lambda: show(native.batches(bench, scratch)),
        "server": lambda: show(native.server(programs)),
        "page": lambda: show_from_browser("page.js"),
        "desk": lambda: show_from_browser("desk.js"),
        "score": lambda: score(few),
        "desk-files": lambda: drop_on_desk(few),
        "score-large": lambda: score(many),
        "desk-files-large": lambda: drop_on_desk(many),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        known = sections(Path(os.environ["A320_BIN"]), Path(scratch))
        names = sys.argv[1:] or list(known)
        if unknown := [name for name in names if name not in known]:
            sys.exit(f"there is no section {unknown[0]}; they are: {' '.join(known)}")
        show([("Work", "Measured", "Beside it"), ("---", "---", "---")])
        for name in names:
            known[name]()


if __name__ == "__main__":
    main()
