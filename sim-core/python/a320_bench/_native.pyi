from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, final

from typing_extensions import Self, Unpack

from .types import (
    BudgetLeft,
    Chart,
    Difficulty,
    Duty,
    Ending,
    EpisodeOptions,
    Kind,
    Profile,
    ScoreCard,
    Split,
    StartState,
    ToolSpec,
    Usage,
)

__all__ = [
    "ENVIRONMENT_VERSION",
    "MAX_FILE_BYTES",
    "SUITE_VERSION",
    "VERSION",
    "Episode",
    "Results",
    "Scenario",
    "Sim",
    "line_checks",
    "manifest_files",
    "restore_episode",
    "restore_scenario",
    "restore_sim",
    "run_id_prefixes",
    "run_program",
    "scenarios",
]

VERSION: str
ENVIRONMENT_VERSION: str
SUITE_VERSION: str
MAX_FILE_BYTES: int

def scenarios(*, split: Split | None = None, kind: Kind | None = None) -> list[str]:
    """The ids of the shipped drills, or of those of one split or kind."""

def line_checks() -> list[str]:
    """The ids of the standard ladder of line checks, from the easiest."""

@final
class Scenario:
    """A shipped drill, a line check such as `line-6`, or a YAML file.

    With `split="dev"`, a line check draws only the threats meant for training, and a drill of the
    other split is refused.
    """

    def __new__(
        cls, scenario: str | PathLike[str] | Scenario, *, split: Split | None = None
    ) -> Self: ...
    @staticmethod
    def from_yaml(text: str, name: str = "scenario") -> Scenario: ...
    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def system(self) -> str: ...
    @property
    def family(self) -> str: ...
    @property
    def difficulty(self) -> Difficulty | None: ...
    @property
    def kind(self) -> Kind | None: ...
    @property
    def split(self) -> Split | None: ...
    @property
    def twin(self) -> str | None: ...
    @property
    def level(self) -> int | None: ...
    @property
    def hash(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Episode:
    """A scenario being flown through the agent's tools, and recorded."""

    def __new__(
        cls,
        scenario: str | PathLike[str] | Scenario,
        seed: int = 0,
        *,
        split: Split | None = None,
        **options: Unpack[EpisodeOptions],
    ) -> Self: ...
    @property
    def instructions(self) -> str:
        """The system prompt."""
    @property
    def prompt(self) -> str:
        """The first message to the agent: the task, the briefing and the budgets."""
    def tools(self) -> list[ToolSpec]: ...
    def call(self, name: str, args: object = None) -> dict[str, Any]:
        """Calls a tool with a dict or a model's JSON text. A refusal raises `ToolError`."""
    def answer(self, name: str, args: object = None) -> tuple[str, bool]:
        """As `call`, but returns the text to send a model, and whether it is a refusal."""
    def wait(self, seconds: float) -> None:
        """Lets simulated time pass, as it does while a model thinks. It spends no call."""
    def fly(self, agent: str) -> None:
        """Has a built-in agent, such as `reference` or `poller`, fly to the end."""
    def end(self, reason: Ending = "abandoned", message: str = "") -> None:
        """Ends a run that the agent did not finish. `message` is for the two errors."""
    def record_turn(
        self,
        text: str = "",
        *,
        has_calls: bool,
        reasoning: str = "",
        stop_reason: str = "",
        usage: Usage | None = None,
        raw: object = None,
    ) -> str | None:
        """Notes a turn of the model. Do this before making the turn's calls.

        After a turn with no call, send the model the reminder that is returned. A second such turn
        in a row ends the episode.
        """
    def record_retry(self, attempt: int, error: str, wait_s: float = 0.0) -> None: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def end_reason(self) -> str | None: ...
    @property
    def fault(self) -> str | None: ...
    @property
    def budget_left(self) -> BudgetLeft: ...
    @property
    def time_s(self) -> float: ...
    @property
    def scenario(self) -> Scenario: ...
    @property
    def seed(self) -> int: ...
    @property
    def profile(self) -> Profile: ...
    @property
    def timed_calls(self) -> bool: ...
    @property
    def run_id(self) -> str: ...
    def duties(self, start: int = 0) -> list[Duty]:
        """The duties of a line check met or broken so far. Never show them to the agent."""
    def score(self) -> ScoreCard:
        """Until the episode is over, the run is excluded as incomplete."""
    def to_jsonl(self) -> str: ...
    def sim(self) -> Sim:
        """A copy of the aircraft. What is done to it is no part of the episode."""
    def copy(self) -> Episode: ...
    def __copy__(self) -> Episode: ...
    def __deepcopy__(self, memo: object, /) -> Episode: ...

@final
class Sim:
    """One A320. Given the same seed and calls, it does the same on every platform, bit for bit."""

    def __new__(cls, start: StartState = "cold-dark", seed: int = 0) -> Self: ...
    def set_control(self, control: str, value: float) -> None: ...
    def advance(self, seconds: float) -> None: ...
    def read(self, variable: str) -> float: ...
    def alerts(self) -> list[str]: ...
    def inject_failure(self, id: str) -> None: ...
    def clear_failure(self, id: str) -> None: ...
    @property
    def time_s(self) -> float: ...
    def state_hash(self) -> str: ...
    def copy(self) -> Sim: ...
    def __copy__(self) -> Sim: ...
    def __deepcopy__(self, memo: object, /) -> Sim: ...

# The rest serves the package's own modules, and promises nothing.

@final
class Results:
    def __new__(cls, verify: bool) -> Self: ...
    def add(self, name: str, contents: bytes) -> None: ...
    def passes_over(self, path: str, folder: str) -> bool: ...
    def cards(self) -> list[ScoreCard]: ...
    def faults(self) -> list[str]: ...
    def render(self, format: str) -> str: ...
    def charts(self) -> list[Chart]: ...
    def compare(self, other: Results, format: str) -> str: ...

def run_id_prefixes(
    scenario: Scenario, seeds: Sequence[int], options: Mapping[str, object]
) -> list[str]: ...
def manifest_files(
    runs: Sequence[tuple[str, int, str]], options: Mapping[str, object]
) -> list[tuple[str, str]]: ...
def run_program(name: str, arguments: Sequence[str]) -> int: ...
def restore_episode(saved: bytes) -> Episode: ...
def restore_scenario(saved: bytes) -> Scenario: ...
def restore_sim(saved: bytes) -> Sim: ...
