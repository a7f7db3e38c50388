"""An A320 with something broken, the tools to handle it, and the rules that score the handling.

`Episode` flies and scores one drill or line check, and `Sim` is the bare aircraft. `Batch` writes
a results folder, which `score`, `verify`, `report`, `charts` and `compare` read.
"""

from ._native import (
    ENVIRONMENT_VERSION,
    SUITE_VERSION,
    VERSION,
    Episode,
    Scenario,
    Sim,
    line_checks,
    scenarios,
)
from .batch import Batch, Run, save
from .errors import ArgumentError, Error, ScenarioError, SimError, ToolError, TrajectoryError
from .results import charts, compare, report, score, verify
from .types import EpisodeOptions, ScoreCard, ToolSpec

__version__ = VERSION

__all__ = [
    "ENVIRONMENT_VERSION",
    "SUITE_VERSION",
    "ArgumentError",
    "Batch",
    "Episode",
    "EpisodeOptions",
    "Error",
    "Run",
    "Scenario",
    "ScenarioError",
    "ScoreCard",
    "Sim",
    "SimError",
    "ToolError",
    "ToolSpec",
    "TrajectoryError",
    "charts",
    "compare",
    "line_checks",
    "report",
    "save",
    "scenarios",
    "score",
    "verify",
]
