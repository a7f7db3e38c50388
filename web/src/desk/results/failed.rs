//! How every table says that runs which would be in it failed verification.

use leptos::prelude::*;
use sim_core::report::Report;

use super::runs;
use crate::desk::widgets::{button, cell, counted, group, paragraph, span, thousands};
use crate::scorer::protocol::RunKind;

/// For the row or the cell that the runs are missing from.
pub fn badge(runs: usize) -> Option<AnyView> {
    (runs > 0).then(|| span("badge failed", &format!("✗ {} failed verification", thousands(runs))))
}

/// The first cell of a row, with the badge if the row lacks runs.
pub fn name_cell(name: &str, runs: usize) -> AnyView {
    cell("name", group("row", [span("", name)].into_iter().chain(badge(runs)).collect()))
}

/// For a table that has no row to put the badge on.
pub fn note(runs: usize) -> Option<AnyView> {
    (runs > 0).then(|| {
        let words = format!("✗ Left out here: {} that failed verification. ", counted(runs, "run"));
        let show = button("link", "Show", || runs::show(|query| query.kind = RunKind::Differing));
        paragraph("failed-note", vec![span("", &words), show])
    })
}

pub fn drills(report: &Report) -> usize {
    report.models.iter().map(|model| model.overall.unverified).sum()
}
