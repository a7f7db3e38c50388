//! Twin pairs: two drills that start alike and have different right answers.
//!
//! An agent that does not look at the aircraft can pass one of a pair, so the figure that counts is both.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::statistics::{Estimate, RATE, clustered};
use crate::score::{Counted, ScoreCard};

/// One model's results on the twin pairs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Twins {
    /// The share of seeds at which it passed both twins, as a mean over pairs.
    pub both: Estimate,
    /// The same for exactly one twin.
    pub one: f64,
    /// The same for neither.
    pub neither: f64,
    /// Each pair that it has scores for at a common seed.
    pub pairs: Vec<TwinPair>,
}

/// One model on one pair. Twins draw alike from a seed, so their runs are paired by it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TwinPair {
    /// The id of the twin that comes first in the alphabet.
    pub first: String,
    /// The id of the other.
    pub second: String,
    /// The family of both.
    pub family: String,
    /// The seeds at which both have a score.
    pub seeds: usize,
    /// Those at which both passed.
    pub both: usize,
    /// Those at which only the first did.
    pub first_only: usize,
    /// Those at which only the second did.
    pub second_only: usize,
    /// Those at which neither did.
    pub neither: usize,
    /// Runs of either twin that failed verification, and are left out.
    pub unverified: usize,
}

/// `own` are the drills of one model under one set of conditions.
pub(super) fn of(own: &[&ScoreCard]) -> Option<Twins> {
    let has_score = |card: &&ScoreCard| card.counted == Counted::Counted && card.passed.is_some();
    let mut scored: Vec<_> =
        own.iter().copied().filter(|card| card.twin.is_some()).filter(has_score).collect();
    // Where one id was flown as written in two ways, the shipped way stands.
    scored.sort_by_key(|card| (card.scenario_edited, &card.scenario_hash));
    let mut runs = BTreeMap::new();
    for card in scored {
        runs.entry((&card.scenario, card.seed)).or_insert(card);
    }
    let mut pairs: BTreeMap<_, TwinPair> = BTreeMap::new();
    for first in runs.values() {
        let twin = first.twin.as_ref().filter(|twin| **twin > first.scenario);
        let second = twin.and_then(|twin| runs.get(&(twin, first.seed)));
        let Some(second) = second.filter(|it| it.twin.as_ref() == Some(&first.scenario)) else {
            continue;
        };
        let ids = BTreeSet::from([&first.scenario, &second.scenario]);
        let pair = pairs.entry(ids.clone()).or_insert_with(|| TwinPair {
            first: first.scenario.clone(),
            second: second.scenario.clone(),
            family: first.family.clone(),
            unverified: own
                .iter()
                .filter(|c| c.is_unverified() && ids.contains(&c.scenario))
                .count(),
            ..TwinPair::default()
        });
        pair.seeds += 1;
        match (first.passed == Some(true), second.passed == Some(true)) {
            (true, true) => pair.both += 1,
            (true, false) => pair.first_only += 1,
            (false, true) => pair.second_only += 1,
            (false, false) => pair.neither += 1,
        }
    }
    let pairs: Vec<_> = pairs.into_values().collect();
    let share = |count: fn(&TwinPair) -> usize| {
        let shares =
            pairs.iter().map(|it| (it.family.as_str(), count(it) as f64 / it.seeds as f64));
        clustered(&Vec::from_iter(shares), RATE)
    };
    Some(Twins {
        both: share(|pair| pair.both)?,
        one: share(|pair| pair.first_only + pair.second_only)?.mean,
        neither: share(|pair| pair.neither)?.mean,
        pairs,
    })
}
