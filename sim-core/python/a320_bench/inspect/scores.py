"""The scorer and the metrics. Every figure comes from the code behind `a320-bench score`."""

import json
from typing import Any

from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState

from .. import report, score
from . import trajectories
from .sample import packed_trajectory

_BOUNDS = {"below": -1, "above": 1}
_RATINGS = {"rating": "estimate", "rating_low": "low", "rating_high": "high"}


@scorer(metrics=[])
def a320() -> Scorer:
    """The run's score, from 0 to 1, with its ScoreCard as the metadata `card`."""

    async def score_sample(state: TaskState, target: Target) -> Score:
        packed = packed_trajectory(state)
        trajectory = trajectories.unpack(packed)
        (card,) = score(trajectory)
        metadata = {"card": card, trajectories.KEY: packed}
        if card["score"] is None:
            return Score.unscored(explanation=card["reason"], metadata=metadata)
        return Score(
            value=card["score"],
            answer="passed" if card["passed"] else "failed",
            explanation=f"```\n{report(trajectory)}```",
            metadata=metadata,
        )

    return score_sample


@metric(scores="unreduced")
def drill_figures() -> Metric:
    """The mean score, the pass rate and the diagnosis rate, each with its 95% interval."""

    def figures(scores: list[SampleScore]) -> Value:
        found: dict[str, float] = {}
        for model in _report(scores, "models")[:1]:
            for name in ("score", "pass_rate", "diagnosis_rate"):
                if estimate := model["overall"][name]:
                    found[name] = estimate["mean"]
                    for end, value in (estimate["interval"] or {}).items():
                        found[f"{name}_{end}"] = value
        return found

    return figures


@metric(scores="unreduced")
def line_figures() -> Metric:
    """The rating with its 95% interval, and the pass rates.

    A `_bound` of -1 or 1 says that the figure lies below or above that level, the last one flown.
    """

    def figures(scores: list[SampleScore]) -> Value:
        found: dict[str, float] = {}
        for checks in _report(scores, "line_checks")[:1]:
            for name, key in _RATINGS.items():
                found[name] = checks["rating"][key]["level"]
                found[f"{name}_bound"] = _BOUNDS.get(checks["rating"][key].get("bound"), 0)
            found["pass_rate"] = checks["passes"] / checks["flights"]
            for level in checks["levels"]:
                found[f"pass_rate_level_{level['level']}"] = level["pass_rate"]
        return found

    return figures


def _report(scores: list[SampleScore], part: str) -> list[Any]:
    packed = ((each.score.metadata or {}).get(trajectories.KEY) for each in scores)
    runs = [trajectories.unpack(each) for each in packed if each]
    return json.loads(report(runs, "json")).get(part, []) if runs else []
