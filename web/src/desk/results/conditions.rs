//! Two conditions, with one row for each model that was flown under both.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use sim_core::report::{Conclusion, Format, LineDifference, LineSummary, PairedDifference};

use super::comparison::{difference_cell, figure, pickers};
use super::{charts, failed};
use crate::desk::link::ask;
use crate::desk::session::session;
use crate::desk::widgets::{self, button, group, headings, span, table, text_cell, thousands};
use crate::scorer::protocol::{Contrast, Overview, Request, Setting};

const FIRST_ROWS: usize = 30;
const EXPORTS: [(&str, Format, &str); 2] = [
    ("Save as CSV", Format::Csv, "a320-comparison.csv"),
    ("Save as HTML", Format::Html, "a320-comparison.html"),
];

pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    overview.settings.get(1)?;
    let labels = overview.settings.iter().map(|it| format!("{}: {}", it.name, it.value)).collect();
    let (pickers, places) = pickers(["Condition A", "Condition B"], labels);
    let settings = overview.settings.clone();
    let sides = Memo::new(move |_| places.map(|place| settings[place.get()].clone()));
    let answer = RwSignal::new(None::<Result<Arc<Contrast>, String>>);
    Effect::new(move || {
        let chosen = sides.get();
        answer.set(None);
        if let Some(why) = why_not(&chosen) {
            return answer.set(Some(Err(why.to_owned())));
        }
        let asked = ask(&Request::Contrast(chosen.clone()));
        spawn_local(async move {
            let found = asked.parsed().await.map(Arc::new);
            if sides.try_get_untracked() == Some(chosen) {
                answer.set(Some(found));
            }
        });
    });
    let shown = move || match answer.get() {
        None => span("dim", "Comparing…"),
        Some(Err(why)) => span("warn", &format!("Cannot compare: {why}.")),
        Some(Ok(contrast)) => outcome(&contrast, sides),
    };
    let body = group("stack", vec![pickers, shown.into_any()]);
    let note =
        "Each model against itself, A minus B, on what it flew under both, with 95% intervals.";
    Some(widgets::section("conditions", "Compare two conditions", note, body))
}

/// A run could otherwise be on both sides.
fn why_not([a, b]: &[Setting; 2]) -> Option<&'static str> {
    (a.name != b.name || a.value == b.value).then_some("choose two values of one setting")
}

fn outcome(contrast: &Arc<Contrast>, sides: Memo<[Setting; 2]>) -> AnyView {
    let rows = |[shared, a, b]: [&str; 3], count, row: fn(&Contrast, usize) -> Vec<AnyView>| {
        let columns = ["Model", shared, a, b, "Score, A minus B", "Pass rate, A minus B"];
        let contrast = contrast.clone();
        (count > 0)
            .then(|| table(headings(&columns), count, FIRST_ROWS, move |at| row(&contrast, at)))
    };
    let tables = [
        rows(["Drills", "Score A", "Score B"], contrast.drills.len(), |it, at| {
            drill_row(&it.drills[at])
        }),
        rows(["Flights", "Rating A", "Rating B"], contrast.line_checks.len(), |it, at| {
            line_row(&it.line_checks[at])
        }),
    ];
    let exports = EXPORTS.map(|(label, format, file_name)| {
        button("button", label, move || {
            session().export(Request::ExportContrast(sides.get_untracked(), format), file_name);
        })
    });
    let parts = tables.into_iter().flatten().chain(contrast.charts.iter().map(charts::figure));
    group("stack", parts.chain([group("row", exports.into())]).collect())
}

fn drill_row(pair: &PairedDifference) -> Vec<AnyView> {
    let PairedDifference { a, b, .. } = pair;
    let mut cells = vec![
        failed::name_cell(&name(&a.model, &b.model), a.unverified + b.unverified),
        text_cell("figure", &thousands(pair.scenarios)),
        figure(a.score),
        figure(b.score),
    ];
    cells.extend(differences(&pair.conclusion));
    cells
}

fn line_row(pair: &LineDifference) -> Vec<AnyView> {
    let LineDifference { a, b, .. } = pair;
    let rating = |side: &LineSummary| {
        text_cell("figure", &side.rating.map_or("–".to_owned(), |rating| rating.to_string()))
    };
    let mut cells = vec![
        failed::name_cell(&name(&a.label, &b.label), a.unverified + b.unverified),
        text_cell("figure", &thousands(pair.flights)),
        rating(a),
        rating(b),
    ];
    let unshared = || [(); 2].map(|()| text_cell("dim", "no flight in common"));
    cells.extend(pair.conclusion.as_ref().map_or_else(unshared, differences));
    cells
}

fn differences(conclusion: &Conclusion) -> [AnyView; 2] {
    [
        difference_cell(&conclusion.score_figures, conclusion.score),
        difference_cell(&conclusion.pass_rate_figures, conclusion.pass_rate),
    ]
}

fn name(a: &str, b: &str) -> String {
    if a == b { a.to_owned() } else { format!("{a} against {b}") }
}
