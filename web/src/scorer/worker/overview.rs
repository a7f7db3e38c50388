//! Cuts a report down to what the page draws.

use sim_core::ScoreCard;
use sim_core::card::Counted;
use sim_core::report::Report;

use super::store::FileStore;
use super::{contrast, examples, listing};
use crate::scorer::protocol::{Costs, Overview, Query, RunKind};

const COST_CHART: &str = "cost";

/// `report` is a copy of the store's, without its ScoreCards.
pub fn of(store: &FileStore, mut report: Report) -> Overview {
    report.aggregates.iter_mut().for_each(|aggregate| aggregate.pass_k.clear());
    for model in &mut report.models {
        // The table has only the two ends, and the worker draws the chart.
        if model.pass_k.len() > 2 {
            model.pass_k.drain(1..model.pass_k.len() - 1);
        }
        let breakdowns = model.by_system.iter_mut().chain(&mut model.by_difficulty);
        let breakdowns = breakdowns.chain(&mut model.by_split).chain(&mut model.by_kind);
        breakdowns.for_each(|breakdown| breakdown.pass_k.clear());
    }
    let cards = &store.report().scorecards;
    let count = |holds: fn(&&ScoreCard) -> bool| cards.iter().filter(holds).count();
    let excluded = Query { kind: RunKind::Excluded, ..Query::default() };
    let mut charts = store.report().charts();
    let chart = charts.extract_if(.., |chart| chart.name == COST_CHART).next();
    Overview {
        costs: Costs { spending: report.spending.clone(), chart, given: store.prices().clone() },
        unpriced: store.unpriced_models(),
        settings: contrast::choices(cards),
        charts,
        report,
        runs: cards.len(),
        uncounted: count(|card| card.counted != Counted::Counted),
        edited: count(|card| card.scenario_edited),
        line_checks: count(|card| card.line_check.is_some()),
        not_rated: count(|card| card.line_check.as_ref().is_some_and(|flight| !flight.rated)),
        has_examples: cards.iter().any(|card| card.file.starts_with(examples::FOLDER)),
        first_excluded: listing::list(store, &excluded).rows,
        verdicts: store.tally(),
    }
}
