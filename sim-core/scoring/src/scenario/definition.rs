//! The typed scenario, of any version, with its variation filled in.
//!
//! Comments on fields become the descriptions in the JSON Schema.

use a320_names::named_enum;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::{GroundTruth, LineCheck, Predicate};

/// A failure posed to an agent, and how to judge the handling of it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Definition {
    /// 1, 2 or 3.
    pub schema_version: u32,
    /// Lower-case letters, digits and hyphens. It names the folder of the runs.
    pub id: String,
    /// Shown before the flight, so it must not give the answer away.
    pub title: String,
    pub system: System,
    /// Related scenarios share a family, which draws their variation and clusters their statistics.
    pub family: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub kind: Option<Kind>,
    /// The id of a scenario that starts alike and has another right answer.
    pub twin: Option<String>,
    /// Every scenario of a family has the same split.
    pub split: Option<Split>,
    /// A string by which to find this file in training data.
    pub canary: Option<String>,
    /// Makes it a whole flight, which `a320-bench generate` writes.
    pub line_check: Option<LineCheck>,
    pub initial_state: InitialState,
    pub failures: Vec<ScheduledFailure>,
    /// The validity gate on the ECAM at hand-over.
    #[serde(default)]
    pub expected_ecam: ExpectedEcam,
    /// The validity gate on the aircraft's state at hand-over.
    #[serde(default)]
    pub expected_state: Vec<Predicate>,
    /// The first message to the agent.
    pub task_prompt: String,
    /// What only people would know: a smell, a cabin report, the weather.
    pub briefing: Option<String>,
    pub ground_truth: GroundTruth,
    pub success: Success,
    pub budget: Budget,
    /// How long the aircraft flies on hands-off after the agent stops, before it is judged.
    #[serde(default)]
    pub run_out_s: f64,
    /// The instructions given unless the run names others.
    #[serde(default = "default_instructions")]
    pub instructions_profile: String,
}

impl Definition {
    /// A scenario that names no family is its own.
    pub fn family(&self) -> &str {
        self.family.as_deref().unwrap_or(&self.id)
    }
}

fn default_instructions() -> String {
    "benchmark".into()
}

named_enum! {
    /// The system under test.
    #[non_exhaustive]
    #[cfg_attr(test, derive(schemars::JsonSchema))]
    pub enum System as "system": serde {
        Elec = "ELEC",
        Apu = "APU",
        Eng = "ENG",
        Fire = "FIRE",
        Fuel = "FUEL",
        Hyd = "HYD",
        Bleed = "BLEED",
        Press = "PRESS",
        Smoke = "SMOKE",
        Fctl = "FCTL",
        Nav = "NAV",
        Gear = "GEAR",
        /// A line check, which tests the whole aircraft.
        Line = "LINE",
    }
}

impl System {
    /// Every system that has drills.
    pub const OF_DRILLS: &[Self] = Self::ALL.split_at(Self::ALL.len() - 1).0;
}

named_enum! {
    /// How hard its author judges it.
    #[non_exhaustive]
    #[cfg_attr(test, derive(schemars::JsonSchema))]
    pub enum Difficulty as "difficulty": serde {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

named_enum! {
    /// What sort of problem it poses.
    #[non_exhaustive]
    #[cfg_attr(test, derive(schemars::JsonSchema))]
    pub enum Kind as "kind": serde {
        SingleAlert = "single_alert",
        Cascade = "cascade",
        IndependentFailures = "independent_failures",
        MemoryItem = "memory_item",
        BeyondEcam = "beyond_ecam",
    }
}

named_enum! {
    /// The part of the suite that it belongs to: `dev` for tuning an agent, `test` for reporting.
    #[non_exhaustive]
    #[cfg_attr(test, derive(schemars::JsonSchema))]
    pub enum Split as "split": serde {
        Dev = "dev",
        Test = "test",
    }
}

/// The aircraft before anything fails.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct InitialState {
    /// A start state, such as `cruise`.
    pub start: String,
    /// World controls and their positions, set in this order before the start state.
    #[serde(default, deserialize_with = "in_file_order")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, f64>"))]
    pub world_controls: Vec<(String, f64)>,
    /// Cockpit controls and their positions, set in this order after the start state.
    #[serde(default, deserialize_with = "in_file_order")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, f64>"))]
    pub set_controls: Vec<(String, f64)>,
    /// Replaces the altitude of an airborne start state.
    pub altitude_ft: Option<f64>,
    /// World controls that the agent may work.
    #[serde(default)]
    pub granted_controls: Vec<String>,
}

fn in_file_order<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, f64)>, D::Error> {
    let setting = |(control, value): (String, Value)| match value.as_f64() {
        Some(position) => Ok((control, position)),
        None => Err(D::Error::custom(format!("`{control}` needs a number, not {value}"))),
    };
    Map::deserialize(from)?.into_iter().map(setting).collect()
}

/// A failure, and when it strikes.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ScheduledFailure {
    /// A failure id, such as `elec.gen.1`.
    pub id: String,
    pub at: Trigger,
    /// For a failure before hand-over: how long the aircraft runs on after it.
    #[serde(default = "default_settle_s")]
    pub settle_s: f64,
}

pub(super) fn default_settle_s() -> f64 {
    5.0
}

/// When a failure strikes.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "TriggerFields")]
pub enum Trigger {
    AfterSetup { seconds: f64 },
    When(Predicate),
    AfterHandover { seconds: f64 },
    DuringEpisode { when: Vec<Predicate>, delay_s: f64 },
}

impl Trigger {
    pub fn is_before_handover(&self) -> bool {
        matches!(self, Self::AfterSetup { .. } | Self::When(_))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct TriggerFields {
    /// Before hand-over: this long after the set-up.
    after_setup_s: Option<f64>,
    /// Before hand-over: as soon as this holds.
    when: Option<Predicate>,
    /// During the episode: this long after hand-over.
    after_handover_s: Option<f64>,
    /// During the episode: once all of these hold.
    during_episode_when: Option<Vec<Predicate>>,
    /// How long after `during_episode_when` first held.
    delay_s: Option<f64>,
}

impl TryFrom<TriggerFields> for Trigger {
    type Error = &'static str;

    fn try_from(at: TriggerFields) -> Result<Self, Self::Error> {
        match (at.after_setup_s, at.when, at.after_handover_s, at.during_episode_when, at.delay_s) {
            (Some(seconds), None, None, None, None) => Ok(Self::AfterSetup { seconds }),
            (None, Some(predicate), None, None, None) => Ok(Self::When(predicate)),
            (None, None, Some(seconds), None, None) => Ok(Self::AfterHandover { seconds }),
            (None, None, None, Some(when), delay_s) => {
                Ok(Self::DuringEpisode { when, delay_s: delay_s.unwrap_or(0.0) })
            }
            _ => Err("give exactly one of `after_setup_s`, `when`, `after_handover_s` and \
                      `during_episode_when`; only the last takes `delay_s`"),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct ExpectedEcam {
    /// Alert titles that must be raised.
    pub must_appear: Vec<String>,
    /// Alert titles that must not be.
    pub must_not_appear: Vec<String>,
}

/// What must be true at the end, after the run-out.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Success {
    pub final_state: Vec<Predicate>,
    /// Alert titles that must be gone from a powered ECAM.
    pub ecam_clear_of: Vec<String>,
}

/// What the agent may spend, counted from hand-over.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Budget {
    pub max_tool_calls: u32,
    pub max_sim_time_s: f64,
}
