//! The models with full coverage, best first, and then those without it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;
use sim_core::agents::BuiltinAgent;
use sim_core::report::ModelSummary;

use super::{failed, runs};
use crate::desk::widgets::{
    self, button, cell, counted, estimate_bar, estimate_words, group, headings, paragraph, span,
    table, text_cell, thousands,
};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 30;

pub fn section(overview: &Arc<Overview>) -> AnyView {
    let report = &overview.report;
    // The report has the ranked models first.
    let ranked = report.models.partition_point(|model| model.rank.is_some());
    let basis = match ranked {
        0 => "No model is ranked.".to_owned(),
        _ => format!(
            "Ranked by mean score on the {} that every ranked model has a score for.",
            counted(report.shared_scenarios, "scenario")
        ),
    };
    let note = format!(
        "{basis} Brackets are 95% intervals, clustered by family; they need two families or more."
    );
    let mut parts = Vec::new();
    parts.extend((ranked > 0).then(|| models_table(overview, 0..ranked)));
    if ranked < report.models.len() {
        let heading =
            "Not ranked, for lack of full coverage. These scores rest on different scenarios.";
        parts.push(paragraph("", vec![span("warn", heading)]));
        parts.push(models_table(overview, ranked..report.models.len()));
    }
    let notes: BTreeSet<_> = report.models.iter().filter_map(|model| model.note.as_ref()).collect();
    parts.extend(notes.into_iter().map(|note| paragraph("", vec![span("dim", note)])));
    widgets::section("ranking", "Models", &note, group("stack", parts))
}

/// The models at these places in the report, which are either all ranked or all unranked.
fn models_table(overview: &Arc<Overview>, places: Range<usize>) -> AnyView {
    let (overview, report) = (overview.clone(), &overview.report);
    let is_uneven = report.models[places.clone()]
        .iter()
        .any(|model| model.rank.is_some() && model.overall.scenarios > report.shared_scenarios);
    let mut columns = headings(&[
        "Rank",
        "Model",
        "Score",
        "Pass rate",
        "Diagnosis",
        "Runs",
        "Excluded",
        "Ended by",
    ]);
    if is_uneven {
        columns[2] = "Score, all its scenarios".to_owned();
        columns.insert(2, "Shared scenarios".to_owned());
    }
    table(columns, places.len(), FIRST_ROWS, move |index| {
        row(&overview.report.models[places.start + index], is_uneven)
    })
}

fn end_reasons(model: &ModelSummary) -> AnyView {
    let reasons = model.end_reasons.iter();
    let lines = reasons.map(|(reason, runs)| {
        group("", vec![span("dim", &format!("{reason}\u{a0}{}", thousands(*runs)))])
    });
    group("", lines.collect())
}

fn row(model: &ModelSummary, is_uneven: bool) -> Vec<AnyView> {
    let overall = &model.overall;
    let score = overall.score.map_or_else(|| span("dim", "no scored run"), estimate_bar);
    let mut cells = vec![
        text_cell("rank", &model.rank.map_or("–".to_owned(), |rank| rank.to_string())),
        cell("name", name(model)),
        cell("", score),
        cell("", estimate_words(overall.pass_rate)),
        cell("", estimate_words(overall.diagnosis_rate)),
        text_cell("figure", &thousands(overall.runs)),
        text_cell(
            if overall.excluded > 0 { "figure warn" } else { "figure dim" },
            &thousands(overall.excluded),
        ),
        cell("", end_reasons(model)),
    ];
    if is_uneven {
        cells.insert(2, cell("", estimate_words(model.shared.score)));
    }
    cells
}

fn name(model: &ModelSummary) -> AnyView {
    let label = model.label.clone();
    let mut parts =
        vec![button("link", &model.label, move || runs::show(|query| query.model = label.clone()))];
    if model.model.split_once('/').is_some_and(|(provider, _)| provider == BuiltinAgent::PROVIDER) {
        parts.push(span("badge dim", "scripted, not a model"));
    }
    parts.extend(failed::badge(model.overall.unverified));
    parts.extend(model.why_unranked.as_ref().map(|why| span("warn", why)));
    // For an unranked model, the reason already says what is missing.
    let missing_scenarios = model.rank.map_or(0, |_| model.missing_scenarios.len());
    let flags = [
        (missing_scenarios, "scenario", "missing"),
        (model.no_attempts, "run", "not attempted"),
        (model.missing_runs, "run", "missing"),
        (model.edited_scenarios, "scenario", "edited"),
    ];
    for (count, noun, what) in flags.into_iter().filter(|(count, ..)| *count > 0) {
        parts.push(span("badge warn", &format!("{} {what}", counted(count, noun))));
    }
    group("row", parts)
}
