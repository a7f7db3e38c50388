//! The steps most often missed, and the forbidden actions most often taken: by all models, or by one.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::report::{Finding, ModelSummary, Report};

use super::{failed, runs};
use crate::desk::widgets::{
    self, button, cell, group, headings, picker, span, table, text_cell, thousands,
};
use crate::scorer::protocol::{Overview, RunKind};
use crate::words;

const FIRST_ROWS: usize = 6;

type Findings = for<'a> fn(&'a Report, Option<&'a ModelSummary>) -> &'a [Finding];

pub fn sections(overview: &Arc<Overview>) -> Vec<AnyView> {
    let missed = list(overview, "Step", "Missed by", |report, model| {
        model.map_or(&report.missed_steps, |model| &model.missed_steps)
    });
    let forbidden = list(overview, "Action", "Done by", |report, model| {
        model.map_or(&report.forbidden_actions, |model| &model.forbidden_actions)
    });
    vec![
        widgets::section(
            "missed-steps",
            "Most often missed",
            "Required steps. Choose one's scenario to list the runs that missed it.",
            missed,
        ),
        widgets::section(
            "forbidden",
            "Most often forbidden",
            "Forbidden actions, limits breached, accidents, and calls or decisions that were wrong.",
            forbidden,
        ),
    ]
}

fn list(overview: &Arc<Overview>, noun: &'static str, by: &'static str, of: Findings) -> AnyView {
    let labels = overview.report.models.iter().map(|model| model.label.clone());
    let options = ["All models".to_owned()].into_iter().chain(labels).collect();
    let (overview, place) = (overview.clone(), RwSignal::new(0));
    let picker = picker(by, options, place);
    let findings = move || {
        let (shared, report, place) = (overview.clone(), &overview.report, place.get());
        let model = model_at(report, place);
        let unverified = model.map_or_else(|| failed::drills(report), |it| it.overall.unverified);
        let rows = match of(report, model).len() {
            0 => span("dim", "None in these runs."),
            count => table(headings(&[noun, "Runs"]), count, FIRST_ROWS, move |index| {
                let model = model_at(&shared.report, place);
                row(&of(&shared.report, model)[index], model)
            }),
        };
        (failed::note(unverified), rows)
    };
    group("stack", vec![group("row", vec![picker]), findings.into_any()])
}

/// Place 0 is for all models.
fn model_at(report: &Report, place: usize) -> Option<&ModelSummary> {
    report.models.get(place.checked_sub(1)?)
}

fn row(finding: &Finding, model: Option<&ModelSummary>) -> Vec<AnyView> {
    let (scenario, model) = (finding.scenario.clone(), model.map(|it| it.label.clone()));
    let missed_step = finding.severity.is_none().then_some(finding.number);
    let show = move || {
        runs::show(|query| {
            (query.scenario, query.model) = (scenario.clone(), model.clone().unwrap_or_default());
            query.missed_step = missed_step;
            query.kind = if missed_step.is_some() { RunKind::All } else { RunKind::Unsafe };
        });
    };
    let mut heading = vec![span("code", &finding.action), button("link", &finding.scenario, show)];
    heading.extend(missed_step.map(|number| span("dim", &format!("step {number}"))));
    heading.extend(finding.severity.map(|severity| span("badge bad", &words::severity(severity))));
    let reason = span("dim", finding.rationale.as_deref().unwrap_or_default());
    vec![
        cell("prose", group("", vec![group("row", heading), reason])),
        text_cell(
            "figure",
            &format!("{} of {}", thousands(finding.count), thousands(finding.runs)),
        ),
    ]
}
