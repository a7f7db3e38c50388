//! Cuts a report down to what the page draws.

use std::collections::BTreeMap;

use sim_core::ScoreCard;
use sim_core::card::{Counted, Status};
use sim_core::report::Report;

use super::store::FileStore;
use super::{examples, listing};
use crate::scorer::protocol::{FailedRuns, Kind, Overview, Query};

/// The chart of pass^k stops here. The exports have every k.
const MAX_CHARTED_K: usize = 16;

/// `report` is a copy of the store's, without its ScoreCards.
pub fn of(store: &FileStore, mut report: Report) -> Overview {
    report.aggregates.iter_mut().for_each(|aggregate| aggregate.pass_k.clear());
    for model in &mut report.models {
        model.pass_k.truncate(MAX_CHARTED_K);
        let breakdowns = model.by_system.iter_mut().chain(&mut model.by_difficulty);
        breakdowns.for_each(|breakdown| breakdown.pass_k.clear());
    }
    let cards = &store.report().scorecards;
    let count = |holds: fn(&&ScoreCard) -> bool| cards.iter().filter(holds).count();
    let excluded = Query { kind: Kind::Excluded, ..Query::default() };
    Overview {
        report,
        runs: cards.len(),
        excluded: count(|card| card.status == Status::Excluded),
        uncounted: count(|card| card.counted != Counted::Counted),
        edited: count(|card| card.scenario_edited),
        line_checks: count(|card| card.line_check.is_some()),
        not_rated: count(|card| card.line_check.as_ref().is_some_and(|flight| !flight.rated)),
        has_examples: cards.iter().any(|card| card.file.starts_with(examples::FOLDER)),
        first_excluded: listing::list(store, &excluded).rows,
        failed: failed(cards),
        verdicts: store.tally(),
    }
}

fn failed(cards: &[ScoreCard]) -> Vec<FailedRuns> {
    let mut groups = BTreeMap::new();
    for card in cards.iter().filter(|card| card.counted == Counted::Unverified) {
        let group = groups.entry((&card.scenario, &card.model, &card.conditions));
        let none_yet = || FailedRuns {
            model: card.model.clone(),
            conditions: card.conditions.clone(),
            scenario: card.scenario.clone(),
            system: card.system,
            difficulty: card.difficulty,
            is_line_check: card.line_check.is_some(),
            runs: 0,
        };
        group.or_insert_with(none_yet).runs += 1;
    }
    groups.into_values().collect()
}
