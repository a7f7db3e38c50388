"""Lists of tool calls, as sim-core/examples/fly_calls.rs takes them."""

import json
from typing import Any, TypedDict

from a320_bench import Episode

Call = tuple[str, Any]


class Plan(TypedDict):
    scenario: str
    seed: int
    calls: list[Call]


def calls_of(agent: str, episode: Episode) -> list[Call]:
    """What a built-in agent does from here. The episode itself is left as it is."""
    flown = episode.copy()
    flown.fly(agent)
    lines = flown.to_jsonl().removeprefix(episode.to_jsonl()).splitlines()
    records = (json.loads(line, parse_float=_as_javascript_has_it) for line in lines)
    return [(record["name"], record["args"]) for record in records if record["type"] == "tool_call"]


def plan_of(agent: str, scenario: str, seed: int) -> Plan:
    return {"scenario": scenario, "seed": seed, "calls": calls_of(agent, Episode(scenario, seed))}


def _as_javascript_has_it(text: str) -> float:
    """Arguments are recorded as they were sent, and JavaScript cannot send 1.0 for 1."""
    number = float(text)
    return int(number) if number.is_integer() else number
