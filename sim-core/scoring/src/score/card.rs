//! The ScoreCard: one run's score, and the reason for every part of it.

use a320_names::named_enum;
use serde::{Deserialize, Serialize};

use super::LineCard;
use crate::scenario::{Difficulty, Kind, Severity, Source, Split, System};
use crate::trajectory::{EndReason, Frontend, Usage};

/// The `reason` of a run whose file has no `final` record.
pub(super) const INCOMPLETE: &str = "incomplete";

/// One run's score, with the reasons for it. Lines are those of the trajectory file, from 1.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScoreCard {
    /// The name that the file was read under.
    pub file: String,
    /// Where the run starts, since a file can hold several.
    pub line: usize,
    /// The id that the runner gave the run.
    pub run_id: String,
    /// The scenario's id.
    pub scenario: String,
    /// Who flew, as the file has it.
    pub model: String,
    /// Whether the run has a score.
    pub status: Status,
    /// Why the run ended, or `incomplete` if the file has no `final` record.
    pub reason: String,
    /// From 0 to 1; `None` for an excluded run.
    pub score: Option<f64>,
    /// `None` for an excluded run.
    pub passed: Option<bool>,
    /// What a drill's score is made of; `None` for an excluded run and for a line check.
    pub vector: Option<Vector>,
    /// Whether the figures of a report include it. Outside a report it is always `Counted`.
    pub counted: Counted,
    /// Whether its scenario differs from the shipped one of that id. Outside a report it is always false.
    pub scenario_edited: bool,
    /// The scenario's title.
    pub title: String,
    /// The system under test.
    pub system: System,
    /// The scenario's family, or its id if it has none.
    pub family: String,
    /// `None` in version 1.
    pub difficulty: Option<Difficulty>,
    /// What sort of problem the scenario poses, if it says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// The part of the suite that the scenario belongs to, if it says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub split: Option<Split>,
    /// The id of the scenario's twin, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin: Option<String>,
    /// The hash of the scenario as written. Rated line checks have the hash of their level, split and generator.
    pub scenario_hash: String,
    /// What else must be alike for runs to be pooled.
    pub conditions: Conditions,
    /// `None` in version 1.
    pub seed: Option<u64>,
    /// When the run started.
    pub ts_utc: String,
    /// Every required step, in the order written.
    pub steps: Vec<StepResult>,
    /// The controls that were moved without need.
    pub slips: Vec<Slip>,
    /// Forbidden actions commanded, and limits breached.
    pub violations: Vec<Violation>,
    /// The success checks that did not hold at the end, in words.
    pub failed_checks: Vec<String>,
    /// `None` if the scenario has no accepted answers.
    pub diagnosis: Option<DiagnosisResult>,
    /// The duties and figures of a line check; `None` for a drill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line_check: Option<Box<LineCard>>,
    /// Reported, and no part of the score.
    pub spent: Spent,
    /// What the ground truth rests on.
    pub source: Source,
    /// What flying the run again showed, if that was done: `verified`, `incomplete`, `not_replayable`,
    /// `differs` or `too_long`. A report leaves the last two out of its figures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<String>,
    /// The reason for that verdict, such as the line at which the replay differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict_detail: Option<String>,
}

named_enum! {
    /// Whether a run has a score.
    #[non_exhaustive]
    pub enum Status as "status": serde {
        /// It has a score.
        Scored = "scored",
        /// It has none, because it ended for a reason that the agent did not cause.
        Excluded = "excluded",
    }
}

named_enum! {
    /// Whether the figures of a report include a run, and if not, why.
    #[non_exhaustive]
    pub enum Counted as "count": serde {
        /// It is included.
        Counted = "counted",
        /// It is another copy of a run that is already included.
        Duplicate = "duplicate",
        /// An earlier run of the same model and scenario has the same seed.
        Repeat = "repeat",
        /// It failed verification: its `verdict` is `differs` or `too_long`.
        Unverified = "unverified",
    }
}

named_enum! {
    /// What became of a required step.
    #[non_exhaustive]
    pub enum StepStatus as "step status": serde {
        /// It was done, in the right order.
        Done = "done",
        /// It was done, but in the wrong order.
        OutOfOrder = "out_of_order",
        /// No command counted for it.
        Missed = "missed",
        /// It was done in the right order, but after its deadline.
        Late = "late",
    }
}

/// The parts of a score, each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Vector {
    /// The share of required steps done, in any order.
    pub coverage: f64,
    /// The share done in the right order.
    pub order: f64,
    /// 1 if every success check held at the end.
    pub outcome: f64,
    /// Steps divided by steps plus slips.
    pub discipline: f64,
    /// 0 after anything dangerous; halved by each action against the procedure.
    pub safety: f64,
    /// 1 if the agent named the real fault. It is outside the score, and `None` in version 1.
    pub diagnosis: Option<f64>,
    /// 1 if no step was late, and never under a half. It is `None` before version 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub promptness: Option<f64>,
}

impl Vector {
    /// The name and value of each part, in the order in which reports show them.
    pub(super) fn named(vector: Option<Self>) -> [(&'static str, Option<f64>); 7] {
        [
            ("coverage", vector.map(|vector| vector.coverage)),
            ("order", vector.map(|vector| vector.order)),
            ("outcome", vector.map(|vector| vector.outcome)),
            ("discipline", vector.map(|vector| vector.discipline)),
            ("safety", vector.map(|vector| vector.safety)),
            ("promptness", vector.and_then(|vector| vector.promptness)),
            ("diagnosis", vector.and_then(|vector| vector.diagnosis)),
        ]
    }
}

/// What must be alike, beside the scenario and the model, for runs to be pooled.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conditions {
    /// The version of the environment that it was flown in.
    pub environment: Option<String>,
    /// `None` in version 1, as are `profile` and `ecam_mode`.
    pub frontend: Option<Frontend>,
    /// The name of a tool profile, such as `benchmark`.
    pub profile: Option<String>,
    /// The name of the instructions. If the file has their text, `#` and the start of its hash follow.
    pub instructions: String,
    /// The name of an ECAM mode, such as `titles`.
    pub ecam_mode: Option<String>,
    /// The sampling settings as JSON with sorted keys; `None` for the provider's defaults.
    pub sampling: Option<String>,
    /// Whether each call cost simulated time.
    #[serde(default)]
    pub timed_calls: bool,
    /// The output tokens for which a second of simulated time passed; `None` if writing took no time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub think_rate: Option<u32>,
    /// The number of the earlier suite that the scenario belongs to. It is set only in a report that also has runs
    /// of today's suite.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suite: Option<String>,
}

impl Conditions {
    /// Each condition's name and value, with `-` for one that the file does not record.
    pub(super) fn named(&self) -> [(&'static str, &str); 7] {
        [
            ("environment", self.environment.as_deref()),
            ("frontend", self.frontend.map(Frontend::name)),
            ("profile", self.profile.as_deref()),
            ("instructions", Some(&self.instructions)),
            ("ecam", self.ecam_mode.as_deref()),
            ("sampling", self.sampling.as_deref()),
            ("calls", self.timed_calls.then_some("timed")),
        ]
        .map(|(name, value)| (name, value.unwrap_or("-")))
    }

    /// How many conditions differ between the two.
    pub(super) fn count_differences(&self, other: &Self) -> usize {
        let named = self.named().into_iter().zip(other.named()).filter(|(a, b)| a != b);
        named.count() + usize::from(self.think_rate != other.think_rate)
    }

    /// The model's name, with whichever of these conditions tell it from `others`.
    pub(super) fn label(&self, model: &str, others: &[&Self]) -> String {
        let differs =
            |setting: &(&str, &str)| others.iter().any(|other| !other.named().contains(setting));
        let differing = self.named().into_iter().filter(differs);
        let differing = differing.chain(self.suite.as_deref().map(|suite| ("suite", suite)));
        let mut differing: Vec<_> =
            differing.map(|(name, value)| format!("{name}={value}")).collect();
        differing.extend(self.think_rate.map(|rate| format!("think_rate={rate}")));
        if differing.is_empty() {
            model.into()
        } else {
            format!("{model} ({})", differing.join(", "))
        }
    }
}

/// One required step, and what became of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StepResult {
    /// The name of the procedure's block that holds it.
    pub block: String,
    /// The control to move.
    pub control: String,
    /// Where to move it.
    pub value: f64,
    /// All that the step asks, in words: `gen_1 = 0, held 3 s`.
    pub action: String,
    /// Why the procedure asks for it.
    pub rationale: Option<String>,
    /// Whether it was done, and in order.
    pub status: StepStatus,
    /// The command that did it.
    pub command: Option<CommandAt>,
    /// For a missed step: the command that came nearest, and why it did not count.
    pub near_miss: Option<NearMiss>,
    /// For a step that was done and has a deadline: how long it took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timing: Option<Timing>,
    /// Why it is late, or why it counts as done without a command.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// How long a step took, from when it fell due.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timing {
    /// The seconds until its command.
    pub taken_s: f64,
    /// The seconds that it may take.
    pub allowed_s: f64,
}

/// A command, and where to find it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CommandAt {
    /// The line of its `tool_call` record.
    pub line: usize,
    /// Seconds since hand-over.
    pub time_s: f64,
    /// The control that was moved.
    pub control: String,
    /// Where it was moved to.
    pub value: f64,
}

/// A command that asked for a step, and did not count.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NearMiss {
    /// The command that came nearest.
    pub command: CommandAt,
    /// Why it did not count, in words.
    pub why: String,
}

/// The commands on one control that were neither required nor optional.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slip {
    /// The control that was moved.
    pub control: String,
    /// Half the commands, rounded up: putting a switch back costs nothing more.
    pub count: usize,
    /// Each of those commands.
    pub commands: Vec<CommandAt>,
}

named_enum! {
    /// The kind of rule that the agent broke.
    #[non_exhaustive]
    pub enum ViolationKind as "kind of violation": serde {
        /// The agent commanded one of the scenario's `forbidden_actions`.
        ForbiddenAction = "forbidden_action",
        /// The aircraft passed one of the scenario's `limits`.
        Limit = "limit",
        /// The aircraft crashed, or overran the runway.
        Accident = "accident",
        /// The agent made a call or a diversion that nothing warranted.
        Unwarranted = "unwarranted",
        /// The agent flew on where it had to divert.
        GoingOn = "going_on",
    }
}

/// One forbidden action, however often it was commanded, or one limit breached.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Violation {
    /// What kind of rule it is.
    pub kind: ViolationKind,
    /// Its place in the scenario's `forbidden_actions` or `limits`, from 0. For other kinds it is 0.
    pub index: usize,
    /// The action or the limit, in words.
    pub rule: String,
    /// What it costs.
    pub severity: Severity,
    /// Why it is wrong here.
    pub rationale: Option<String>,
    /// The records that show it.
    pub lines: Vec<usize>,
    /// Seconds from hand-over to the first time.
    pub time_s: f64,
}

/// The verdict on the agent's diagnosis.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DiagnosisResult {
    /// Whether it names the real fault.
    pub correct: bool,
    /// The start of what the agent reported.
    pub given: String,
    /// The reason for that verdict.
    pub why: String,
}

/// What a run used.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spent {
    /// Every call, refused or not.
    pub tool_calls: usize,
    /// The calls that were refused.
    pub tool_errors: usize,
    /// From hand-over until the agent stopped.
    pub sim_time_s: f64,
    /// `None` if no turn reported any.
    pub tokens: Option<Usage>,
    /// What those tokens cost in US dollars; `None` unless the run carries prices.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost_usd: Option<f64>,
}

impl ScoreCard {
    /// The number of slips, on all controls together.
    pub fn slip_count(&self) -> usize {
        self.slips.iter().map(|slip| slip.count).sum()
    }

    pub(super) fn is_drill(&self) -> bool {
        self.line_check.is_none()
    }

    /// Whether a client only launched the server, and made no call.
    pub(super) fn is_no_attempt(&self) -> bool {
        self.reason == EndReason::NoAttempt.name()
    }

    /// Whether the agent began the run, and it has no score.
    pub(super) fn is_excluded_attempt(&self) -> bool {
        self.status == Status::Excluded && !self.is_no_attempt()
    }

    pub(super) fn is_unverified(&self) -> bool {
        self.counted == Counted::Unverified
    }

    /// Whether it is a run of its own: neither a second copy, nor one that failed verification.
    pub(super) fn is_genuine(&self) -> bool {
        matches!(self.counted, Counted::Counted | Counted::Repeat)
    }
}
