//! Two models' line checks: their ratings side by side, and their difference on the flights that both flew.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{LineSummary, RatedRun, grouped};
use crate::score::report::matching::Entry;
use crate::score::report::statistics::{DIFFERENCE_OF_RATES, clustered};
use crate::score::{Conclusion, Estimate, Report};

/// A against B, on line checks of one split and generator.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineDifference {
    /// The first model, over all its flights.
    pub a: LineSummary,
    /// The second model, likewise.
    pub b: LineSummary,
    /// How many flights, each a level and a seed, both have a score for.
    pub flights: usize,
    /// A's mean score minus B's on those flights; `None` without any.
    pub score: Option<Estimate>,
    /// A's pass rate minus B's, likewise.
    pub pass_rate: Option<Estimate>,
    /// What those two differences show; `None` without any such flight.
    #[serde(default)]
    pub conclusion: Option<Conclusion>,
    /// Those flights, by level.
    pub by_level: Vec<LevelDifference>,
}

/// The flights at one level that both sides have a score for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LevelDifference {
    /// The level.
    pub level: u32,
    /// How many flights there are.
    pub flights: usize,
    /// Those that A passed.
    pub passes_a: usize,
    /// Those that B passed.
    pub passes_b: usize,
    /// A's mean score.
    pub score_a: f64,
    /// B's mean score.
    pub score_b: f64,
}

impl LineDifference {
    pub(crate) fn entries(&self) -> [Entry<'_>; 2] {
        [&self.a, &self.b].map(|side| (side.model.as_str(), &side.conditions))
    }
}

/// Each rated model of `a` against each of `b` that has the same split and generator.
pub(crate) fn differences(a: &Report, b: &Report) -> Vec<LineDifference> {
    let (in_a, in_b) = (grouped(&a.scorecards), grouped(&b.scorecards));
    let pairs = a.line_checks.iter().flat_map(|a| b.line_checks.iter().map(move |b| (a, b)));
    let alike = pairs.filter(|(a, b)| {
        (a.split, a.generator) == (b.split, b.generator) && a.flights > 0 && b.flights > 0
    });
    alike
        .filter_map(|(a, b)| {
            Some(difference(a, b, &shared(in_a.get(&a.key())?, in_b.get(&b.key())?)))
        })
        .collect()
}

fn shared<'a>(a: &[RatedRun<'a>], b: &[RatedRun<'a>]) -> Vec<[RatedRun<'a>; 2]> {
    let place = |flight: &RatedRun| (flight.line.level, flight.card.seed);
    let in_b: BTreeMap<_, _> = b.iter().filter(|b| b.is_scored()).map(|b| (place(b), *b)).collect();
    a.iter().filter(|a| a.is_scored()).filter_map(|a| Some([*a, *in_b.get(&place(a))?])).collect()
}

fn score(flight: RatedRun) -> f64 {
    flight.card.score.unwrap_or(0.0)
}

fn difference(a: &LineSummary, b: &LineSummary, pairs: &[[RatedRun; 2]]) -> LineDifference {
    // Flights are drawn independently, so each is a family of its own.
    let families: Vec<_> = (0..pairs.len()).map(|at| at.to_string()).collect();
    let estimate = |value: fn(RatedRun) -> f64| {
        let differences = pairs.iter().map(|&[a, b]| value(a) - value(b));
        let values: Vec<_> = families.iter().map(String::as_str).zip(differences).collect();
        clustered(&values, DIFFERENCE_OF_RATES)
    };
    let levels = pairs.chunk_by(|first, second| first[0].line.level == second[0].line.level);
    let (score, pass_rate) =
        (estimate(score), estimate(|flight| u8::from(flight.is_pass()).into()));
    LineDifference {
        a: a.clone(),
        b: b.clone(),
        flights: pairs.len(),
        score,
        pass_rate,
        conclusion: score.zip(pass_rate).map(|(score, rate)| Conclusion::new(score, rate)),
        by_level: levels.map(level_difference).collect(),
    }
}

/// `pairs` is never empty.
fn level_difference(pairs: &[[RatedRun; 2]]) -> LevelDifference {
    let passes = |side: usize| pairs.iter().filter(|pair| pair[side].is_pass()).count();
    let mean =
        |side: usize| pairs.iter().map(|pair| score(pair[side])).sum::<f64>() / pairs.len() as f64;
    LevelDifference {
        level: pairs[0][0].line.level,
        flights: pairs.len(),
        passes_a: passes(0),
        passes_b: passes(1),
        score_a: mean(0),
        score_b: mean(1),
    }
}
