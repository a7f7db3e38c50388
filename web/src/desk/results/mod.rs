//! Everything that the runs on the desk add up to.

mod comparison;
mod findings;
mod heat_map;
mod left_out;
mod pass_curves;
mod ranking;
mod runs;

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::internal::score::Format;

use super::protocol::{Kind, Overview, Verdicts};
use super::run::WHAT_VERIFYING_PROVES;
use super::session::session;
use super::widgets::{button, counted, group, paragraph, span, thousands};

const EXPORTS: [(&str, Format, &str); 3] = [
    ("Export CSV", Format::Csv, "a320-scores.csv"),
    ("Export JSON", Format::Json, "a320-scores.json"),
    ("Export Markdown", Format::Markdown, "a320-scores.md"),
];

#[component]
pub fn Results(overview: Arc<Overview>) -> impl IntoView {
    let mut sections = vec![toolbar(&overview), verification()];
    sections.extend(left_out::section(&overview));
    if overview.runs > 0 {
        let side_by_side = [Some(pass_curves::section(&overview)), comparison::section(&overview)];
        sections.extend([
            ranking::section(&overview),
            heat_map::by_scenario(&overview),
            group("side-by-side", side_by_side.into_iter().flatten().collect()),
            heat_map::by_system_and_difficulty(&overview),
            group("side-by-side", findings::sections(&overview)),
            runs::section(&overview),
        ]);
    }
    sections
}

fn toolbar(overview: &Overview) -> AnyView {
    let (runs, report) = (overview.runs, &overview.report);
    let totals = format!(
        "{} by {} on {}",
        counted(runs, "run"),
        counted(report.models.len(), "model"),
        counted(heat_map::scenario_ids(report).len(), "scenario")
    );
    let mut actions = vec![
        button("button", "Browse the runs", || runs::show(|_| {})),
        button("button", "Verify all", move || session().verify_all(runs)),
    ];
    if runs == 0 {
        actions.clear();
    }
    actions.extend(EXPORTS.map(|(label, format, file_name)| {
        button("button", label, move || session().export(format, file_name))
    }));
    let totals = view! { <h2 data-testid="totals" role="status">{totals}</h2> };
    group("toolbar", vec![totals.into_any(), group("row", actions)])
}

fn verification() -> AnyView {
    (|| session().verdicts.get().map(verdicts)).into_any()
}

fn verdicts(verdicts: Verdicts) -> AnyView {
    let counts = [
        ("badge good", verdicts.verified, "verified"),
        ("badge warn", verdicts.incomplete, "unfinished"),
        ("badge dim", verdicts.not_replayable, "not replayable"),
        ("badge bad", verdicts.differing, "not as recorded"),
    ];
    let counts = counts.into_iter().filter(|(_, count, _)| *count > 0);
    let mut line: Vec<_> = counts
        .map(|(class, count, what)| span(class, &format!("{} {what}", thousands(count))))
        .collect();
    if verdicts.differing > 0 {
        line.push(button("link", "Show those that differ", || {
            runs::show(|query| query.kind = Kind::Differing);
        }));
    }
    view! {
        <div class="card stack" data-testid="verdicts" role="status">
            {paragraph("row", line)}
            <p class="dim">{WHAT_VERIFYING_PROVES}</p>
        </div>
    }
    .into_any()
}
