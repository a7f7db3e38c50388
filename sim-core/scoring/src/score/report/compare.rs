//! Two models, or one model under two conditions, by their paired difference on shared scenarios.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::models::advantage;
use super::statistics::{DIFFERENCE_OF_RATES, Estimate, clustered, mean};
use super::{
    Aggregate, Conclusion, LineDifference, ModelSummary, Report, UnverifiedRun, line, matching,
};
use crate::score::Conditions;
use crate::trajectory::FileError;

/// Each model of one report against each model of another.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The runs of both sides that failed verification, and are in no figure.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unverified: Vec<UnverifiedRun>,
    /// Those of `comparisons` that set a model against itself, and those between models that are each on one side only.
    #[serde(default)]
    pub by_model: Vec<PairedDifference>,
    /// The same choice among `line_checks`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line_checks_by_model: Vec<LineDifference>,
    /// One for each pair of models that share a drill.
    pub comparisons: Vec<PairedDifference>,
    /// One for each pair of models that have a rating of the same split and generator.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line_checks: Vec<LineDifference>,
    /// The unreadable files of both.
    pub errors: Vec<FileError>,
}

/// A minus B, scenario by scenario.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PairedDifference {
    /// The first model.
    pub a: Side,
    /// The second model.
    pub b: Side,
    /// How many scenarios both have a score for.
    pub scenarios: usize,
    /// How many families those scenarios belong to.
    pub families: usize,
    /// A's mean score minus B's.
    pub score: Estimate,
    /// A's pass rate minus B's.
    pub pass_rate: Estimate,
    /// What those two differences show.
    #[serde(default)]
    pub conclusion: Conclusion,
    /// The results on each shared scenario.
    pub by_scenario: Vec<ScenarioDifference>,
}

/// One side of a comparison, on the shared scenarios.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Side {
    /// The name of the model or agent.
    pub model: String,
    /// The conditions that it flew under.
    pub conditions: Conditions,
    /// Its mean score.
    pub score: f64,
    /// Its mean pass rate.
    pub pass_rate: f64,
    /// Its scored runs.
    pub runs: usize,
    /// Its runs that were begun and have no score.
    pub excluded: usize,
    /// Its runs that failed verification, on any scenario, which are in no other figure.
    #[serde(default)]
    pub unverified: usize,
    /// Its scenarios that are left out, because one side has no score for them.
    pub unshared_scenarios: usize,
    /// Its launches of `serve` in which the client made no call, on any scenario.
    #[serde(default)]
    pub no_attempts: usize,
    /// For a built-in agent, a sentence on what it sees that a model does not.
    #[serde(default)]
    pub note: Option<String>,
}

/// The results of both sides on one scenario.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScenarioDifference {
    /// The scenario's id.
    pub scenario: String,
    /// Whether the scenario differs from the shipped one of that id.
    pub scenario_edited: bool,
    /// A's mean score.
    pub score_a: f64,
    /// B's mean score.
    pub score_b: f64,
    /// A's pass rate.
    pub pass_rate_a: f64,
    /// B's pass rate.
    pub pass_rate_b: f64,
}

/// The error when two sides have no scored scenario in common.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[error(
    "the two sides have no scored scenario in common (a scenario must be written the same on both, \
     and line checks must be of the same split and generator)"
)]
pub struct NothingShared;

/// Compares each model in `a` with each in `b` that shares a drill with it, or has a rating like its own.
pub fn compare(a: &Report, b: &Report) -> Result<Comparison, NothingShared> {
    let pairs = a.models.iter().flat_map(|ours| b.models.iter().map(move |theirs| (ours, theirs)));
    let comparisons: Vec<_> = pairs
        .filter_map(|(ours, theirs)| difference(&a.of_model(ours), &b.of_model(theirs)))
        .collect();
    let line_checks = line::differences(a, b);
    if comparisons.is_empty() && line_checks.is_empty() {
        return Err(NothingShared);
    }
    let verifications = a.verification.iter().chain(&b.verification);
    Ok(Comparison {
        unverified: verifications.flat_map(|it| &it.left_out).cloned().collect(),
        by_model: matching::by_model(&comparisons, PairedDifference::entries),
        line_checks_by_model: matching::by_model(&line_checks, LineDifference::entries),
        comparisons,
        line_checks,
        errors: [a.errors.as_slice(), &b.errors].concat(),
    })
}

impl PairedDifference {
    pub(super) fn entries(&self) -> [matching::Entry<'_>; 2] {
        [&self.a, &self.b].map(|side| (side.model.as_str(), &side.conditions))
    }
}

impl Report {
    /// Compares two of its own `models`.
    pub fn compare(
        &self,
        a: &ModelSummary,
        b: &ModelSummary,
    ) -> Result<PairedDifference, NothingShared> {
        difference(&self.of_model(a), &self.of_model(b)).ok_or(NothingShared)
    }

    fn of_model(&self, entry: &ModelSummary) -> Vec<&Aggregate> {
        let is_own = |a: &&Aggregate| a.model == entry.model && a.conditions == entry.conditions;
        self.aggregates.iter().filter(is_own).collect()
    }
}

fn difference(all_a: &[&Aggregate], all_b: &[&Aggregate]) -> Option<PairedDifference> {
    let in_b: BTreeMap<_, _> = all_b.iter().map(|b| (b.scenario_key(), *b)).collect();
    let (mut shared_a, mut shared_b, mut by_scenario) = (Vec::new(), Vec::new(), Vec::new());
    for &a in all_a {
        if let Some(&b) = in_b.get(&a.scenario_key())
            && let Some(row) = scenario_difference(a, b)
        {
            shared_a.push(a);
            shared_b.push(b);
            by_scenario.push(row);
        }
    }
    let families = || shared_a.iter().map(|aggregate| aggregate.family.as_str());
    let estimate = |difference: fn(&ScenarioDifference) -> f64| {
        let values: Vec<_> = families().zip(by_scenario.iter().map(difference)).collect();
        clustered(&values, DIFFERENCE_OF_RATES)
    };
    let score = estimate(|row| row.score_a - row.score_b)?;
    let pass_rate = estimate(|row| row.pass_rate_a - row.pass_rate_b)?;
    Some(PairedDifference {
        a: side(&shared_a, all_a)?,
        b: side(&shared_b, all_b)?,
        scenarios: by_scenario.len(),
        families: families().collect::<BTreeSet<_>>().len(),
        score,
        pass_rate,
        conclusion: Conclusion::new(score, pass_rate),
        by_scenario,
    })
}

fn scenario_difference(a: &Aggregate, b: &Aggregate) -> Option<ScenarioDifference> {
    Some(ScenarioDifference {
        scenario: a.scenario.clone(),
        scenario_edited: a.scenario_edited,
        score_a: a.mean?,
        score_b: b.mean?,
        pass_rate_a: a.pass_rate?,
        pass_rate_b: b.pass_rate?,
    })
}

fn side(shared: &[&Aggregate], all: &[&Aggregate]) -> Option<Side> {
    let mean_of = |value: fn(&&Aggregate) -> Option<f64>| {
        mean(&Vec::from_iter(shared.iter().filter_map(value)))
    };
    let first = shared.first()?;
    Some(Side {
        model: first.model.clone(),
        conditions: first.conditions.clone(),
        score: mean_of(|aggregate| aggregate.mean)?,
        pass_rate: mean_of(|aggregate| aggregate.pass_rate)?,
        runs: shared.iter().map(|aggregate| aggregate.runs).sum(),
        excluded: shared.iter().map(|aggregate| aggregate.excluded).sum(),
        unverified: all.iter().map(|aggregate| aggregate.unverified).sum(),
        unshared_scenarios: all.iter().filter(|aggregate| aggregate.was_flown()).count()
            - shared.len(),
        no_attempts: all.iter().map(|aggregate| aggregate.no_attempts).sum(),
        note: advantage(&first.model),
    })
}
