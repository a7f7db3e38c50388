"""The argument `scenarios`, which may be one scenario or many."""

import os
from collections.abc import Iterable

from ._native import Scenario
from .errors import ArgumentError
from .types import Split

ScenarioLike = str | os.PathLike[str] | Scenario
Scenarios = ScenarioLike | Iterable[ScenarioLike]


def load(scenarios: Scenarios, split: Split | None) -> list[Scenario]:
    given = [scenarios] if isinstance(scenarios, str | os.PathLike | Scenario) else scenarios
    return [Scenario(each, split=split) for each in given]


def load_distinct(scenarios: Scenarios, split: Split | None) -> list[Scenario]:
    """Each one once, in the order given. Runs are filed by id, so two may not share one."""
    by_id: dict[str, Scenario] = {}
    for scenario in load(scenarios, split):
        if by_id.setdefault(scenario.id, scenario) != scenario:
            raise ArgumentError(f"two scenarios differ, but share the id {scenario.id}")
    return list(by_id.values())
