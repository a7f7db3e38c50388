"""Flies a policy on a Ray cluster. The nodes only fly, and the calling process writes every file."""

from __future__ import annotations

import itertools
import os
import traceback
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple

import ray
from ray.exceptions import RayError

from . import ArgumentError, Batch, Episode, Error, Run, ScoreCard
from ._claims import claim
from ._scenarios import Scenarios
from .types import Conditions, Split

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["BatchError", "Policy", "fly"]

Policy = Callable[[Episode], object]
"""Flies one episode through its tools. What it returns is ignored."""

# So many mean that the policy or the cluster is broken, not unlucky.
_MAX_FAULTS_IN_A_ROW = 5


class BatchError(Error):
    """Some runs have no score. The others are saved, and the same call flies only the rest."""


class _Attempt(NamedTuple):
    trajectory: str | None
    fault: str | None


def fly(
    policy: Policy,
    scenarios: Scenarios,
    seeds: Iterable[int],
    folder: str | os.PathLike[str],
    *,
    split: Split | None = None,
    concurrency: int = 1000,
    ray_options: Mapping[str, Any] | None = None,
    **conditions: Unpack[Conditions],
) -> list[ScoreCard]:
    """Flies each scenario at each seed, unless `folder` has that run, and returns all their cards.

    `model` must name the policy. At most `concurrency` runs are with Ray at once, each as a task
    with `ray_options`, such as `{"num_gpus": 1}`. Ray flies a run again if its node dies.
    """
    if not callable(policy):
        raise TypeError(f"policy must be a function of an episode, not {type(policy).__name__}")
    if not conditions.get("model"):
        raise ArgumentError("name the policy with model=, so that it resumes only its own runs")
    if concurrency < 1:
        raise ArgumentError(f"concurrency must be at least 1, not {concurrency}")
    # Ray would start a cluster unasked, open to the network and reporting its usage.
    if not ray.is_initialized():
        raise Error("Ray is not connected; call ray.init(...) first")
    task = ray.remote(_fly_one).options(**(ray_options or {}))
    shared_policy = ray.put(policy)
    batch = Batch(folder, scenarios, seeds, split=split, **conditions)
    with claim(batch):
        attempts = _attempts(lambda run: task.remote(shared_policy, run), batch, concurrency)
        with closing(attempts):
            faults = _save(attempts, batch)
        finished = batch.finished()
    if unscored := len(batch.runs) - len(finished):
        first = faults[0] if faults else "their files were removed"
        raise BatchError(f"{unscored} of {len(batch.runs)} runs have no score. {first}")
    return list(finished.values())


def _fly_one(policy: Policy, run: Run) -> _Attempt:
    episode = run.episode()
    try:
        policy(episode)
    except Exception as error:  # noqa: BLE001
        # Only the type goes into the file, because a message may quote a key.
        episode.end("provider_error", f"the policy raised {type(error).__name__}")
        fault: str | None = traceback.format_exc()
    else:
        episode.end()
        fault = episode.fault or "The policy ended it without an attempt."
    is_scored = episode.score()["status"] == "scored"
    return _Attempt(episode.to_jsonl(), None if is_scored else fault)


def _attempts(
    submit: Callable[[Run], ray.ObjectRef[_Attempt]], batch: Batch, concurrency: int
) -> Generator[tuple[Run, _Attempt], None, None]:
    """One attempt at each pending run, in the order in which they end."""
    waiting = iter(batch.pending())
    flying: dict[ray.ObjectRef[_Attempt], Run] = {}
    try:
        while True:
            for run in itertools.islice(waiting, concurrency - len(flying)):
                flying[submit(run)] = run
            if not flying:
                return
            (ended,), _ = ray.wait(list(flying))
            try:
                attempt = ray.get(ended)
            except RayError as error:
                attempt = _Attempt(None, str(error))
            yield flying.pop(ended), attempt
    finally:
        for task in flying:
            ray.cancel(task)


def _save(attempts: Iterable[tuple[Run, _Attempt]], batch: Batch) -> list[str]:
    """Returns what went wrong."""
    faults, in_a_row = [], 0
    for run, (trajectory, fault) in attempts:
        if trajectory:
            batch.save(trajectory)
        if fault:
            faults.append(f"{run.scenario.id} at seed {run.seed}: {fault}")
        in_a_row = in_a_row + 1 if fault else 0
        if in_a_row == _MAX_FAULTS_IN_A_ROW:
            break
    return faults
