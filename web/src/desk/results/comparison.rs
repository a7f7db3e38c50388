//! Two models, by their paired difference on the scenarios that both have flown.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::report::{Lead, PairedDifference};

use super::failed;
use crate::desk::widgets::{
    self, cell, counted, group, headings, paragraph, picker, span, table, text_cell,
};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 5;

pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    let (overview, models) = (overview.clone(), &overview.report.models);
    if models.len() < 2 {
        return None;
    }
    let labels: Vec<_> = models.iter().map(|model| model.label.clone()).collect();
    let (pickers, [a, b]) = pickers(["Model A", "Model B"], labels);
    let outcome = move || {
        let report = &overview.report;
        if a.get() == b.get() {
            return Some(span("dim", "Choose two different models."));
        }
        let sides = [report.models.get(a.get())?, report.models.get(b.get())?];
        let mut parts =
            Vec::from_iter(failed::note(sides.iter().map(|it| it.overall.unverified).sum()));
        parts.push(match report.compare(sides[0], sides[1]) {
            Ok(difference) => outcome(difference),
            Err(error) => span("warn", &format!("Cannot compare: {error}.")),
        });
        Some(group("stack", parts))
    };
    let body = group("stack", vec![pickers, outcome.into_any()]);
    let note = "A minus B, scenario by scenario, with a 95% interval clustered by family.";
    Some(widgets::section("comparison", "Compare two models", note, body))
}

/// A list for each side, and the place that is chosen in each.
pub fn pickers(labels: [&'static str; 2], options: Vec<String>) -> (AnyView, [RwSignal<usize>; 2]) {
    let sides = [0, 1].map(RwSignal::new);
    let [a, b] = [0, 1].map(|at| picker(labels[at], options.clone(), sides[at]));
    (group("pickers", vec![span("", "A"), a, span("", "B"), b]), sides)
}

/// The core gives the figures and the verdict together, so that rounding cannot set them at odds.
pub fn difference_cell(figures: &str, lead: Lead) -> AnyView {
    let tone = if matches!(lead, Lead::A | Lead::B) { "good" } else { "dim" };
    cell("", group("row", vec![span("figure", figures), span(tone, lead.in_words())]))
}

fn outcome(difference: PairedDifference) -> AnyView {
    let PairedDifference { a, b, scenarios, conclusion, mut by_scenario, .. } = difference;
    let verdict = format!("On {}. {}", counted(scenarios, "shared scenario"), conclusion.sentence);
    let measures = [
        ("Score", a.score, b.score, conclusion.score_figures, conclusion.score),
        ("Pass rate", a.pass_rate, b.pass_rate, conclusion.pass_rate_figures, conclusion.pass_rate),
    ];
    let count = measures.len();
    let totals = table(headings(&["", "A", "B", "A minus B"]), count, count, move |index| {
        let (name, a, b, figures, lead) = &measures[index];
        vec![text_cell("", name), figure(*a), figure(*b), difference_cell(figures, *lead)]
    });
    by_scenario.retain(|row| format!("{:.3}", row.score_a) != format!("{:.3}", row.score_b));
    by_scenario
        .sort_by(|x, y| (y.score_a - y.score_b).abs().total_cmp(&(x.score_a - x.score_b).abs()));
    let count = by_scenario.len();
    let largest = (count > 0).then(|| {
        let columns = headings(&["Where the scores differ most", "A", "B"]);
        table(columns, count, FIRST_ROWS, move |index| {
            let row = &by_scenario[index];
            vec![text_cell("name", &row.scenario), figure(row.score_a), figure(row.score_b)]
        })
    });
    let mut parts = vec![paragraph("", vec![span("", &verdict)]), totals];
    parts.extend(a.note.iter().chain(&b.note).map(|note| paragraph("", vec![span("dim", note)])));
    parts.extend(largest);
    group("stack", parts)
}

pub fn figure(value: f64) -> AnyView {
    text_cell("figure", &format!("{value:.3}"))
}
