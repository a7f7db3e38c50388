//! The runs of one model on one scenario, under one set of conditions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::statistics::{self, Interval};
use crate::scenario::{Difficulty, Kind, Split, System};
use crate::score::{Conditions, Counted, ScoreCard};

/// The runs of one model on one scenario, under one set of conditions.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Aggregate {
    /// The scenario's id.
    pub scenario: String,
    /// The name of the model or agent.
    pub model: String,
    /// Scored runs. Every figure below rests on these alone, and is `None` without any.
    pub runs: usize,
    /// Runs that were begun and have no score.
    pub excluded: usize,
    /// Runs that failed verification, and are in no other figure.
    #[serde(default)]
    pub unverified: usize,
    /// The mean score.
    pub mean: Option<f64>,
    /// The sample standard deviation; `None` for one run.
    pub sd: Option<f64>,
    /// Scored runs that passed.
    pub passes: usize,
    /// The share of scored runs that passed.
    pub pass_rate: Option<f64>,
    /// Wilson's 95% interval for the pass rate.
    pub pass_rate_interval: Option<Interval>,
    /// pass^k, the chance that k runs all pass, for k from 1 to `runs`.
    pub pass_k: Vec<f64>,
    /// The share of scored runs that named the real fault.
    pub diagnosis_rate: Option<f64>,
    /// Later attempts at a seed, which are left out.
    pub repeats: usize,
    /// The `label` of its entry among the report's models.
    pub label: String,
    /// The conditions that all these runs share.
    pub conditions: Conditions,
    /// The hash of the scenario as written.
    pub scenario_hash: String,
    /// Whether the scenario differs from the shipped one of that id.
    pub scenario_edited: bool,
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
    /// Launches of `serve` in which the client made no call. They are not among `excluded`.
    #[serde(default)]
    pub no_attempts: usize,
    /// How many runs ended for each reason, whether they were scored or not.
    #[serde(default)]
    pub end_reasons: BTreeMap<String, usize>,
}

impl Aggregate {
    /// Two scenarios are the same only if they are written the same.
    pub(super) fn scenario_key(&self) -> (&str, &str) {
        (&self.scenario, &self.scenario_hash)
    }

    /// Whether the model began a run of this scenario, with or without getting a score.
    pub(super) fn was_flown(&self) -> bool {
        self.runs + self.excluded > 0
    }
}

/// Runs are pooled only if this is equal.
pub(super) fn group_key(card: &ScoreCard) -> (&str, &str, &str, &Conditions) {
    (&card.scenario, &card.scenario_hash, &card.model, &card.conditions)
}

pub(super) fn aggregates(cards: &[ScoreCard]) -> Vec<Aggregate> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    // A run that failed verification adds to no figure, but its row must show that it was there.
    for card in cards.iter().filter(|card| card.counted != Counted::Duplicate && card.is_drill()) {
        groups.entry(group_key(card)).or_default().push(card);
    }
    let mut settings: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(_, _, model, conditions) in groups.keys() {
        let known = settings.entry(model).or_default();
        if !known.contains(&conditions) {
            known.push(conditions);
        }
    }
    let labelled = groups.iter().map(|(&(_, _, model, conditions), cards)| {
        aggregate(cards, conditions.label(model, &settings[model]))
    });
    labelled.collect()
}

/// `cards` is never empty.
fn aggregate(cards: &[&ScoreCard], label: String) -> Aggregate {
    let counted = || cards.iter().filter(|card| card.counted == Counted::Counted);
    let mut scores: Vec<_> = counted().filter_map(|card| card.score).collect();
    // Sums of floats depend on their order, so sorting keeps file names from changing the mean.
    scores.sort_unstable_by(f64::total_cmp);
    let diagnoses: Vec<_> = counted().filter_map(|card| card.vector?.diagnosis).collect();
    let (runs, passes) = (scores.len(), counted().filter(|card| card.passed == Some(true)).count());
    let first = cards[0];
    Aggregate {
        scenario: first.scenario.clone(),
        model: first.model.clone(),
        runs,
        excluded: counted().filter(|card| card.is_excluded_attempt()).count(),
        unverified: cards.iter().filter(|card| card.is_unverified()).count(),
        mean: statistics::mean(&scores),
        sd: statistics::sample_sd(&scores),
        passes,
        pass_rate: (runs > 0).then(|| passes as f64 / runs as f64),
        pass_rate_interval: statistics::wilson(passes, runs),
        pass_k: statistics::pass_k(passes, runs),
        diagnosis_rate: statistics::mean(&diagnoses),
        repeats: cards.iter().filter(|card| card.counted == Counted::Repeat).count(),
        label,
        conditions: first.conditions.clone(),
        scenario_hash: first.scenario_hash.clone(),
        scenario_edited: first.scenario_edited,
        system: first.system,
        family: first.family.clone(),
        difficulty: first.difficulty,
        kind: first.kind,
        split: first.split,
        twin: first.twin.clone(),
        no_attempts: counted().filter(|card| card.is_no_attempt()).count(),
        end_reasons: sum_by_name(counted().map(|card| (&card.reason, &1))),
    }
}

pub(super) fn sum_by_name<'a>(
    counts: impl Iterator<Item = (&'a String, &'a usize)>,
) -> BTreeMap<String, usize> {
    let mut sums = BTreeMap::new();
    for (name, count) in counts {
        *sums.entry(name).or_insert(0) += count;
    }
    sums.into_iter().map(|(name, sum)| (name.clone(), sum)).collect()
}
