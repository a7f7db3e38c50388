"""The two tasks. A sample is a scenario, and each of its epochs is flown at the next seed."""

from collections.abc import Sequence
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Metric

from .. import ENVIRONMENT_VERSION, SUITE_VERSION, ArgumentError, Episode, Scenario, line_checks
from .. import scenarios as shipped
from ..types import Conditions, EcamMode, Instructions, Kind, Profile, Split
from .crew import crew
from .sample import begin, put_away
from .scores import a320, drill_figures, line_figures


@task
def drills(
    scenarios: str | Sequence[str] | None = None,
    split: Split | None = None,
    kind: Kind | None = None,
    seed: int = 0,
    profile: Profile | None = None,
    ecam: EcamMode | None = None,
    timed_calls: bool | None = None,
    instructions: str | None = None,
    think_rate: int | None = None,
) -> Task:
    """Handle one failure of an A320.

    Args:
        scenarios: Ids or YAML files. The default is every shipped drill.
        split: Keeps only the drills of `dev` or `test`.
        kind: Keeps only the drills of one kind, such as `cascade`.
        seed: That of the first epoch.
        profile: The tools: `benchmark`, `open-book` or `cockpit`.
        ecam: `titles`, or `actions` to show the action lines too.
        timed_calls: Whether each call costs simulated time.
        instructions: `benchmark`, `minimal` or the path of a text file.
        think_rate: The output tokens for which a simulated second passes.
    """
    names = shipped(split=split, kind=kind)
    if scenarios is not None:
        names = [scenarios] if isinstance(scenarios, str) else list(scenarios)
    loaded = {name: Scenario(name) for name in names}
    if flights := [name for name, scenario in loaded.items() if scenario.level]:
        raise ArgumentError(f"{flights[0]} is a line check, so use the task a320_bench/line")
    kept = [
        name
        for name, drill in loaded.items()
        if split in (None, drill.split) and kind in (None, drill.kind)
    ]
    conditions: Conditions = {
        "profile": profile,
        "ecam_mode": ecam,
        "timed_calls": timed_calls,
        "instructions": _read(instructions),
    }
    return _task(kept, split, seed, conditions, think_rate, drill_figures())


@task
def line(
    levels: int | Sequence[int] | None = None,
    split: Split | None = None,
    seed: int = 0,
    think_rate: int | None = None,
) -> Task:
    """Fly whole flights with more and more threats, for a rating.

    Args:
        levels: How many threats the flights have. The default is the standard ladder.
        split: With `dev`, flights draw only the threats meant for training.
        seed: That of the first epoch.
        think_rate: The output tokens for which a simulated second passes.
    """
    names = line_checks()
    if levels is not None:
        given = [levels] if isinstance(levels, int | str) else levels
        names = list(dict.fromkeys(f"line-{level}" for level in given))
    return _task(names, split, seed, {}, think_rate, line_figures())


def _task(
    names: list[str],
    split: Split | None,
    seed: int,
    conditions: Conditions,
    think_rate: int | None,
    figures: Metric,
) -> Task:
    if not names:
        raise ArgumentError("no scenario is left to fly; check the scenarios, split and kind")
    if think_rate is not None and not (isinstance(think_rate, int) and think_rate > 0):
        raise ArgumentError(f"think_rate must be a whole number from 1 up, not {think_rate}")
    samples = [_sample(name, Scenario(name, split=split)) for name in names]
    # A wrong option is refused now, and not by every sample.
    Episode(names[0], seed, split=split, **conditions)
    return Task(
        dataset=samples,
        setup=begin(split, seed, conditions, think_rate),
        solver=crew(),
        cleanup=put_away,
        scorer=a320(),
        metrics=[figures],
        version=f"environment {ENVIRONMENT_VERSION}, suite {SUITE_VERSION}",
    )


def _sample(name: str, scenario: Scenario) -> Sample:
    """The input only labels the sample, since the real task depends on the seed."""
    facts = ("system", "family", "difficulty", "kind", "split", "twin", "level")
    metadata = {fact: getattr(scenario, fact) for fact in facts}
    return Sample(id=scenario.id, input=scenario.title, metadata={"scenario": name, **metadata})


def _read(instructions: str | None) -> str | Instructions | None:
    if instructions is None or not (path := Path(instructions)).is_file():
        return instructions
    return {"name": path.name, "text": path.read_text(encoding="utf-8-sig").strip()}
