"""Keeps two processes that share a folder from flying the same run, as `a320-bench run` does.

Each lists its runs in a hidden file, and holds a lock that the system frees however it dies.
"""

import sys
import uuid
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from .batch import Batch
from .errors import Error


@contextmanager
def claim(batch: Batch) -> Iterator[None]:
    """Raises if another process is flying any of the batch's runs into its folder."""
    folder = batch.folder / ".claims"
    folder.mkdir(exist_ok=True)
    own = folder / uuid.uuid4().hex
    with ExitStack() as held:
        try:
            gate = held.enter_context(_lock(folder / "gate", wait=True))
        except OSError as error:
            warnings.warn(f"cannot lock {batch.folder}, so run no other batch there: {error}")
        else:
            prefixes = [run.run_id_prefix for run in batch.runs]
            if not _taken(folder).isdisjoint(prefixes):
                raise Error(f"another process is already flying these runs into {batch.folder}")
            held.callback(_remove, own)
            held.enter_context(_lock(own.with_suffix(".lock"), wait=True))
            own.with_suffix(".runs").write_text("\n".join(prefixes) + "\n")
            gate.close()
        yield


def _taken(folder: Path) -> set[str]:
    taken: set[str] = set()
    for path in folder.glob("*.lock"):
        try:
            with _lock(path, wait=False):
                _remove(path)
        except BlockingIOError:
            try:
                taken.update(path.with_suffix(".runs").read_text().splitlines())
            except FileNotFoundError:
                pass  # Its process has just ended.
    return taken


@contextmanager
def _lock(path: Path, wait: bool) -> Iterator[IO[str]]:
    if sys.platform == "win32":
        raise OSError("Python has no flock on Windows")
    import fcntl

    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield file


def _remove(path: Path) -> None:
    for suffix in (".runs", ".lock"):
        path.with_suffix(suffix).unlink(missing_ok=True)
