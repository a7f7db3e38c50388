//! How every table says that runs which would be in it failed verification.

use leptos::prelude::*;
use sim_core::report::ModelSummary;

use super::runs;
use crate::desk::widgets::{button, counted, paragraph, span, thousands};
use crate::scorer::protocol::{FailedRuns, Kind, Overview};

/// How many of the runs that failed are wanted.
pub fn count(overview: &Overview, is_wanted: impl Fn(&FailedRuns) -> bool) -> usize {
    overview.failed.iter().filter(|failed| is_wanted(failed)).map(|failed| failed.runs).sum()
}

/// Whether these are drills that would have counted for `model`.
pub fn is_of(failed: &FailedRuns, model: &ModelSummary) -> bool {
    !failed.is_line_check && failed.model == model.model && failed.conditions == model.conditions
}

/// For the row or the cell that the runs are missing from.
pub fn badge(runs: usize) -> Option<AnyView> {
    (runs > 0).then(|| span("badge failed", &format!("✗ {} failed verification", thousands(runs))))
}

pub fn drills_note(overview: &Overview) -> Option<AnyView> {
    note(overview, &|failed| !failed.is_line_check)
}

/// For the head of a section. It names the models, since one whose every run failed has no row.
pub fn note(overview: &Overview, is_wanted: &dyn Fn(&FailedRuns) -> bool) -> Option<AnyView> {
    const MAX_NAMED: usize = 5;
    let runs = count(overview, is_wanted);
    let wanted = overview.failed.iter().filter(|failed| is_wanted(failed));
    let mut models: Vec<_> = wanted.map(|failed| failed.model.as_str()).collect();
    models.sort_unstable();
    models.dedup();
    let who = match models.len() {
        0 => return None,
        1..=MAX_NAMED => models.join(", "),
        many => counted(many, "model"),
    };
    let words = format!("✗ Left out here: {} by {who} failed verification. ", counted(runs, "run"));
    let show = button("link", "Show", || runs::show(|query| query.kind = Kind::Differing));
    Some(paragraph("failed-note", vec![span("", &words), show]))
}
