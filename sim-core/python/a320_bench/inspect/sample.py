"""The episode behind a sample, from its beginning until it is put away. Any solver can fly it."""

from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import anyio.to_thread
from inspect_ai.event import SampleLimitEvent
from inspect_ai.log import transcript
from inspect_ai.log._samples import sample_active
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams, ToolSource
from inspect_ai.util import store

from .. import Episode, Error, ToolSpec
from ..types import Adapter, Conditions, Split
from . import trajectories

_RUN_ID = "a320_bench:run_id"
_OWN_SOLVER = "crew"

# The settings that change what a model writes. Headers may hold keys, and are never recorded.
_SAMPLING = {
    *("temperature", "top_p", "top_k", "seed", "max_tokens", "stop_seqs", "logit_bias"),
    *("frequency_penalty", "presence_penalty", "parallel_tool_calls", "verbosity", "effort"),
    *("reasoning_effort", "reasoning_tokens", "reasoning_history", "system_message", "extra_body"),
}


@dataclass(frozen=True)
class Flight:
    episode: Episode
    think_rate: int | None


# An episode cannot go into a sample's store, which holds only what a log can.
_flights: dict[str, Flight] = {}


def current_flight() -> Flight:
    if flight := _flights.get(store().get(_RUN_ID, "")):
        return flight
    raise Error("no episode is being flown; this works only in a sample of an a320_bench task")


@solver
def begin(split: Split | None, seed: int, conditions: Conditions, think_rate: int | None) -> Solver:
    """Gives the sample the instructions, the task and the tools of its episode."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        own: Conditions = {"model": str(state.model), "adapter": _adapter(think_rate)}
        episode = await anyio.to_thread.run_sync(
            lambda: Episode(
                state.metadata["scenario"], seed + state.epoch - 1, split=split, **conditions | own
            )
        )
        _flights[episode.run_id] = Flight(episode, think_rate)
        state.store.set(_RUN_ID, episode.run_id)
        state.messages = [
            ChatMessageSystem(content=episode.instructions),
            ChatMessageUser(content=episode.prompt),
        ]
        state.tools = await episode_tools().tools()
        return state

    return solve


def packed_trajectory(state: TaskState) -> str:
    """Ends the episode if the solver has not. When a log is scored again, the store has the run."""
    if flight := _flights.get(state.store.get(_RUN_ID, "")):
        flight.episode.end()
        return trajectories.pack(flight.episode.to_jsonl())
    if packed := state.store.get(trajectories.KEY, ""):
        return packed
    raise Error("the sample has no trajectory, so it is not of an a320_bench task")


async def put_away(state: TaskState) -> None:
    """Saves the run. Inspect calls this after the scorer, and also if there was no scoring."""
    if flight := _flights.pop(state.store.get(_RUN_ID, ""), None):
        # A limit ends a run. One that a crash or Ctrl-C broke off stays incomplete, with no score.
        if any(isinstance(event, SampleLimitEvent) for event in transcript().events):
            flight.episode.end()
        trajectory = flight.episode.to_jsonl()
        state.store.set(trajectories.KEY, trajectories.pack(trajectory))
        trajectories.save_beside_log(trajectory)


def episode_tools() -> ToolSource:
    """The tools of the sample that is being flown, for an agent such as `react`."""
    return _EpisodeTools()


class _EpisodeTools(ToolSource):
    async def tools(self) -> list[Tool]:
        episode = current_flight().episode
        return [_tool(episode, spec) for spec in episode.tools()]


def _tool(episode: Episode, spec: ToolSpec) -> Tool:
    async def execute(**kwargs: Any) -> str:
        text, is_refusal = episode.answer(spec["name"], kwargs)
        if is_refusal:
            raise ToolError(text)
        return text

    parameters = ToolParams.model_validate(spec["input_schema"])
    for name, parameter in parameters.properties.items():
        # Inspect demands one.
        parameter.description = parameter.description or name
    return ToolDef(
        execute, spec["name"], spec["description"], parameters, parallel=False, max_output=0
    ).as_tool()


def _adapter(think_rate: int | None) -> Adapter:
    sampling = get_model().config.model_dump(mode="json", include=_SAMPLING, exclude_none=True)
    # Runs are pooled only if their sampling is the same, and another solver is another agent.
    active = sample_active()
    if active and active.agent_name != _OWN_SOLVER:
        sampling["solver"] = active.agent_name
    return {
        "sampling": dict(sorted(sampling.items())) or None,
        "think_rate": think_rate,
        "library": f"inspect-ai {version('inspect-ai')}",
    }
