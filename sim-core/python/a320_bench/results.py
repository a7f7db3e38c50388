"""Scores, verdicts and reports, for runs in files, folders, archives or memory."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from ._native import MAX_FILE_BYTES, Episode, Results, is_passed_over
from .errors import TrajectoryError
from .types import ScoreCard

Source = str | bytes | os.PathLike[str] | Episode
"""The path of a file or a folder, a file's contents as text or bytes, or an episode."""

_IN_MEMORY = "trajectory"


def score(runs: Source | Iterable[Source]) -> list[ScoreCard]:
    """Scores every run. Raises `TrajectoryError`, with the file and line, if any cannot be read."""
    return _cards(_read(runs, verify=False))


def verify(runs: Source | Iterable[Source]) -> list[ScoreCard]:
    """As `score`, but also flies each run again, and gives each card its `verdict`.

    That is "verified" if every result came out the same. Otherwise `verdict_detail` may say why.
    """
    return _cards(_read(runs, verify=True))


def report(runs: Source | Iterable[Source], format: str = "table", *, verify: bool = False) -> str:
    """What `a320-bench score` prints, in any of its formats. It lists what it could not read."""
    return _read(runs, verify).render(format)


def compare(
    a: Source | Iterable[Source],
    b: Source | Iterable[Source],
    format: str = "table",
    *,
    verify: bool = False,
) -> str:
    """What `a320-bench compare` prints: the paired difference between two sets of runs."""
    return _read(a, verify).compare(_read(b, verify), format)


def _cards(results: Results) -> list[ScoreCard]:
    if faults := results.faults():
        more = f" (and {len(faults) - 1} more)" if faults[1:] else ""
        raise TrajectoryError(faults[0] + more)
    return results.cards()


def _read(runs: Source | Iterable[Source], verify: bool) -> Results:
    results = Results(verify)
    is_one = isinstance(runs, str | bytes | os.PathLike | Episode) or not isinstance(runs, Iterable)
    sources: Iterable[object] = [runs] if is_one else runs  # type: ignore[assignment]
    for source in sources:
        for name, contents in _files(source):
            results.add(name, contents)
    return results


def _files(source: object) -> Iterator[tuple[str, bytes]]:
    if isinstance(source, Episode):
        yield _IN_MEMORY, source.to_jsonl().encode()
    elif isinstance(source, bytes):
        yield _IN_MEMORY, source
    elif isinstance(source, str) and _is_contents(source):
        yield _IN_MEMORY, source.encode(errors="replace")
    elif isinstance(source, str | os.PathLike):
        path = Path(source)
        files = sorted(_files_under(path, set()), key=str) if path.is_dir() else [path]
        if not files:
            raise TrajectoryError(f"{path}: the folder holds no trajectories")
        yield from ((file.as_posix(), read_file(file)) for file in files)
    else:
        kind = type(source).__name__
        raise TypeError(f"runs must be paths, text, bytes or episodes, not {kind}")


def _is_contents(text: str) -> bool:
    return not text or "\n" in text or text.startswith('{"')


def _files_under(folder: Path, above: set[Path]) -> Iterator[Path]:
    """Follows links, but not one that leads back up."""
    if (real := folder.resolve()) in above:
        return
    for path in folder.iterdir():
        if path.is_dir() and not path.name.startswith("."):
            yield from _files_under(path, above | {real})
        elif path.is_file() and not is_passed_over(path.name):
            yield path


def read_file(path: Path) -> bytes:
    """One byte more than the limit is enough for the reader to refuse a file."""
    with path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size or MAX_FILE_BYTES
        return file.read(min(size, MAX_FILE_BYTES) + 1)
