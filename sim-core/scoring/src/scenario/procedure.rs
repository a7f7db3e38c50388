//! The required steps, and the order among them.

use std::fmt;

use serde::Deserialize;

use super::Predicate;
use super::predicate::TOLERANCE;

/// The name under which a window runs from the start of the episode.
pub const HANDOVER: &str = "handover";

/// Steps that all come after the block before. Give `actions` or `chains`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Block {
    /// Its name: lower-case letters, digits and `_`.
    pub block: String,
    /// Whether `actions` must be done in the order written.
    #[serde(default)]
    pub ordered: bool,
    #[serde(default)]
    pub actions: Vec<Step>,
    /// Lists of steps, each in order within itself, which may be interleaved freely.
    #[serde(default)]
    pub chains: Vec<Vec<Step>>,
}

impl Block {
    /// Its steps, in the order written.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.actions.iter().chain(self.chains.iter().flatten())
    }

    /// The block as chains that may be interleaved. In an unordered block, each step is a chain of its own.
    pub fn as_chains(&self) -> Vec<&[Step]> {
        let length = if self.ordered { self.actions.len().max(1) } else { 1 };
        self.actions.chunks(length).chain(self.chains.iter().map(Vec::as_slice)).collect()
    }
}

/// One required action.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// A name for windows to run from.
    pub id: Option<String>,
    pub control: String,
    /// The position that the reference sets.
    pub value: f64,
    /// With `max` or alone: any position in this range counts too.
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// Other actions that do the step as well.
    #[serde(default, rename = "or")]
    pub alternatives: Vec<Alternative>,
    /// It counts only if all of these hold when it is commanded.
    #[serde(default, rename = "while")]
    pub conditions: Vec<Predicate>,
    /// It counts only if the control then stays there this long.
    pub hold_s: Option<f64>,
    pub window: Option<Window>,
    /// How long it may take once it has fallen due, in place of the scenario's `deadlines`.
    pub within_s: Option<f64>,
    /// Why the step is there; shown on the ScoreCard.
    pub rationale: Option<String>,
}

impl Step {
    pub fn target(&self) -> Target<'_> {
        Target { control: &self.control, value: Some(self.value), min: self.min, max: self.max }
    }

    /// Its own target, then those of its alternatives.
    pub fn targets(&self) -> impl Iterator<Item = Target<'_>> {
        std::iter::once(self.target()).chain(self.alternatives.iter().map(Alternative::target))
    }

    /// Whether it asks for this position, leaving aside conditions and timing.
    pub fn accepts(&self, control: &str, value: f64) -> bool {
        self.targets().any(|target| target.accepts(control, value))
    }

    /// The controls that can do it, each once.
    pub(crate) fn controls(&self) -> Vec<&str> {
        let mut controls: Vec<_> = self.targets().map(|target| target.control).collect();
        controls.sort_unstable();
        controls.dedup();
        controls
    }
}

/// Another way to do a step. Give `value`, or a range, or both.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Alternative {
    pub control: String,
    pub value: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

impl Alternative {
    pub fn target(&self) -> Target<'_> {
        Target { control: &self.control, value: self.value, min: self.min, max: self.max }
    }
}

/// When a step counts. Both ends are included.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Window {
    /// The id of an earlier step, the name of a cue, or `handover`.
    pub after: String,
    pub min_s: Option<f64>,
    pub max_s: Option<f64>,
}

/// How long a step may take once it has fallen due.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Deadlines {
    /// For the first step after a failure, for a call and for the decision.
    pub first_s: f64,
    /// For every other step.
    pub next_s: f64,
}

/// The name under which a command records how long the `while` of step number `index` has held.
pub fn condition_age_key(index: usize) -> String {
    format!("HELD_S:{index}")
}

/// A control, and the positions of it that an action means.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Target<'a> {
    pub control: &'a str,
    pub value: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

impl Target<'_> {
    pub fn accepts(&self, control: &str, value: f64) -> bool {
        let exact = || self.value.is_some_and(|wanted| (wanted - value).abs() <= TOLERANCE);
        let in_range = || {
            (self.min.is_some() || self.max.is_some())
                && self.min.is_none_or(|min| value >= min - TOLERANCE)
                && self.max.is_none_or(|max| value <= max + TOLERANCE)
        };
        self.control == control && (exact() || in_range())
    }
}

impl fmt::Display for Target<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (Some(min), Some(max)) => write!(f, "{} {min} to {max}", self.control),
            (Some(min), None) => write!(f, "{} >= {min}", self.control),
            (None, Some(max)) => write!(f, "{} <= {max}", self.control),
            (None, None) => write!(f, "{} = {}", self.control, self.value.unwrap_or_default()),
        }
    }
}

/// Groups the indices of `chains` so that no two groups share a control.
/// No command can then count in two groups, so each group can be paired on its own.
pub(crate) fn groups_sharing_controls(chains: &[&[Step]]) -> Vec<Vec<usize>> {
    let mut groups: Vec<(Vec<usize>, Vec<&str>)> = Vec::new();
    for (index, chain) in chains.iter().enumerate() {
        let mut members = vec![index];
        let mut controls: Vec<_> = chain.iter().flat_map(Step::controls).collect();
        let shares = |(_, theirs): &mut (_, Vec<&str>)| theirs.iter().any(|c| controls.contains(c));
        for (other_members, other_controls) in groups.extract_if(.., shares).collect::<Vec<_>>() {
            members.extend(other_members);
            controls.extend(other_controls);
        }
        members.sort_unstable();
        groups.push((members, controls));
    }
    groups.into_iter().map(|(members, _)| members).collect()
}
