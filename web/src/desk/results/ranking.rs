//! The models, best first.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::agents::BuiltinAgent;
use sim_core::report::ModelSummary;

use super::runs;
use crate::desk::widgets::{
    self, button, cell, counted, estimate_bar, estimate_words, group, headings, span, table,
    text_cell, thousands,
};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 30;

pub fn section(overview: &Arc<Overview>) -> AnyView {
    let (overview, report) = (overview.clone(), &overview.report);
    let shared = report.shared_scenarios;
    let is_uneven = report.models.iter().any(|model| model.overall.scenarios > shared);
    let basis = match shared {
        0 => "No scenario has a score from every model, so there are no ranks.".to_owned(),
        _ => format!(
            "Ranked by mean score on the {} that every model has flown.",
            counted(shared, "scenario")
        ),
    };
    let note = format!(
        "{basis} Brackets are 95% intervals, clustered by family; they need two families or more."
    );
    let mut columns =
        headings(&["Rank", "Model", "Score", "Pass rate", "Diagnosis", "Runs", "Excluded"]);
    if is_uneven {
        columns[2] = "Score, all its scenarios".to_owned();
        columns.insert(2, "Shared scenarios".to_owned());
    }
    let rows = table(columns, report.models.len(), FIRST_ROWS, move |index| {
        row(&overview.report.models[index], is_uneven)
    });
    widgets::section("ranking", "Models", &note, rows)
}

fn row(model: &ModelSummary, is_uneven: bool) -> Vec<AnyView> {
    let overall = &model.overall;
    let score = overall
        .score
        .map_or_else(|| span("dim", "no scored run"), |score| estimate_bar(score, 0.0));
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
    let flags = [
        (model.missing_scenarios.len(), "scenario", "missing"),
        (model.missing_runs, "run", "missing"),
        (model.edited_scenarios, "scenario", "edited"),
    ];
    for (count, noun, what) in flags.into_iter().filter(|(count, ..)| *count > 0) {
        parts.push(span("badge warn", &format!("{} {what}", counted(count, noun))));
    }
    group("row", parts)
}
