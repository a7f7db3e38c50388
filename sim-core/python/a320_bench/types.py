"""The shapes of the plain dicts that go in and come out. They are the JSON of the command line."""

from typing import Any, Literal, TypedDict

StartState = Literal["cold-dark", "apu-running", "engines-running", "climb", "cruise", "approach"]
Profile = Literal["benchmark", "open-book", "cockpit"]
EcamMode = Literal["titles", "actions"]
Split = Literal["dev", "test"]
Kind = Literal["single_alert", "cascade", "independent_failures", "memory_item", "beyond_ecam"]
Difficulty = Literal["easy", "medium", "hard"]
Gravity = Literal["minor", "major", "dangerous"]
Frontend = Literal["run", "serve", "episode_file", "page", "guided_page"]
Verdict = Literal["verified", "incomplete", "not_replayable", "too_long", "differs"]
Ending = Literal[
    "abandoned", "no_attempt", "silence", "context_limit", "provider_error", "harness_error"
]


class Instructions(TypedDict):
    """A system prompt of your own. Reports call it by its name."""

    name: str
    text: str


class _CachePrices(TypedDict, total=False):
    cached_input: float | None
    cache_write: float | None


class Prices(_CachePrices):
    """US dollars for a million tokens. The cache's prices default to that of the input."""

    input: float
    output: float


class Adapter(TypedDict, total=False):
    """Who flew, besides the model's name. Runs with different `sampling` are never pooled."""

    provider: str
    sampling: dict[str, Any] | None
    think_rate: int | None
    prices: Prices | None
    base_url: str | None
    library: str | None
    request: dict[str, Any] | None


class Conditions(TypedDict, total=False):
    """What all the runs of a batch share. `None` stands for the default."""

    model: str | None
    profile: Profile | None
    ecam_mode: EcamMode | None
    timed_calls: bool | None
    instructions: str | Instructions | None
    adapter: Adapter | None
    frontend: Frontend | None


class EpisodeOptions(Conditions, total=False):
    """The keyword arguments of `Episode`."""

    run_id: str | None
    started_at: str | None


class ToolSpec(TypedDict):
    """One tool, as an agent is told of it. `input_schema` is a JSON Schema."""

    name: str
    description: str
    input_schema: dict[str, Any]
    read_only: bool
    destructive: bool
    idempotent: bool


class Usage(TypedDict, total=False):
    """Tokens. The input includes those of the cache, and the output those of reasoning."""

    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None
    cache_write_tokens: int | None
    reasoning_tokens: int | None


class BudgetLeft(TypedDict):
    tool_calls: int
    sim_time_s: float


class _DutyExtras(TypedDict, total=False):
    threat: int
    taken_s: float
    allowed_s: float


class Duty(_DutyExtras):
    """A duty, met or broken. One without a `threat` is the breach of a standing rule."""

    standard: str
    gravity: Gravity
    met: bool
    sim_time: float
    evidence: str


class _VectorExtras(TypedDict, total=False):
    promptness: float


class Vector(_VectorExtras):
    """The parts of a drill's score, each from 0 to 1."""

    coverage: float
    order: float
    outcome: float
    discipline: float
    safety: float
    diagnosis: float | None


class LineCard(TypedDict):
    """How a line check was flown."""

    level: int
    generator: int
    split: Split
    rated: bool
    why_not_rated: str | None
    threats: list[dict[str, Any]]
    duties: list[dict[str, Any]]
    landing: dict[str, Any] | None
    effort: dict[str, float] | None
    captain: dict[str, float] | None


class Chart(TypedDict):
    """One figure. `svg` is a whole file, in which neither the title nor the caption is drawn."""

    name: str
    title: str
    caption: str
    svg: str


class _ScoreCardExtras(TypedDict, total=False):
    kind: Kind
    split: Split
    twin: str
    line_check: LineCard
    verdict: Verdict
    verdict_detail: str


class ScoreCard(_ScoreCardExtras):
    """One run's score, with the reasons for it. An excluded run has no `score` or `passed`."""

    file: str
    line: int
    run_id: str
    scenario: str
    model: str
    status: Literal["scored", "excluded"]
    reason: str
    score: float | None
    passed: bool | None
    vector: Vector | None
    counted: Literal["counted", "duplicate", "repeat", "unverified"]
    scenario_edited: bool
    title: str
    system: str
    family: str
    difficulty: Difficulty | None
    scenario_hash: str
    conditions: dict[str, Any]
    seed: int | None
    ts_utc: str
    steps: list[dict[str, Any]]
    slips: list[dict[str, Any]]
    violations: list[dict[str, Any]]
    failed_checks: list[str]
    diagnosis: dict[str, Any] | None
    spent: dict[str, Any]
    source: dict[str, Any]
