//! What the figures do not rest on, and what to be wary of. It comes first, so it cannot be missed.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::card::Counted;
use sim_core::report::{PlanMiss, Report, UnverifiedRun};
use sim_core::{EndReason, FileError};

use super::runs;
use crate::desk::widgets::{
    self, button, counted, group, headings, paragraph, span, table, text_cell,
};
use crate::scorer::protocol::{Overview, RunKind};

const FIRST_ROWS: usize = 10;

pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    let unverified_runs = overview.report.verification.as_ref().map_or(&[][..], |it| &it.left_out);
    let copies_and_repeats = overview.uncounted.saturating_sub(unverified_runs.len());
    let parts = [
        unverified(unverified_runs),
        files(overview, "bad", "could not be read", |report| &report.errors),
        excluded(overview),
        no_attempts(&overview.report),
        (overview.edited > 0).then(|| {
            let why = "with a scenario that differs from the shipped one of that id, so the ground truth may have been edited.";
            notice("warn", overview.edited, why, RunKind::Edited)
        }),
        (overview.not_rated > 0).then(|| {
            let why = "not rated: the flight is not the one that its level and seed generate.";
            notice("warn", overview.not_rated, why, RunKind::NotRated)
        }),
        (copies_and_repeats > 0).then(|| {
            let why = "not counted: a second copy of a run, or a later attempt at the same seed.";
            notice("", copies_and_repeats, why, RunKind::Uncounted)
        }),
        overview.report.batch.as_ref().and_then(|batch| missing(&batch.missing, batch.planned)),
        files(overview, "dim", "passed over", |report| &report.skipped),
    ];
    let warnings =
        overview.report.warnings.iter().map(|text| paragraph("", vec![span("warn", text)]));
    let parts: Vec<_> = warnings.chain(parts.into_iter().flatten()).collect();
    (!parts.is_empty())
        .then(|| widgets::section("left-out", "Left out or flagged", "", group("stack", parts)))
}

fn files(
    overview: &Arc<Overview>,
    class: &'static str,
    what: &str,
    list: fn(&Report) -> &Vec<FileError>,
) -> Option<AnyView> {
    let (overview, count) = (overview.clone(), list(&overview.report).len());
    let names = list(&overview.report).chunk_by(|a, b| a.file == b.file).count();
    let row = move |index: usize| {
        let error = &list(&overview.report)[index];
        let line = error.line.map(|line| format!(", line {line}")).unwrap_or_default();
        vec![
            text_cell("name", &format!("{}{line}", error.file)),
            text_cell("prose", &error.message),
        ]
    };
    let heading = span(class, &format!("{} {what}.", counted(names, "file")));
    (count > 0)
        .then(|| titled(vec![heading], table(headings(&["File", "Why"]), count, FIRST_ROWS, row)))
}

fn unverified(runs: &[UnverifiedRun]) -> Option<AnyView> {
    let (count, runs) = (runs.len(), runs.to_vec());
    let row = move |index: usize| {
        let UnverifiedRun { file, line, scenario, model, verdict, detail, .. } = &runs[index];
        vec![
            text_cell("name", &format!("{file}, line {line}")),
            text_cell("name", scenario),
            text_cell("name", model),
            text_cell("prose", detail.as_ref().unwrap_or(verdict)),
        ]
    };
    (count > 0).then(|| {
        let why = "failed verification: left out of every figure.";
        let list = table(headings(&["File", "Scenario", "Model", "Why"]), count, FIRST_ROWS, row);
        group("stack failed-note", vec![notice("", count, why, RunKind::Differing), list])
    })
}

fn no_attempts(report: &Report) -> Option<AnyView> {
    let line_checks = report.line_checks.iter().map(|entry| entry.no_attempts);
    let count = report.models.iter().map(|model| model.no_attempts).chain(line_checks).sum();
    let why = "not attempted: the client made no call. They are not scored, and many may mean that seeds were picked.";
    (count > 0).then(|| notice("warn", count, why, RunKind::Excluded))
}

fn excluded(overview: &Overview) -> Option<AnyView> {
    let drills = overview.report.models.iter().map(|model| model.overall.excluded);
    let count = drills.chain(overview.report.line_checks.iter().map(|entry| entry.excluded)).sum();
    let mut first_runs = overview.first_excluded.clone();
    first_runs
        .retain(|run| run.counted == Counted::Counted && run.reason != EndReason::NoAttempt.name());
    let listed = first_runs.len();
    let row = move |index: usize| {
        let run = &first_runs[index];
        let names = [&run.scenario, &run.model, &run.reason].map(|name| text_cell("name", name));
        [runs::link(run)].into_iter().chain(names).collect()
    };
    (count > 0).then(|| {
        let why = "excluded: counted beside the figures, and never averaged in.";
        let list = table(headings(&["Run", "Scenario", "Model", "Why"]), listed, FIRST_ROWS, row);
        group("stack", vec![notice("warn", count, why, RunKind::Excluded), list])
    })
}

fn missing(missing: &[PlanMiss], planned: usize) -> Option<AnyView> {
    let (count, missing) = (missing.len(), missing.to_vec());
    let row = move |index: usize| {
        let PlanMiss { run, excluded, .. } = &missing[index];
        let why = if *excluded > 0 { "every attempt was excluded" } else { "no file" };
        [&run.scenario, &run.model, &run.seed.to_string(), why]
            .map(|text| text_cell("name", text))
            .into()
    };
    let heading = format!("Of {} in the manifest, no score for {count}.", counted(planned, "run"));
    (count > 0).then(|| {
        let list = table(headings(&["Scenario", "Model", "Seed", "Why"]), count, FIRST_ROWS, row);
        titled(vec![span("warn", &heading)], list)
    })
}

fn notice(class: &'static str, runs: usize, why: &str, kind: RunKind) -> AnyView {
    let show = button("link", "Show", move || runs::show(|query| query.kind = kind));
    paragraph("", vec![span(class, &format!("{} {why} ", counted(runs, "run"))), show])
}

fn titled(heading: Vec<AnyView>, list: AnyView) -> AnyView {
    group("stack", vec![paragraph("", heading), list])
}
