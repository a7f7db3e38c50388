//! Each model's rating on line checks, and the pass rates that it rests on.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::report::LineSummary;

use super::{charts, failed, runs};
use crate::desk::widgets::{
    self, button, cell, group, headings, span, table, text_cell, thousands,
};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 30;

pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    let entries = &overview.report.line_checks;
    entries.first()?;
    let columns = headings(&["Model", "Rating", "Passed, by level", "Lost to context", "Excluded"]);
    let shared = overview.clone();
    let row = move |index: usize| row(&shared.report.line_checks[index]);
    let mut parts = vec![table(columns, entries.len(), FIRST_ROWS, row)];
    parts.extend(["levels", "lapses"].into_iter().filter_map(|it| charts::named(overview, it)));
    let note = "A rating is the level at which the pass rate falls to one half, with its 95% interval. Choose a level to list its flights.";
    Some(widgets::section("ratings", "Line checks", note, group("stack", parts)))
}

fn row(entry: &LineSummary) -> Vec<AnyView> {
    let rating = entry.rating.map_or("no scored flight".to_owned(), |rating| rating.to_string());
    let mut rating = vec![span("figure", &rating)];
    let is_flat = entry.rating.is_some_and(|rating| rating.is_flat);
    rating.extend(is_flat.then(|| span("warn", "says little: no fall with the level")));
    let levels = entry.levels.iter().map(|it| {
        let (model, scenario) = (entry.model.clone(), format!("line-{}", it.level));
        button("link figure", &format!("{}: {}/{}", it.level, it.passes, it.flights), move || {
            runs::show(|query| (query.model, query.scenario) = (model.clone(), scenario.clone()));
        })
    });
    vec![
        failed::name_cell(&entry.label, entry.unverified),
        cell("", group("row", rating)),
        cell("prose", group("row", levels.collect())),
        text_cell("figure", &thousands(entry.lost_to_context)),
        text_cell("figure", &thousands(entry.excluded)),
    ]
}
