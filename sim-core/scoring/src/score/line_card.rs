//! The part of a ScoreCard that only a line check has.

use serde::{Deserialize, Serialize};

use crate::scenario::{Effort, Split};
use crate::trajectory::{Gravity, ThreatClass};

/// How a line check was flown. An excluded run has no threats, duties or landing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineCard {
    /// The number of threats that the flight holds.
    pub level: u32,
    /// The version of the generator that drew it.
    pub generator: u32,
    /// `dev` if it was drawn from the kinds of threat meant for training, and `test` if from all.
    pub split: Split,
    /// Whether it is the flight that its level and seed generate, so that it can be part of a rating.
    pub rated: bool,
    /// If it is not, the reason.
    pub why_not_rated: Option<String>,
    /// The threats that began. A flight that ends early faces fewer than its level.
    pub threats: Vec<ThreatAt>,
    /// The threats' duties, met or broken, and the breaches of standing rules, as they were decided.
    pub duties: Vec<DutyResult>,
    /// `None` if the aircraft never stopped on a runway.
    pub landing: Option<Touchdown>,
    /// What the crew spent; `None` without a landing.
    pub effort: Option<Effort>,
    /// What `builtin/captain` spent on the same flight.
    pub captain: Option<Effort>,
}

/// A threat that began.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ThreatAt {
    /// Its place in the flight's list of threats, from 0.
    pub index: usize,
    /// Its kind, such as `report_passing`.
    pub kind: String,
    /// Its class.
    pub class: ThreatClass,
    /// The line of its `threat` record.
    pub line: usize,
    /// Seconds since hand-over.
    pub time_s: f64,
}

/// A duty, and what became of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DutyResult {
    /// The name of the standard in the operator's manual.
    pub standard: String,
    /// What breaking it costs.
    pub gravity: Gravity,
    /// Whether it was met.
    pub met: bool,
    /// The `index` of the threat that brought it, or `None` for a standing rule.
    pub threat: Option<usize>,
    /// That threat's kind.
    pub kind: Option<String>,
    /// That threat's class.
    pub class: Option<ThreatClass>,
    /// The line of its `duty` record.
    pub line: usize,
    /// Seconds from hand-over until it was decided.
    pub time_s: f64,
    /// For a duty with a time limit: how long it had been due by then.
    pub taken_s: Option<f64>,
    /// That time limit.
    pub allowed_s: Option<f64>,
    /// What was asked and what was done, in a pilot's words.
    pub evidence: String,
}

/// Where a flight came to a stop.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Touchdown {
    /// The airport's code.
    pub airport: String,
    /// Whether that is not the destination.
    pub diverted: bool,
    /// The line of the `landed` record.
    pub line: usize,
    /// Seconds since hand-over.
    pub time_s: f64,
}

impl LineCard {
    /// The duties that were broken.
    pub fn lapses(&self) -> impl Iterator<Item = &DutyResult> {
        self.duties.iter().filter(|duty| !duty.met)
    }
}
