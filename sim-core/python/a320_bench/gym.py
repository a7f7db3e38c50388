"""A Gymnasium environment. It needs the extra `gymnasium`.

`gymnasium.make("a320_bench.gym:A320Drills-v0")` flies the dev drills, and `A320Line-v0` the ladder
of line checks with only the threats meant for training.
"""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, get_args

from ._native import Episode, line_checks
from ._native import scenarios as drills
from ._scenarios import Scenarios, load
from .errors import ArgumentError, ScenarioError
from .types import Conditions, Gravity, Split

try:
    import gymnasium

    from ._gym_text import CHARACTERS, Observations, observation
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "a320_bench.gym needs Gymnasium: pip install gymnasium", name=error.name
    ) from error

if TYPE_CHECKING:
    from typing_extensions import Unpack

_MAX_ACTION = 1 << 12
_SEEDS = 1 << 32


class A320Env(gymnasium.Env[str, "str | Mapping[str, Any]"]):
    """One step is one tool call. The rewards of an episode always add up to its score.

    An action is `{"name": ..., "arguments": {...}}`, as a dict or as JSON text. The first
    observation is the prompt, and each later one is the tool's result or its refusal.

    `duty_reward` is paid when a duty of a line check is met, and taken when one is broken. It may
    be given for each gravity. The last step settles the difference from the score, so there is
    nothing to gain by collecting duties and then crashing.
    """

    def __init__(
        self,
        scenarios: Scenarios | None = None,
        *,
        split: Split | None = None,
        duty_reward: float | Mapping[Gravity, float] = 0.0,
        **conditions: Unpack[Conditions],
    ) -> None:
        if scenarios is None:
            scenarios = drills(split=split or "dev")
        self.scenarios = load(scenarios, split)
        if not self.scenarios:
            raise ArgumentError("an environment needs at least one scenario")
        self.observation_space = Observations()
        self.action_space = gymnasium.spaces.Text(_MAX_ACTION, min_length=0, charset=CHARACTERS)
        self._split = split
        self._conditions = conditions
        self._duty_reward = _by_gravity(duty_reward)
        self._episode: Episode | None = None
        self._duties_seen = 0
        self._paid = 0.0

    @property
    def episode(self) -> Episode:
        """The latest episode, for its score card and its trajectory."""
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("there is no episode yet; call reset")
        return self._episode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """`seed` is also the episode's. `options` may name a `scenario`; otherwise one is drawn."""
        super().reset(seed=seed)
        options = dict(options or {})
        scenario = options.pop("scenario", None)
        if options:
            raise ArgumentError(f"the only option is scenario, not {next(iter(options))!r}")
        if scenario is None:
            scenario = self.scenarios[self.np_random.integers(len(self.scenarios))]
        if seed is None:
            seed = int(self.np_random.integers(_SEEDS))
        episode = Episode(scenario, seed, split=self._split, **self._conditions)
        if episode.fault:
            raise ScenarioError(f"{episode.scenario.id} at seed {seed}: {episode.fault}")
        self._episode, self._duties_seen, self._paid = episode, 0, 0.0
        return observation(episode.prompt), {
            "instructions": episode.instructions,
            "tools": episode.tools(),
            "scenario": episode.scenario.id,
            "seed": seed,
        }

    def step(
        self, action: str | Mapping[str, Any]
    ) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """An action that is no call gets a reminder, and a second in a row ends the episode.

        A spent budget is a scored end like any other, so no episode is ever truncated.
        """
        episode = self.episode
        if episode.is_over:
            raise gymnasium.error.ResetNeeded("the episode is over; call reset")
        if call := _call_in(action):
            episode.record_turn(has_calls=True)
            text, is_error = episode.answer(*call)
        else:
            text, is_error = episode.record_turn(str(action), has_calls=False) or "", True

        duties = episode.duties(self._duties_seen)
        self._duties_seen += len(duties)
        # Vector environments cannot merge nested dicts of different shapes, so `info` has none.
        info: dict[str, Any] = {"is_error": is_error, "duties": duties}
        if episode.is_over:
            card = episode.score()
            info.update(score=card["score"], passed=card["passed"], reason=card["reason"])
            info["trajectory"] = episode.to_jsonl()
            reward = (card["score"] or 0.0) - self._paid
        else:
            reward = math.fsum(
                self._duty_reward[duty["gravity"]] * (1 if duty["met"] else -1) for duty in duties
            )
        self._paid += reward
        return observation(text), reward, episode.is_over, False, info


def _by_gravity(reward: float | Mapping[Gravity, float]) -> dict[Gravity, float]:
    gravities: tuple[Gravity, ...] = get_args(Gravity)
    given = reward if isinstance(reward, Mapping) else dict.fromkeys(gravities, reward)
    if not all(name in gravities and 0 <= size < math.inf for name, size in given.items()):
        names = ", ".join(gravities)
        raise ArgumentError(f"duty_reward must be from 0 up: a number, or one for each of {names}")
    return {name: given.get(name, 0.0) for name in gravities}


def _call_in(action: object) -> tuple[str, object] | None:
    if isinstance(action, str):
        try:
            action = json.loads(action)
        except (ValueError, RecursionError):
            return None
    elif not isinstance(action, Mapping):
        raise TypeError(f"an action must be a dict or JSON text, not {type(action).__name__}")
    if isinstance(action, Mapping) and isinstance(action.get("name"), str):
        return action["name"], action.get("arguments")
    return None


gymnasium.register("A320Drills-v0", f"{__name__}:A320Env")
gymnasium.register(
    "A320Line-v0", f"{__name__}:A320Env", kwargs={"scenarios": line_checks(), "split": "dev"}
)
