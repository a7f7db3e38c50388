//! The one way to change an episode: an input says who acts, what they do, and how long it takes.

use std::time::Duration;

use a320_aircraft::Micros;
use a320_aircraft::ecam::EcamKey;
use a320_aircraft::sim::TICK;
use a320_scoring::trajectory::EndReason;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::tools::{ToolError, excerpt};

/// One thing done to an [`Episode`](crate::Episode). Given the same scenario, seed and inputs, an episode does the same.
///
/// ```
/// use std::time::Duration;
///
/// use serde_json::json;
/// use sim_core::{Ending, Episode, EpisodeOptions, Input};
///
/// let scenario = sim_core::shipped("elec-generator-a").ok_or("no such scenario")?;
/// let mut episode = Episode::new(scenario, EpisodeOptions::new("me/my-agent", 0))?;
/// let began_s = episode.sim().time_s();
///
/// episode.apply(&Input::call("read_ecam", json!({})).costing(Duration::from_secs(2)));
/// assert_eq!(episode.sim().time_s(), began_s + 2.0);
///
/// episode.apply(&Input::end(Ending::Abandoned));
/// assert_eq!(episode.score()?.score, Some(0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Input {
    /// Who acts.
    pub actor: Actor,
    /// What they do. It is done at once, and then the cost is paid.
    pub action: Action,
    /// The simulated time that passes after the action, even a refused one. It is rounded up to whole
    /// ticks of 0.2 s, and cut short where the time budget ends.
    pub cost: Duration,
}

/// Who gives an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Actor {
    /// The agent or the person who is scored. Only the crew works the aircraft.
    Crew,
    /// The program that runs the episode. Only the harness can end it without a report.
    Harness,
}

/// What an input does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Calls a tool, which spends one call of the budget.
    Call {
        /// The tool's name.
        tool: String,
        /// Its arguments, as the agent sent them.
        arguments: Value,
    },
    /// Presses a key of the ECAM, such as `CLR`. That changes only what is shown, and spends no call.
    Press(String),
    /// Does nothing but let the input's cost pass.
    Wait,
    /// Ends the episode.
    End(Ending),
}

/// Why the harness ends an episode.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// The agent went away. The run is scored, and recorded as `client_closed`.
    Abandoned,
    /// The agent went away before it did anything. The run is not scored. After any input or note, this is `Abandoned`.
    NoAttempt,
    /// The model stopped calling tools. The run is scored, and recorded as `end_turn_without_done`.
    Silence,
    /// The conversation outgrew the model's context window. The run is scored.
    ContextLimit,
    /// The model's server failed, with this message. The run is excluded, unless something dangerous was done first.
    ProviderError(String),
    /// The harness itself failed, with this message. The run is excluded.
    HarnessError(String),
}

/// What came of an input.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// What the actor is told: a tool's result, `null` for any other action, or why it was refused.
    pub reply: Result<Value, ToolError>,
    /// What happened meanwhile, in order. These give the answer away, so never show them to an agent.
    pub events: Vec<Event>,
}

/// Something that the harness saw happen. Times are simulated seconds, as [`Sim::time_s`](crate::Sim::time_s) gives them.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// One of the scenario's failures struck.
    Failure {
        /// The failure's id.
        id: String,
        /// When it struck.
        time_s: f64,
    },
    /// One of the scenario's cues held for the first time.
    Cue {
        /// The cue's name in the scenario.
        name: String,
        /// When it held.
        time_s: f64,
    },
    /// One of the scenario's limits was passed for the first time.
    LimitBreach {
        /// Its place in `ground_truth.limits`, from 0.
        index: usize,
        /// What its variable read.
        observed: f64,
        /// When it was passed.
        time_s: f64,
    },
    /// The episode ended.
    Ended(EndReason),
}

impl Input {
    /// The length of one tick, and so the least that an input can cost but nothing.
    pub const TICK: Duration = Duration::from_micros(TICK.0);

    /// The crew calls a tool. No time passes, but for what the tool itself lets pass.
    pub fn call(tool: impl Into<String>, arguments: Value) -> Self {
        Self::free(Actor::Crew, Action::Call { tool: tool.into(), arguments })
    }

    /// The crew presses a key of the ECAM.
    pub fn press(key: impl Into<String>) -> Self {
        Self::free(Actor::Crew, Action::Press(key.into()))
    }

    /// The harness runs the clock, which spends simulated time and no call.
    pub fn wait(time: Duration) -> Self {
        Self::free(Actor::Harness, Action::Wait).costing(time)
    }

    /// The harness ends the episode.
    pub fn end(ending: Ending) -> Self {
        Self::free(Actor::Harness, Action::End(ending))
    }

    /// The same input at another cost.
    #[must_use]
    pub fn costing(self, cost: Duration) -> Self {
        Self { cost, ..self }
    }

    fn free(actor: Actor, action: Action) -> Self {
        Self { actor, action, cost: Duration::ZERO }
    }

    /// Refuses an action that is not its actor's to take.
    pub(crate) fn check_actor(&self) -> Result<(), ToolError> {
        let refusal = match (self.actor, &self.action) {
            (Actor::Crew, Action::End(_)) => "the crew ends an episode with report_done",
            (Actor::Harness, Action::Call { .. } | Action::Press(_)) => {
                "only the crew works the aircraft"
            }
            _ => return Ok(()),
        };
        Err(ToolError::Refused(refusal.to_owned()))
    }

    /// The cost in whole ticks, and no more of them than it takes to use up `time_left`.
    pub(crate) fn ticks_within(&self, time_left: Micros) -> u64 {
        let cost = u64::try_from(self.cost.as_micros()).unwrap_or(u64::MAX);
        cost.min(time_left.0).div_ceil(TICK.0)
    }
}

impl Ending {
    /// The reason that the trajectory gives.
    pub fn reason(&self) -> EndReason {
        match self {
            Self::Abandoned => EndReason::ClientClosed,
            Self::NoAttempt => EndReason::NoAttempt,
            Self::Silence => EndReason::EndTurnWithoutDone,
            Self::ContextLimit => EndReason::ContextLimit,
            Self::ProviderError(_) => EndReason::ProviderError,
            Self::HarnessError(_) => EndReason::HarnessError,
        }
    }
}

/// The key that [`Action::Press`] names.
pub(crate) fn key_named(name: &str) -> Result<EcamKey, ToolError> {
    let unknown = || ToolError::Refused(format!("the ECAM has no key {}", excerpt(&name.into())));
    EcamKey::named(name).ok_or_else(unknown)
}
