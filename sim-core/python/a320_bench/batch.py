"""Results folders as `a320-bench run` writes them: a manifest, and a file for each run."""

from __future__ import annotations

import copy
import json
import os
import re
import uuid
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ._native import Episode, Results, Scenario, manifest_files, run_id_prefixes
from ._scenarios import Scenarios, load_distinct
from .errors import ArgumentError, TrajectoryError
from .results import read_file
from .types import Conditions, ScoreCard, Split

if TYPE_CHECKING:
    from typing_extensions import Unpack

_SAFE_NAME = re.compile(r"\w[\w.+-]*")


@dataclass(frozen=True)
class Run:
    """One run that a batch means to make. It pickles, so another process or machine can fly it."""

    scenario: Scenario
    seed: int
    conditions: Conditions
    run_id_prefix: str

    def episode(self) -> Episode:
        """A new attempt at it, whose run id starts with the prefix."""
        return Episode(self.scenario, self.seed, **self.conditions)

    def __hash__(self) -> int:
        return hash(self.run_id_prefix)


class Batch:
    """Every scenario at every seed, flown by one agent into `folder`.

    Making one writes the manifest, against which reports find missing and repeated runs.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str],
        scenarios: Scenarios,
        seeds: Iterable[int] = (0,),
        *,
        split: Split | None = None,
        **conditions: Unpack[Conditions],
    ) -> None:
        self.folder = Path(folder)
        self.runs = _plan(load_distinct(scenarios, split), seeds, copy.deepcopy(conditions))
        planned = [(run.scenario.id, run.seed, run.run_id_prefix) for run in self.runs]
        for name, text in manifest_files(planned, conditions):
            if not (self.folder / name).exists():
                _write_whole(self.folder / name, text)

    def finished(self) -> dict[Run, ScoreCard]:
        """The runs that have a score in the folder, each with the card of its first such attempt."""
        attempts = defaultdict(list)
        for id in {run.scenario.id for run in self.runs}:
            for path in sorted((self.folder / id).glob("*-*")):
                attempts[path.name.rpartition("-")[0] + "-"].append(path)
        cards = {run: _first_scored(attempts[run.run_id_prefix]) for run in self.runs}
        return {run: card for run, card in cards.items() if card}

    def pending(self) -> list[Run]:
        """The runs that are still to fly: never begun, cut off, or excluded through a fault."""
        finished = self.finished()
        return [run for run in self.runs if run not in finished]

    def save(self, run: Episode | str) -> Path:
        """Saves an episode, or the text of its trajectory, in the folder."""
        return save(run, self.folder)


def save(run: Episode | str, folder: str | os.PathLike[str]) -> Path:
    """Writes an episode, or the text of its trajectory, to `folder/<scenario id>/<run id>.jsonl`.

    Nobody ever reads half of the file. Saving the same run again replaces it.
    """
    if isinstance(run, Episode):
        text, names = run.to_jsonl(), (run.scenario.id, run.run_id)
    else:
        text, names = run, _names_in(run)
    for name in names:
        if not _SAFE_NAME.fullmatch(name):
            raise ArgumentError(f"{name!r} cannot name a file; use letters, digits, - and _")
    path = Path(folder, names[0], f"{names[1]}.jsonl")
    _write_whole(path, text)
    return path


def _plan(scenarios: list[Scenario], seeds: Iterable[int], conditions: Conditions) -> list[Run]:
    """Seed by seed, so that a batch which stops early has still seen every scenario."""
    if not isinstance(seeds, Iterable):
        raise TypeError(f"seeds must be a list or a range, such as range({seeds!r})")
    if own := {"run_id", "started_at"} & conditions.keys():
        raise TypeError(f"each run of a batch gets its own {min(own)}")
    seeds = list(dict.fromkeys(seeds))
    if not scenarios or not seeds:
        raise ArgumentError("a batch needs at least one scenario and one seed")
    # This is the command line's order, so that the same batch has the same manifest.
    scenarios = sorted(scenarios, key=lambda scenario: (scenario.level or 0, scenario.id))
    prefixes = [run_id_prefixes(scenario, seeds, conditions) for scenario in scenarios]
    return [
        Run(scenario, int(seed), conditions, of_scenario[index])
        for index, seed in enumerate(seeds)
        for scenario, of_scenario in zip(scenarios, prefixes, strict=True)
    ]


def _first_scored(attempts: list[Path]) -> ScoreCard | None:
    """The scorer decides, so a run that broke off after a dangerous action gets no second chance."""
    results = Results(verify=False)
    for path in filter(Path.is_file, attempts):
        results.add(path.as_posix(), read_file(path))
    return next((card for card in results.cards() if card["status"] == "scored"), None)


def _names_in(trajectory: str) -> tuple[str, str]:
    if not isinstance(trajectory, str):
        raise TypeError(f"run must be an Episode or text, not {type(trajectory).__name__}")
    try:
        meta = json.loads(trajectory.partition("\n")[0])
        return str(meta["scenario"]["id"]), str(meta["run_id"])
    except (ValueError, LookupError, TypeError) as error:
        raise TrajectoryError("the text does not begin with a trajectory's meta record") from error


def _write_whole(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        staged.write_bytes(text.encode())
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)
