//! Each model's rating on line checks.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::report::LineSummary;

use crate::desk::widgets::{self, headings, table, text_cell, thousands};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 30;

pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    let (overview, count) = (overview.clone(), overview.report.line_checks.len());
    let columns = headings(&["Model", "Rating", "Passed, by level", "Lost to context", "Excluded"]);
    let note = "The level at which the pass rate falls to one half, with its 95% interval. The exports have the lapses and the times.";
    (count > 0).then(|| {
        let row = move |index: usize| row(&overview.report.line_checks[index]);
        widgets::section("ratings", "Line checks", note, table(columns, count, FIRST_ROWS, row))
    })
}

fn row(entry: &LineSummary) -> Vec<AnyView> {
    let rating = entry.rating.map_or("no scored flight".to_owned(), |rating| rating.to_string());
    let levels = entry.levels.iter();
    let levels: Vec<_> =
        levels.map(|it| format!("{}:\u{a0}{}/{}", it.level, it.passes, it.flights)).collect();
    vec![
        text_cell("name", &entry.label),
        text_cell("figure", &rating),
        text_cell("prose", &levels.join(", ")),
        text_cell("figure", &thousands(entry.lost_to_context)),
        text_cell("figure", &thousands(entry.excluded)),
    ]
}
