"""Episodes as environments of TRL's `GRPOTrainer`, with the score as the reward.

TRL makes a tool of each public method, from its signature and docstring. Those are generated here
from the episode's own schemas, so nothing needs TRL to be installed.
"""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from . import ArgumentError, Episode, Error, Scenario, ToolError, ToolSpec
from ._scenarios import Scenarios, load_distinct
from .types import Conditions, Split

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Environment", "Training", "training"]

_TYPES = {"string": str, "number": float, "integer": int, "boolean": bool}


class Environment:
    """What all the generated classes share. TRL uses one instance for many rollouts in turn."""

    _scenarios: ClassVar[dict[str, Scenario]]
    _conditions: ClassVar[Conditions]
    _episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        """The latest rollout, for a reward function of your own or to save."""
        if self._episode is None:
            raise Error("there is no episode until reset has been called")
        return self._episode

    def reset(self, scenario: str, seed: int, **_other_columns: object) -> str:
        """Begins the episode of one row, and returns its task."""
        if scenario not in self._scenarios:
            known = ", ".join(self._scenarios)
            raise ArgumentError(f"this environment flies {known}, and not {scenario}")
        self._episode = Episode(self._scenarios[scenario], seed, **self._conditions)
        return self._episode.prompt

    def get_reward(self) -> float | None:
        """The score, from 0 to 1. A rollout that stopped early is scored as it stands."""
        self.episode.end()
        return self.episode.score()["score"]


class Training(NamedTuple):
    """The trainer's `environment_factory`, and the rows for `datasets.Dataset.from_list`."""

    environment_factory: dict[str, type[Environment]]
    rows: list[dict[str, Any]]


def training(
    scenarios: Scenarios,
    seeds: Iterable[int],
    *,
    split: Split | None = None,
    only_tools: Collection[str] | None = None,
    **conditions: Unpack[Conditions],
) -> Training:
    """A row for each scenario at each seed, and an environment for each set of tools among them.

    `only_tools` hides the others, which shortens the prompt, and may leave a drill unwinnable.
    """
    loaded = load_distinct(scenarios, split)
    seeds = list(seeds)
    if not loaded or not seeds:
        raise ArgumentError("training needs at least one scenario and one seed")
    by_tools: dict[str, type[Environment]] = {}
    rows: list[dict[str, Any]] = []
    for scenario in loaded:
        episode = Episode(scenario, seeds[0], **conditions)
        tools = _narrow(episode, only_tools)
        key = json.dumps(tools)
        if key not in by_tools:
            by_tools[key] = _environment(f"A320_{len(by_tools) + 1}", tools, conditions)
        by_tools[key]._scenarios[scenario.id] = scenario
        shared = {"environment": by_tools[key].__name__, "scenario": scenario.id}
        rows += ({**shared, "seed": seed, "prompt": _prompt(episode)} for seed in seeds)
    return Training({each.__name__: each for each in by_tools.values()}, rows)


def _prompt(episode: Episode) -> list[dict[str, str]]:
    """TRL adds what `reset` returns to the last message."""
    return [{"role": "system", "content": episode.instructions}, {"role": "user", "content": ""}]


def _narrow(episode: Episode, names: Collection[str] | None) -> list[ToolSpec]:
    tools = {tool["name"]: tool for tool in episode.tools()}
    if unknown := set(names or ()) - tools.keys():
        known = ", ".join(tools)
        raise ArgumentError(f"{episode.scenario.id} has no tool {min(unknown)}, only {known}")
    return [tool for name, tool in tools.items() if names is None or name in names]


def _environment(name: str, tools: list[ToolSpec], conditions: Conditions) -> type[Environment]:
    methods = {tool["name"]: _method(tool) for tool in tools}
    return type(name, (Environment,), {**methods, "_scenarios": {}, "_conditions": conditions})


def _method(tool: ToolSpec) -> Callable[..., str]:
    # It takes any arguments, so that the episode refuses bad ones and charges the budget for them.
    def method(self: Environment, /, **arguments: object) -> str:
        text, is_refusal = self.episode.answer(tool["name"], arguments)
        if is_refusal:
            raise ToolError(text)
        return text

    properties = tool["input_schema"].get("properties", {})
    required = tool["input_schema"].get("required", [])
    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=inspect.Parameter.empty if name in required else None,
            annotation=_hint(schema),
        )
        for name, schema in properties.items()
    ]
    lines = [f"    {name}: {each.get('description', name)}" for name, each in properties.items()]
    method.__name__ = method.__qualname__ = tool["name"]
    method.__doc__ = "\n".join([tool["description"], *(["", "Args:", *lines] if lines else [])])
    method.__annotations__ = {each.name: each.annotation for each in parameters}
    receiver = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    method.__signature__ = inspect.Signature([receiver, *parameters])  # type: ignore[attr-defined]
    return method


def _hint(schema: dict[str, Any]) -> object:
    if "enum" in schema:
        return Literal[tuple(schema["enum"])]
    if schema["type"] == "array":
        return list.__class_getitem__(_hint(schema["items"]))
    return _TYPES[schema["type"]]
