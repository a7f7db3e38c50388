//! The records of a trajectory. Times are simulated seconds since the aircraft was created.

use std::collections::BTreeMap;

use a320_names::named_enum;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{DutyJudged, Landed, Meta, ThreatFaced};
use crate::scenario::Op;

/// Variables by name.
pub type Snapshot = BTreeMap<String, f64>;

/// One line of a trajectory.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Record {
    Meta(Box<Meta>),
    Setup(Setup),
    Assistant(Turn),
    ToolCall(ToolCall),
    Nudge(Nudge),
    Clock(Clock),
    Key(KeyPress),
    Failure(FailureStruck),
    Cue(Cue),
    LimitBreach(LimitBreach),
    Threat(ThreatFaced),
    Duty(DutyJudged),
    Landed(Landed),
    Retry(Retry),
    ProviderError(RunError),
    HarnessError(RunError),
    Final(Box<Final>),
}

impl Record {
    /// The record as one line of JSON, with its newline.
    pub fn to_line(&self) -> String {
        // Every key is a string, so serializing cannot fail.
        let mut line = serde_json::to_string(self).unwrap_or_default();
        line.push('\n');
        line
    }

    /// The simulated times at which it began and ended. A note has none.
    pub fn span_s(&self) -> Option<(f64, f64)> {
        let instant_s = match self {
            Self::ToolCall(call) => return Some((call.sim_time_before, call.sim_time_after)),
            Self::Clock(clock) => return Some((clock.sim_time_before, clock.sim_time_after)),
            Self::Setup(setup) => setup.sim_time,
            Self::Failure(failure) => failure.sim_time,
            Self::Cue(cue) => cue.sim_time,
            Self::LimitBreach(breach) => breach.sim_time,
            Self::Threat(threat) => threat.sim_time,
            Self::Duty(duty) => duty.sim_time,
            Self::Landed(landed) => landed.sim_time,
            Self::Final(last) => last.sim_time,
            Self::Meta(_)
            | Self::Assistant(_)
            | Self::Nudge(_)
            | Self::Key(_)
            | Self::Retry(_)
            | Self::ProviderError(_)
            | Self::HarnessError(_) => return None,
        };
        Some((instant_s, instant_s))
    }
}

/// The text of a whole trajectory file.
pub fn to_jsonl(records: &[Record]) -> String {
    records.iter().map(Record::to_line).collect()
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

/// Another program's file may use the same name for something else, and must still be read.
fn text_or_nothing<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(Value::deserialize(deserializer)?.as_str().unwrap_or_default().to_owned())
}

/// Declares the body of a record. A field that a file leaves out takes its default.
macro_rules! bodies {
    ($($(#[$doc:meta])* pub struct $name:ident $fields:tt)+) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct $name $fields
    )+};
}

bodies! {
    /// The aircraft at hand-over.
    pub struct Setup {
        pub sim_time: f64,
        pub validity_gate: ValidityGate,
        pub active_failures: Vec<String>,
        #[serde(deserialize_with = "readings")]
        pub snapshot: Snapshot,
    }

    pub struct ValidityGate {
        pub passed: bool,
        pub ecam: Vec<String>,
        pub missing: Vec<String>,
        pub must_not_appear_present: Vec<String>,
        /// `expected_state`, as checked.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub state: Vec<StateCheck>,
        /// Why the set-up could not be finished.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub error: Option<String>,
    }

    /// One turn of the model.
    #[non_exhaustive]
    pub struct Turn {
        /// Counts the turns from 1. The episode fills it in.
        pub step: u32,
        /// What the model said besides calling tools.
        pub text: String,
        /// Its reasoning or a summary of it, as far as the provider shows it.
        #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "text_or_nothing")]
        pub reasoning: String,
        /// Why it stopped, in the provider's own words.
        pub stop_reason: String,
        /// The provider's whole reply.
        pub provider_raw: Value,
        /// `None` if the provider counted no tokens.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub usage: Option<Usage>,
    }

    /// Tokens, as the provider reported them.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Usage {
        /// Sent to the model.
        #[serde(alias = "prompt_tokens")]
        pub input_tokens: u64,
        /// Written by it.
        #[serde(alias = "completion_tokens")]
        pub output_tokens: u64,
        /// Of the input, those read from the provider's cache.
        pub cached_tokens: u64,
        /// Of the input, those written to that cache.
        #[serde(skip_serializing_if = "is_zero")]
        pub cache_write_tokens: u64,
        /// Of the output, those spent on reasoning.
        pub reasoning_tokens: u64,
    }

    pub struct ToolCall {
        pub step: u32,
        pub call_index: u32,
        pub name: String,
        /// As the agent sent them.
        pub args: Value,
        /// The tool's result, or the text of its error.
        pub result: Value,
        pub is_error: bool,
        pub sim_time_before: f64,
        pub sim_time_after: f64,
        pub wall_ms: u64,
        /// For a `set_control` that succeeded.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub command: Option<Command>,
    }

    /// What a `set_control` call meant, with all that scoring needs to judge it.
    pub struct Command {
        pub control: String,
        pub value: f64,
        /// The control's position just before the call.
        pub previous: f64,
        /// Whether the control springs back.
        pub momentary: bool,
        /// Every `var` that a `while` on this control names, read just before the call.
        #[serde(skip_serializing_if = "BTreeMap::is_empty", deserialize_with = "readings")]
        pub observed: Snapshot,
    }

    /// The reminder after a turn with no tool call.
    pub struct Nudge {
        pub step: u32,
        pub text: String,
    }

    /// Time that the page's clock ran between two commands.
    pub struct Clock {
        pub sim_time_before: f64,
        pub sim_time_after: f64,
    }

    /// An ECAM key or master light, which changes only the view.
    pub struct KeyPress {
        pub key: String,
    }

    /// A failure that struck after hand-over.
    pub struct FailureStruck {
        pub id: String,
        pub sim_time: f64,
    }

    /// The moment at which a cue first held.
    pub struct Cue {
        pub name: String,
        pub sim_time: f64,
    }

    /// The first breach of one of the scenario's limits.
    pub struct LimitBreach {
        /// Its place in `ground_truth.limits`, from 0.
        pub index: usize,
        pub sim_time: f64,
        #[serde(deserialize_with = "reading")]
        pub observed: f64,
    }

    /// A request to the provider that failed and was sent again.
    #[non_exhaustive]
    pub struct Retry {
        /// Which retry of this request it is, from 1.
        pub attempt: u32,
        /// What went wrong.
        pub error: String,
        /// How long was waited before sending it again.
        pub wait_ms: u64,
    }

    /// A fault of the provider or of the harness.
    pub struct RunError {
        pub step: u32,
        pub error: String,
    }

    /// The arguments of `report_done`.
    pub struct DonePayload {
        pub diagnosis: String,
        pub actions_summary: String,
    }

    /// The scenario's `success`, as checked at the end.
    pub struct SuccessEval {
        pub final_state: Vec<StateCheck>,
        pub ecam_clear_of: Vec<EcamCheck>,
        pub all_passed: bool,
    }

    pub struct EcamCheck {
        pub message: String,
        pub clear: bool,
    }
}

impl Retry {
    /// A retry with these fields.
    pub fn new(attempt: u32, error: impl Into<String>, wait_ms: u64) -> Self {
        Self { attempt, error: error.into(), wait_ms }
    }
}

/// One predicate, as checked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StateCheck {
    pub var: String,
    pub op: Op,
    /// The value observed, not the one wanted.
    #[serde(default, deserialize_with = "reading")]
    pub value: f64,
    pub passed: bool,
}

/// The last record of a run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Final {
    pub reason: EndReason,
    pub done_payload: Option<DonePayload>,
    /// After the run-out.
    #[serde(default)]
    pub sim_time: f64,
    #[serde(default)]
    pub tool_calls_used: u32,
    #[serde(default)]
    pub ecam: Vec<String>,
    #[serde(default)]
    pub active_failures: Vec<String>,
    #[serde(default, deserialize_with = "readings")]
    pub snapshot: Snapshot,
    #[serde(default)]
    pub success_eval: SuccessEval,
    /// When the agent stopped, before the run-out.
    pub stopped_at: Option<f64>,
    pub state_hash: Option<String>,
    /// The crash or overrun that ended the flight, in words. It may have come in the run-out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accident: Option<String>,
}

named_enum! {
    /// Why a run ended.
    #[non_exhaustive]
    pub enum EndReason as "end reason": serde {
        /// The agent called `report_done`.
        AgentDone = "agent_done",
        /// The model stopped calling tools without calling `report_done`.
        EndTurnWithoutDone = "end_turn_without_done",
        /// The agent used all its tool calls.
        BudgetToolCalls = "budget_tool_calls",
        /// The agent used all its simulated time.
        BudgetSimTime = "budget_sim_time",
        /// The aircraft crashed, or overran the runway.
        Accident = "accident",
        /// The conversation no longer fitted the model's context window.
        ContextLimit = "context_limit",
        /// The client left before the episode ended.
        ClientClosed = "client_closed",
        /// A client of `serve` left without making one call, as clients do when they only list the tools.
        NoAttempt = "no_attempt",
        /// The aircraft did not reach the state that the scenario expects at hand-over.
        InvalidScenario = "invalid_scenario",
        /// The model's provider failed.
        ProviderError = "provider_error",
        /// The benchmark itself failed.
        HarnessError = "harness_error",
    }
}

impl EndReason {
    /// Whether the end says nothing about the agent: it made no attempt, or the fault lay with the
    /// scenario, the provider or the harness.
    pub fn is_beyond_the_agent(self) -> bool {
        matches!(
            self,
            Self::NoAttempt | Self::InvalidScenario | Self::ProviderError | Self::HarnessError
        )
    }
}

impl ValidityGate {
    /// In words, each way in which the gate was missed.
    pub fn problems(&self) -> String {
        let missing = self.missing.iter().map(|title| format!("{title} is not shown"));
        let present = self.must_not_appear_present.iter().map(|title| format!("{title} is shown"));
        let failed = self.state.iter().filter(|check| !check.passed);
        let state = failed.map(|check| format!("{} is {}", check.var, check.value));
        let problems: Vec<String> =
            self.error.iter().cloned().chain(missing).chain(present).chain(state).collect();
        format!("{} (the ECAM has {:?})", problems.join("; "), self.ecam)
    }
}

/// JSON has no NaN, so a value that could not be read is written as `null`.
fn reading<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or(f64::NAN))
}

fn readings<'de, D: Deserializer<'de>>(from: D) -> Result<Snapshot, D::Error> {
    let values = BTreeMap::<String, Option<f64>>::deserialize(from)?;
    Ok(values.into_iter().map(|(name, value)| (name, value.unwrap_or(f64::NAN))).collect())
}
