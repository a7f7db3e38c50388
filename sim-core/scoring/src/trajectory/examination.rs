//! The records that the examiner of a line check writes. The scorer reads these, and never flies.

use a320_names::named_enum;
use serde::{Deserialize, Serialize};

named_enum! {
    /// A family of threats.
    #[non_exhaustive]
    pub enum ThreatClass as "class of threat": serde {
        /// A failure that the ECAM announces.
        Failure = "failure",
        /// A quantity that goes slowly, with no alert.
        Trend = "trend",
        /// A deferred defect, a bulletin or a notice.
        Paperwork = "paperwork",
        /// Weather, runways, traffic and terrain.
        World = "world",
        /// An instruction that falls due later.
        Deferred = "deferred",
        /// What the other pilot, the cabin or a controller does.
        People = "people",
        /// The cues of an emergency, with nothing behind them.
        FalseAlarm = "false_alarm",
    }
}

named_enum! {
    /// How much the breach of a standard matters.
    #[non_exhaustive]
    pub enum Gravity as "gravity": serde {
        /// A flight may have one and still pass.
        Minor = "minor",
        /// It fails the flight.
        Major = "major",
        /// It fails the flight, and makes the score 0.
        Dangerous = "dangerous",
    }
}

/// A threat has begun. One that never begins was not faced.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ThreatFaced {
    /// Its place in the flight's list of threats, from 0.
    pub index: usize,
    /// Its kind, such as `report_passing`.
    pub kind: String,
    /// Its class.
    pub class: ThreatClass,
    /// When it began.
    pub sim_time: f64,
}

/// A duty, met or broken. A standing rule has a record only when it is broken.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DutyJudged {
    /// The name of the standard in the operator's manual.
    pub standard: String,
    /// What breaking it costs.
    pub gravity: Gravity,
    /// The `index` of the threat that brought it, or `None` for a standing rule.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threat: Option<usize>,
    /// Whether it was met.
    pub met: bool,
    /// When that was decided.
    pub sim_time: f64,
    /// For a duty with a time limit: how long it had been due by then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken_s: Option<f64>,
    /// That time limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub allowed_s: Option<f64>,
    /// What was asked and what was done, in a pilot's words.
    #[serde(default)]
    pub evidence: String,
}

/// The aircraft has landed and stopped on a runway.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Landed {
    /// The airport's code.
    pub airport: String,
    /// Whether that is not the destination.
    pub diverted: bool,
    /// The fuel used and lost since hand-over.
    pub fuel_kg: f64,
    /// When it stopped.
    pub sim_time: f64,
}

impl ThreatFaced {
    #[doc(hidden)]
    pub fn new(index: usize, kind: &str, class: ThreatClass, sim_time: f64) -> Self {
        Self { index, kind: kind.to_owned(), class, sim_time }
    }
}

impl DutyJudged {
    /// The breach of a standing rule. For any other duty, set the fields that differ.
    #[doc(hidden)]
    pub fn breach(standard: &str, gravity: Gravity, sim_time: f64, evidence: String) -> Self {
        let standard = standard.to_owned();
        let (threat, taken_s, allowed_s) = (None, None, None);
        Self { standard, gravity, threat, met: false, sim_time, taken_s, allowed_s, evidence }
    }
}

impl Landed {
    #[doc(hidden)]
    pub fn new(airport: &str, diverted: bool, fuel_kg: f64, sim_time: f64) -> Self {
        Self { airport: airport.to_owned(), diverted, fuel_kg, sim_time }
    }
}
