//! Two models, by their paired difference on the scenarios that both have flown.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::report::{Estimate, PairedDifference};

use crate::desk::widgets::{
    self, cell, choice, counted, estimate_bar, group, headings, paragraph, span, table, text_cell,
};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 5;

pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    let (overview, models) = (overview.clone(), &overview.report.models);
    if models.len() < 2 {
        return None;
    }
    let picker = |label, side: RwSignal<usize>| {
        let labels = models.iter().map(|model| model.label.clone()).collect();
        choice(label, labels, side.into(), Callback::new(move |place| side.set(place)))
    };
    let (a, b) = (RwSignal::new(0), RwSignal::new(1));
    let pickers = vec![span("", "A"), picker("Model A", a), span("", "B"), picker("Model B", b)];
    let outcome = move || {
        let report = &overview.report;
        match report.compare(report.models.get(a.get())?, report.models.get(b.get())?) {
            Ok(difference) => Some(outcome(difference)),
            Err(error) => {
                Some(paragraph("warn", vec![span("", &format!("Cannot compare: {error}."))]))
            }
        }
    };
    let body = group("stack", vec![group("pickers", pickers), outcome.into_any()]);
    let note = "A minus B, scenario by scenario, with a 95% interval clustered by family.";
    Some(widgets::section("comparison", "Compare two models", note, body))
}

fn outcome(difference: PairedDifference) -> AnyView {
    let PairedDifference { a, b, score, pass_rate, scenarios, mut by_scenario, .. } = difference;
    let verdict = format!("On {}: {}", counted(scenarios, "shared scenario"), in_words(score));
    let measures =
        [("Score", a.score, b.score, score), ("Pass rate", a.pass_rate, b.pass_rate, pass_rate)];
    let totals = table(
        headings(&["", "A", "B", "A minus B"]),
        measures.len(),
        measures.len(),
        move |index| {
            let (name, a, b, difference) = measures[index];
            vec![
                text_cell("", name),
                figure(a),
                figure(b),
                cell("", estimate_bar(difference, -1.0)),
            ]
        },
    );
    by_scenario.retain(|row| row.score_a != row.score_b);
    by_scenario
        .sort_by(|x, y| (y.score_a - y.score_b).abs().total_cmp(&(x.score_a - x.score_b).abs()));
    let count = by_scenario.len();
    let largest = (count > 0).then(|| {
        table(headings(&["Where they differ most", "A", "B"]), count, FIRST_ROWS, move |index| {
            let row = &by_scenario[index];
            vec![text_cell("name", &row.scenario), figure(row.score_a), figure(row.score_b)]
        })
    });
    let mut parts = vec![paragraph("", vec![span("", &verdict)]), totals];
    parts.extend(a.note.iter().chain(&b.note).map(|note| paragraph("", vec![span("dim", note)])));
    parts.extend(largest);
    group("stack", parts)
}

fn in_words(score: Estimate) -> &'static str {
    match score.interval {
        None => "one family is too little for an interval.",
        Some(interval) if interval.low > 0.0 => "A scores higher, and the interval excludes zero.",
        Some(interval) if interval.high < 0.0 => "B scores higher, and the interval excludes zero.",
        Some(_) => "the interval includes zero, so these runs do not tell the two apart.",
    }
}

fn figure(value: f64) -> AnyView {
    text_cell("figure", &format!("{value:.2}"))
}
