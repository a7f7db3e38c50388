//! The part of a scenario that makes it a line check: a whole flight, judged by the examiner.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::FieldError;
use super::{Definition, Scenario, Split, canonical_json, coerce, hash_text};

/// The highest level, which is the most threats that a flight holds.
pub const MAX_LEVEL: u32 = 30;
/// The standard ladder of levels.
pub const LADDER: [u32; 8] = [1, 2, 4, 6, 9, 12, 16, 20];

/// A line check. Without `flight` it stands for every flight of its level, and the episode's seed draws one.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LineCheck {
    /// The number of threats.
    pub level: u32,
    /// The version of the generator. Flights of different versions are never rated together.
    pub generator: u32,
    /// The seed that it was drawn from. It is text, because YAML and JSON lose the last digits of a large number.
    pub seed: Option<String>,
    /// The airports, the route, the operator and the threats, as the generator wrote them.
    pub flight: Option<Value>,
    /// How `builtin/captain` flew it.
    pub captain: Option<Effort>,
    /// A digest of the whole scenario as it was generated. After an edit it no longer fits, and the flight is not rated.
    pub seal: Option<String>,
}

/// What a crew spent on a flight. These figures are reported, and are no part of the score.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Effort {
    /// The mean time from when a duty fell due until it was met, over the duties that ask for an action.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub react_s: Option<f64>,
    /// The same mean over the duties to notice something that raises no alert.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notice_s: Option<f64>,
    /// From hand-over until the aircraft stopped.
    pub flight_s: f64,
    /// The fuel used and lost in that time.
    pub fuel_kg: f64,
}

impl LineCheck {
    /// The seed that it was drawn from, if it has been drawn.
    pub fn drawn_from(&self) -> Option<u64> {
        self.seed.as_deref()?.parse().ok()
    }
}

/// The level that an id such as `line-6` names.
pub fn level_in(id: &str) -> Option<u32> {
    let level = id.strip_prefix("line-")?.parse().ok()?;
    ((1..=MAX_LEVEL).contains(&level) && id == format!("line-{level}")).then_some(level)
}

/// The seal that fits a scenario as written. Any seal that it already has is left out of the digest.
pub fn seal_of(written: &Value) -> String {
    let mut written = written.clone();
    // Loading does the same, so a seal fits whether it was made before that or after.
    coerce::normalize(&mut written);
    if let Some(Value::Object(check)) = written.get_mut("line_check") {
        check.shift_remove("seal");
    }
    hash_text(&canonical_json(&written))
}

impl Scenario {
    /// The seed that it was generated from, if it is one flight of a line check.
    pub fn drawn_from(&self) -> Option<u64> {
        self.nominal().line_check.as_ref().filter(|check| check.flight.is_some())?.drawn_from()
    }

    /// The `scenario_hash` that a run at `seed` has on its ScoreCard, by which runs are pooled. The rated flights of one
    /// level, split and generator share one. For any other scenario it is [`hash`](Self::hash).
    pub fn pool_hash(&self, seed: u64) -> String {
        match &self.nominal().line_check {
            Some(check) if check.flight.is_none() || self.why_not_rated(Some(seed)).is_none() => {
                let split = self.split().unwrap_or(Split::Test);
                hash_text(&format!("line check {} {split} {}", check.level, check.generator))
            }
            _ => self.hash().into(),
        }
    }

    /// Why a run of this scenario at `seed` is no part of a rating.
    pub(crate) fn why_not_rated(&self, seed: Option<u64>) -> Option<&'static str> {
        let drawn = self.nominal().line_check.as_ref().filter(|check| check.flight.is_some());
        let Some(check) = drawn else { return Some("the file holds no generated flight") };
        if check.seal.as_ref() != Some(&seal_of(self.written())) {
            return Some("the flight was edited after it was generated");
        }
        (seed != check.drawn_from()).then_some("it was not flown at the seed that generated it")
    }
}

/// A line check has no procedure of its own, so whatever would judge a drill is a mistake here.
pub(super) fn check(definition: &Definition, line_check: &LineCheck) -> Vec<FieldError> {
    let truth = &definition.ground_truth;
    let has_rules = !(truth.procedure.is_empty()
        && truth.forbidden_actions.is_empty()
        && truth.limits.is_empty()
        && definition.success == Default::default());
    let levels = format!("a level is from 1 to {MAX_LEVEL}");
    let rules = [
        (!(1..=MAX_LEVEL).contains(&line_check.level), "line_check.level", levels.as_str()),
        (
            line_check.flight.is_some() && line_check.drawn_from().is_none(),
            "line_check.seed",
            "a flight needs a seed, which is a whole number from 0",
        ),
        (has_rules, "ground_truth", "the examiner judges a line check, so it takes no rules"),
        (!definition.failures.is_empty(), "failures", "in a line check, only threats break things"),
    ];
    let broken = rules.into_iter().filter(|rule| rule.0);
    broken.map(|(_, path, message)| FieldError::new(path, message)).collect()
}
