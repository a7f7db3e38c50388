//! The steps most often missed, and the forbidden actions most often taken.

use std::sync::Arc;

use crate::words;
use leptos::prelude::*;
use sim_core::report::{Finding, Report};

use super::runs;
use crate::desk::widgets::{
    self, button, cell, group, headings, span, table, text_cell, thousands,
};
use crate::scorer::protocol::{Kind, Overview};

const FIRST_ROWS: usize = 6;

pub fn sections(overview: &Arc<Overview>) -> Vec<AnyView> {
    let missed = list(overview, "Step", Kind::Failed, |report| &report.missed_steps);
    let forbidden = list(overview, "Action", Kind::Unsafe, |report| &report.forbidden_actions);
    vec![
        widgets::section(
            "missed-steps",
            "Most often missed",
            "Required steps, over all models.",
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

fn list(
    overview: &Arc<Overview>,
    noun: &str,
    kind: Kind,
    of: fn(&Report) -> &Vec<Finding>,
) -> AnyView {
    let (overview, count) = (overview.clone(), of(&overview.report).len());
    if count == 0 {
        return span("dim", "None in these runs.");
    }
    table(headings(&[noun, "Runs"]), count, FIRST_ROWS, move |index| {
        row(&of(&overview.report)[index], kind)
    })
}

fn row(finding: &Finding, kind: Kind) -> Vec<AnyView> {
    let scenario = finding.scenario.clone();
    let show = move || runs::show(|query| (query.scenario, query.kind) = (scenario.clone(), kind));
    let mut heading = vec![span("code", &finding.action), button("link", &finding.scenario, show)];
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
