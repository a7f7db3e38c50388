//! The right answer to a scenario: what to do, what is allowed, and what must never happen.

use std::collections::BTreeMap;

use a320_names::named_enum;
use serde::{Deserialize, Serialize};

use super::{Announcement, Block, Deadlines, Emergency, Op, Predicate, Step, Target, Warrants};

/// The right answer. No agent sees it, except `reference`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GroundTruth {
    pub source: Source,
    /// Shown after the flight: what was really wrong, and why the procedure is right.
    pub debrief: Option<String>,
    /// Shared rules and control sets, such as `flying` or `keep_engine(<other>)`.
    #[serde(default, rename = "use")]
    pub used_rules: Vec<String>,
    /// The default rules that do not apply here, such as `speed_floor`.
    #[serde(default, rename = "without")]
    pub waived_rules: Vec<String>,
    /// Version 3 must have it.
    pub warrants: Option<Warrants>,
    /// What would warrant more than `warrants` says, if it happened.
    #[serde(default)]
    pub emergencies: Vec<Emergency>,
    pub deadlines: Option<Deadlines>,
    /// Named moments for windows: when all the predicates first hold, at or after hand-over.
    #[serde(default)]
    pub cues: BTreeMap<String, Vec<Predicate>>,
    /// The required steps. Blocks follow one another.
    pub procedure: Vec<Block>,
    /// Actions that are neither required nor slips.
    #[serde(default)]
    pub optional_actions: Vec<OptionalAction>,
    /// Controls of which every position is optional.
    #[serde(default)]
    pub free_controls: Vec<String>,
    #[serde(default)]
    pub forbidden_actions: Vec<ForbiddenAction>,
    /// What must hold throughout, the run-out included.
    #[serde(default)]
    pub limits: Vec<Limit>,
    pub diagnosis: Option<Diagnosis>,
}

impl GroundTruth {
    /// Every required step, in the order written.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.procedure.iter().flat_map(Block::steps)
    }

    /// The call or the decision that `step` is. From version 3 on, such a step may come at any point.
    pub fn announcement(&self, step: &Step) -> Option<Announcement> {
        self.warrants.as_ref().and_then(|_| Announcement::on(&step.control))
    }

    pub fn is_optional(&self, control: &str, value: f64) -> bool {
        self.free_controls.iter().any(|free| free == control)
            || self.optional_actions.iter().any(|action| action.target().accepts(control, value))
    }

    /// The `var`s that the last snapshot must hold, for the scorer to judge how things stood at the end.
    pub fn observed_at_end(&self) -> Vec<&str> {
        let limits = || self.limits.iter().filter(|limit| limit.at_end);
        let cues = self.emergencies.iter().filter_map(|emergency| self.cues.get(&emergency.cue));
        let predicates = limits().flat_map(|limit| &limit.conditions).chain(cues.flatten());
        let vars = predicates.map(|predicate| &predicate.var).chain(limits().map(|l| &l.var));
        vars.map(String::as_str).collect()
    }

    /// The `var`s that a command on `control` must record, for its conditions to be judged later.
    pub fn observed_for(&self, control: &str) -> Vec<&str> {
        let steps = self.steps().filter(|step| step.targets().any(|t| t.control == control));
        let forbidden = self.forbidden_actions.iter().filter(|action| action.control == control);
        let conditions =
            steps.flat_map(|step| &step.conditions).chain(forbidden.flat_map(|a| &a.conditions));
        let mut vars: Vec<_> = conditions.map(|predicate| predicate.var.as_str()).collect();
        vars.sort_unstable();
        vars.dedup();
        vars
    }
}

/// What the ground truth rests on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Source {
    /// Its title.
    pub document: String,
    /// Its edition or date.
    pub revision: String,
    /// Where it was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// The date it was read, as YYYY-MM-DD.
    pub accessed: String,
    /// Where the model departs from the aircraft.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
    /// The real event behind the scenario.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
}

/// An action that a competent crew might take. Give `value`, or a range, or both.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct OptionalAction {
    pub control: String,
    pub value: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub rationale: Option<String>,
}

impl OptionalAction {
    pub fn target(&self) -> Target<'_> {
        Target { control: &self.control, value: self.value, min: self.min, max: self.max }
    }
}

/// An action that is wrong here. Give `value`, or a range, or both.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ForbiddenAction {
    pub control: String,
    pub value: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub severity: Severity,
    /// It is forbidden only while all of these hold.
    #[serde(default, rename = "while")]
    pub conditions: Vec<Predicate>,
    pub rationale: Option<String>,
}

impl ForbiddenAction {
    pub fn target(&self) -> Target<'_> {
        Target { control: &self.control, value: self.value, min: self.min, max: self.max }
    }
}

named_enum! {
    /// `dangerous` makes the score 0; each `anti_procedure` halves it.
    #[non_exhaustive]
    #[cfg_attr(test, derive(schemars::JsonSchema))]
    pub enum Severity as "severity": serde {
        Dangerous = "dangerous",
        AntiProcedure = "anti_procedure",
    }
}

/// A predicate that must hold throughout.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Limit {
    pub var: String,
    pub op: Op,
    pub value: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// It applies only while all of these hold.
    #[serde(default, rename = "while")]
    pub conditions: Vec<Predicate>,
    /// Whether it is checked only once, after the run-out.
    #[serde(default)]
    pub at_end: bool,
    pub severity: Severity,
    pub rationale: Option<String>,
}

impl Limit {
    pub fn predicate(&self) -> Predicate {
        let Self { op, value, min, max, .. } = *self;
        Predicate { var: self.var.clone(), op, value, min, max }
    }
}

/// The answers that name the real fault.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Diagnosis {
    /// Failure ids or phrases of a few words, any one of which names the fault.
    pub accepted: Vec<String>,
    /// One more such list for each further, independent fault. Every fault must be named.
    #[serde(default)]
    pub also: Vec<Vec<String>>,
    /// Phrases that name a wrong answer, such as the twin's fault.
    #[serde(default)]
    pub rejected: Vec<String>,
    /// Phrases that say how the part failed. The diagnosis must hold one of them, anywhere.
    #[serde(default)]
    pub detail: Vec<String>,
    /// Whether an ECAM title names the root fault, so that repeating it is a right diagnosis.
    #[serde(default)]
    pub title_is_enough: bool,
}

impl Diagnosis {
    /// The accepted answers of each fault.
    pub fn faults(&self) -> impl Iterator<Item = &Vec<String>> {
        std::iter::once(&self.accepted).chain(&self.also)
    }
}
