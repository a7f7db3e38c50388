"""Scores, verdicts and reports, for runs in files, folders, archives or memory."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import cast

from ._native import MAX_FILE_BYTES, Episode, Results
from .errors import TrajectoryError
from .types import Chart, ScoreCard

Source = str | bytes | os.PathLike[str] | Episode
"""The path of a file or a folder, a file's contents as text or bytes, or an episode."""

_IN_MEMORY = "trajectory"


def score(runs: Source | Iterable[Source]) -> list[ScoreCard]:
    """Scores every run. Raises `TrajectoryError`, with the file and line, if any cannot be read."""
    return _faultless(_read(runs, verify=False)).cards()


def verify(runs: Source | Iterable[Source]) -> list[ScoreCard]:
    """As `score`, but also flies each run again, and gives each card its `verdict`.

    That is "verified" if every result came out the same. Otherwise `verdict_detail` may say why.
    """
    return _faultless(_read(runs, verify=True)).cards()


def report(runs: Source | Iterable[Source], format: str = "table", *, verify: bool = False) -> str:
    """What `a320-bench score` prints, in any of its formats. It lists what it could not read."""
    return _read(runs, verify).render(format)


def charts(runs: Source | Iterable[Source], *, verify: bool = False) -> dict[str, Chart]:
    """The charts of the HTML report, by name. Raises `TrajectoryError` if a run cannot be read."""
    return {chart["name"]: chart for chart in _faultless(_read(runs, verify)).charts()}


def compare(
    a: Source | Iterable[Source],
    b: Source | Iterable[Source],
    format: str = "table",
    *,
    verify: bool = False,
) -> str:
    """What `a320-bench compare` prints: the paired difference between two sets of runs."""
    return _read(a, verify).compare(_read(b, verify), format)


def _faultless(results: Results) -> Results:
    if faults := results.faults():
        more = f" (and {len(faults) - 1} more)" if faults[1:] else ""
        raise TrajectoryError(faults[0] + more)
    return results


def _read(runs: Source | Iterable[Source], verify: bool) -> Results:
    results = Results(verify)
    is_many = isinstance(runs, Iterable) and not isinstance(runs, str | bytes)
    for source in cast(Iterable[Source], runs) if is_many else [runs]:
        _add(results, source)
    return results


def _add(results: Results, source: object) -> None:
    if isinstance(source, Episode):
        results.add(_IN_MEMORY, source.to_jsonl().encode())
    elif isinstance(source, bytes):
        results.add(_IN_MEMORY, source)
    elif isinstance(source, str) and _is_contents(source):
        results.add(_IN_MEMORY, source.encode(errors="replace"))
    elif isinstance(source, str | os.PathLike):
        path = Path(source)
        for file in _files_to_read(results, path) if path.is_dir() else [path]:
            results.add(file.as_posix(), read_file(file))
    else:
        kind = type(source).__name__
        raise TypeError(f"runs must be paths, text, bytes or episodes, not {kind}")


def _is_contents(text: str) -> bool:
    return not text or "\n" in text or text.startswith('{"')


def _files_to_read(results: Results, folder: Path) -> list[Path]:
    root = folder.as_posix() if folder.parts else ""
    found = (
        path for path in _walk(folder, set()) if not results.passes_over(path.as_posix(), root)
    )
    if files := sorted(filter(Path.is_file, found), key=str):
        return files
    raise TrajectoryError(f"{folder}: the folder holds no trajectories")


def _walk(folder: Path, above: set[Path]) -> Iterator[Path]:
    """Files, and hidden folders unopened. It follows links, but not one that leads back up."""
    if (real := folder.resolve()) in above:
        return
    for path in folder.iterdir():
        if path.is_dir() and not path.name.startswith("."):
            yield from _walk(path, above | {real})
        else:
            yield path


def read_file(path: Path) -> bytes:
    """One byte more than the limit is enough for the reader to refuse a file."""
    with path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size or MAX_FILE_BYTES
        return file.read(min(size, MAX_FILE_BYTES) + 1)
