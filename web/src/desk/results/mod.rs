//! Everything that the runs on the desk add up to.

mod charts;
mod comparison;
mod conditions;
mod failed;
mod findings;
mod heat_map;
mod left_out;
mod ranking;
mod ratings;
mod reliability;
mod runs;
mod spending;
mod twins;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use sim_core::report::Format;

use super::run::WHAT_VERIFYING_PROVES;
use super::session::session;
use super::widgets::{button, counted, group, paragraph, span, thousands};
use crate::scorer::protocol::{Overview, Request, RunKind, Verdicts};

const EXPORTS: [(&str, Format, &str); 4] = [
    ("Export CSV", Format::Csv, "a320-scores.csv"),
    ("Export JSON", Format::Json, "a320-scores.json"),
    ("Export Markdown", Format::Markdown, "a320-scores.md"),
    ("Export HTML", Format::Html, "a320-report.html"),
];

type Section = fn(&Arc<Overview>) -> Option<AnyView>;

/// Which runs a section has something to say of.
#[derive(PartialEq)]
enum About {
    Drills,
    AnyRun,
}

/// What follows the toolbar, in order. With no run, only the first has anything to show.
const SECTIONS: [(About, Section); 12] = [
    (About::AnyRun, left_out::section),
    (About::AnyRun, ratings::section),
    (About::Drills, |overview| Some(ranking::section(overview))),
    (About::Drills, |overview| Some(heat_map::by_scenario(overview))),
    (About::Drills, |overview| {
        let pair =
            [reliability::section(overview)].into_iter().chain(comparison::section(overview));
        Some(group("side-by-side", pair.collect()))
    }),
    (About::Drills, |overview| Some(heat_map::by_label(overview))),
    (About::Drills, twins::section),
    (About::Drills, |overview| Some(group("side-by-side", findings::sections(overview)))),
    (About::Drills, charts::section),
    (About::AnyRun, conditions::section),
    (About::AnyRun, spending::section),
    (About::AnyRun, |overview| Some(runs::section(overview))),
];

#[component]
pub fn Results(overview: Arc<Overview>) -> impl IntoView {
    let wanted = if overview.runs > 0 { SECTIONS.len() } else { 1 };
    let has_drills = overview.runs > overview.line_checks;
    // Each section is built in a task of its own, since all of a large batch's at once would be felt as a freeze.
    let built = RwSignal::new(1);
    Effect::new(move || {
        let next = built.get() + 1;
        if next <= wanted {
            set_timeout(move || _ = built.try_set(next), Duration::ZERO);
        }
    });
    view! {
        {toolbar(&overview)}
        {verification(&overview)}
        <For each=move || 0..built.get() key=|place| *place let:place>
            {
                let (about, section) = &SECTIONS[place];
                (has_drills || *about == About::AnyRun).then(|| section(&overview))
            }
        </For>
    }
}

/// What the list of runs calls each model, those with drills first.
fn model_names(overview: &Overview) -> Vec<&str> {
    let report = &overview.report;
    let drills = report.models.iter().map(|entry| entry.label.as_str());
    let line_checks = report.line_checks.iter().map(|entry| entry.model.as_str());
    let mut seen = BTreeSet::new();
    drills.chain(line_checks).filter(|name| seen.insert(*name)).collect()
}

fn scenario_ids(overview: &Overview) -> BTreeSet<String> {
    let levels = overview.report.line_checks.iter().flat_map(|entry| &entry.levels);
    let drills = overview.report.aggregates.iter().map(|aggregate| aggregate.scenario.clone());
    drills.chain(levels.map(|it| format!("line-{}", it.level))).collect()
}

fn toolbar(overview: &Overview) -> AnyView {
    let runs = overview.runs;
    let totals = format!(
        "{} by {} on {}",
        counted(runs, "run"),
        counted(model_names(overview).len(), "model"),
        counted(scenario_ids(overview).len(), "scenario")
    );
    let mut actions = vec![
        button("button", "Browse the runs", || runs::show(|_| {})),
        button("button", "Verify all", move || session().verify_all(runs)),
    ];
    if runs == 0 {
        actions.clear();
    }
    actions.extend(EXPORTS.map(|(label, format, file_name)| {
        button("button", label, move || session().export(Request::Export(format), file_name))
    }));
    let totals = view! { <h2 data-testid="totals" role="status">{totals}</h2> };
    group("toolbar", vec![totals.into_any(), group("row", actions)])
}

fn verification(overview: &Overview) -> Option<AnyView> {
    let on_trust = "These figures take the files on trust. Verify all flies every run again, and leaves out those that differ.";
    match overview.verdicts {
        Some(tally) => Some(verdicts(tally)),
        None => (overview.runs > 0).then(|| paragraph("dim on-trust", vec![span("", on_trust)])),
    }
}

fn verdicts(verdicts: Verdicts) -> AnyView {
    let counts = [
        ("badge good", verdicts.verified, "verified"),
        ("badge warn", verdicts.incomplete, "unfinished"),
        ("badge dim", verdicts.not_replayable, "not replayable"),
        ("badge failed", verdicts.differing, "not as recorded"),
        ("badge bad", verdicts.gone, "not checked: file changed or gone"),
    ];
    let counts = counts.into_iter().filter(|(_, count, _)| *count > 0);
    let mut line: Vec<_> = counts
        .map(|(class, count, what)| span(class, &format!("{} {what}", thousands(count))))
        .collect();
    if verdicts.differing > 0 {
        line.push(button("link", "Show those that differ", || {
            runs::show(|query| query.kind = RunKind::Differing);
        }));
    }
    if verdicts.gone > 0 {
        line.push(button("link", "Show those not checked", || {
            runs::show(|query| query.kind = RunKind::Gone);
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
