//! Many ScoreCards summed up. The result does not depend on the order in which files were read.

mod aggregate;
mod attempts;
mod beta;
mod compare;
mod conclusion;
mod findings;
mod line;
mod matching;
mod models;
mod ranking;
mod render;
mod spending;
mod statistics;
mod twins;
mod verification;
mod warnings;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use aggregate::Aggregate;
pub use attempts::{Batch, PlanMiss, start_micros};
pub use compare::{Comparison, NothingShared, PairedDifference, ScenarioDifference, Side, compare};
pub use conclusion::{Conclusion, Lead};
pub use findings::Finding;
pub use line::{
    AgainstCaptain, Bound, Breaches, ClassLapses, LevelDifference, LevelSummary, LineDifference,
    LineSummary, Pace, Rating, Rung,
};
#[cfg(test)]
pub(super) use line::{Random, Tally, rate};
pub use models::{Breakdown, ModelSummary, PassK, Summary};
pub use render::{Chart, Format};
pub use spending::{Spending, dollars};
#[cfg(test)]
pub(super) use statistics::{DIFFERENCE_OF_RATES, RATE, clustered, wilson};
pub use statistics::{Estimate, Interval};
pub use twins::{TwinPair, Twins};
pub use verification::{UnverifiedRun, Verification};

use super::{ScoreCard, Scored};
use crate::scenario::Scenario;
use crate::trajectory::{CLAIMS_FOLDER, FileError};

/// Everything that `a320-bench score` prints and the page shows.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// `None` unless a ScoreCard has a verdict. It comes first, so that a reader of the JSON cannot miss a failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verification: Option<Verification>,
    /// By file and line. Duplicates, repeats and runs that failed verification are here too, marked as such.
    pub scorecards: Vec<ScoreCard>,
    /// One for each drill, model and set of conditions. From here to `forbidden_actions`, line checks take no part.
    pub aggregates: Vec<Aggregate>,
    /// One for each model and set of conditions: the ranked ones best first, and then the others.
    pub models: Vec<ModelSummary>,
    /// How many scenarios every ranked model has a score for. The ranks rest on these.
    pub shared_scenarios: usize,
    /// Most often first.
    pub missed_steps: Vec<Finding>,
    /// Forbidden actions and breached limits, most often first.
    pub forbidden_actions: Vec<Finding>,
    /// The rated line checks of each model, set of conditions, split and generator. The highest rating comes first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line_checks: Vec<LineSummary>,
    /// The tokens and the cost of each model that has token counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spending: Vec<Spending>,
    /// `None` unless a manifest was read.
    pub batch: Option<Batch>,
    /// The files and runs that could not be read or scored.
    pub errors: Vec<FileError>,
    /// Files that were passed over: hidden, named as no trajectory is, or about something else.
    pub skipped: Vec<FileError>,
    /// Signs that an agent was connected wrongly, in words for the reader.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// The hash of each shipped scenario, by id.
pub type ShippedHashes = BTreeMap<String, String>;

pub fn shipped_hashes<'a>(suite: impl IntoIterator<Item = &'a Scenario>) -> ShippedHashes {
    suite.into_iter().map(|scenario| (scenario.id().into(), scenario.hash().into())).collect()
}

impl Report {
    /// Users call `summarize`, which supplies the hashes of the shipped scenarios.
    #[doc(hidden)]
    pub fn new(scored: Scored, shipped: &ShippedHashes) -> Self {
        Self::with_earlier_suites(scored, shipped, |_| None)
    }

    /// `earlier_suite` gives the number of the earlier suite, if any, in which a run's scenario was released.
    #[doc(hidden)]
    pub fn with_earlier_suites(
        scored: Scored,
        shipped: &ShippedHashes,
        earlier_suite: fn(&ScoreCard) -> Option<&'static str>,
    ) -> Self {
        let Scored { mut scorecards, mut errors, mut skipped, planned } = scored;
        skipped.retain(|why| why.file.rsplit('/').next() != Some(CLAIMS_FOLDER));
        if scorecards.is_empty() && planned.is_empty() {
            errors.append(&mut skipped);
        }
        for list in [&mut errors, &mut skipped] {
            list.sort();
            list.dedup();
        }
        attempts::sort_and_mark(&mut scorecards);
        let is_current =
            |card: &ScoreCard| shipped.get(&card.scenario) == Some(&card.scenario_hash);
        let has_current = scorecards.iter().any(is_current);
        for card in scorecards.iter_mut().filter(|card| card.is_drill()) {
            let differs = shipped.contains_key(&card.scenario) && !is_current(card);
            let suite = earlier_suite(card).filter(|_| differs);
            card.scenario_edited = differs && suite.is_none();
            // As a condition, it keeps the runs of two suites out of one mean.
            card.conditions.suite = suite.filter(|_| has_current).map(str::to_owned);
        }
        let batch = attempts::against_plan(planned, &scorecards);
        let aggregates = aggregate::aggregates(&scorecards);
        let (models, shared_scenarios) =
            models::summaries(&scorecards, &aggregates, batch.as_ref());
        let (missed_steps, forbidden_actions) = findings::most_frequent(scorecards.iter());
        Self {
            verification: verification::tally(&scorecards),
            warnings: warnings::warnings(&scorecards),
            line_checks: line::summaries(&scorecards),
            spending: spending::by_model(&scorecards),
            scorecards,
            aggregates,
            models,
            shared_scenarios,
            missed_steps,
            forbidden_actions,
            batch,
            errors,
            skipped,
        }
    }
}
