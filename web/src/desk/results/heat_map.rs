//! Mean scores as grids with a column for each model: by scenario, and by each label that scenarios have.

use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;
use sim_core::card::{Difficulty, Kind, Split, System};
use sim_core::report::{Aggregate, Breakdown, ModelSummary, Report};

use super::{failed, runs};
use crate::desk::widgets::{self, button, cell, counted, group, span, table, text_cell};
use crate::scorer::protocol::Overview;

/// More columns than this cannot be read. The exports have them all.
const MAX_MODELS: usize = 24;
/// The first rows have about this many cells in all, so that they appear at once.
const FIRST_CELLS: usize = 600;

/// What a cell shows, and the mean that colours it.
pub struct Figure {
    pub mean: Option<f64>,
    pub content: AnyView,
    pub unverified: usize,
}

pub fn by_scenario(overview: &Arc<Overview>) -> AnyView {
    let (overview, report) = (overview.clone(), &overview.report);
    let rows = scenario_rows(&report.aggregates);
    let mut note =
        "Mean score, with passes out of scored runs. Choose a cell to list its runs.".to_owned();
    if report.models.len() > MAX_MODELS {
        note += &format!(" Only the first {MAX_MODELS} models are shown; the exports have all.");
    }
    let first = FIRST_CELLS / columns(report).len().max(1);
    let grid = table(headings("Scenario", report), rows.len(), first, move |index| {
        let aggregates = &overview.report.aggregates[rows[index].clone()];
        let cells = columns(&overview.report).iter().map(|model| {
            let own = aggregates.iter().find(|aggregate| aggregate.label == model.label);
            heat(own.map(scenario_cell))
        });
        [scenario_name(&aggregates[0])].into_iter().chain(cells).collect()
    });
    widgets::section("by-scenario", "Scenario by model", &note, group("heat-map stack", vec![grid]))
}

pub fn by_label(overview: &Arc<Overview>) -> AnyView {
    let systems = System::ALL.iter().map(|system| system.name());
    let difficulties = Difficulty::ALL.iter().map(|difficulty| difficulty.name());
    let splits = Split::ALL.iter().map(|split| split.name());
    let kinds = Kind::ALL.iter().map(|kind| kind.name());
    let grids = [
        breakdown(overview, "System", systems.collect(), |model| &model.by_system),
        breakdown(overview, "Difficulty", difficulties.collect(), |model| &model.by_difficulty),
        breakdown(overview, "Split", splits.collect(), |model| &model.by_split),
        breakdown(overview, "Kind", kinds.collect(), |model| &model.by_kind),
    ];
    let note = "Mean score over each group's scenarios, with its 95% interval or what it rests on.";
    let grids = group("heat-map stack", grids.into_iter().flatten().collect());
    widgets::section("by-system", "By system, difficulty, split and kind", note, grids)
}

/// The report keeps one scenario's aggregates together. An edited scenario has a row of its own.
fn scenario_rows(aggregates: &[Aggregate]) -> Vec<Range<usize>> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    for group in aggregates.chunk_by(|a, b| a.scenario_hash == b.scenario_hash) {
        let start = rows.last().map_or(0, |row| row.end);
        rows.push(start..start + group.len());
    }
    rows
}

pub fn columns(report: &Report) -> &[ModelSummary] {
    &report.models[..report.models.len().min(MAX_MODELS)]
}

pub fn headings(corner: &str, report: &Report) -> Vec<String> {
    [corner.to_owned()]
        .into_iter()
        .chain(columns(report).iter().map(|model| model.label.clone()))
        .collect()
}

fn scenario_name(aggregate: &Aggregate) -> AnyView {
    let id = aggregate.scenario.clone();
    let mut parts = vec![button("link", &aggregate.scenario, move || {
        runs::show(|query| query.scenario = id.clone())
    })];
    parts.extend(aggregate.difficulty.map(|difficulty| span("dim", difficulty.name())));
    parts.extend(aggregate.scenario_edited.then(|| span("badge warn", "edited")));
    let suite = aggregate.conditions.suite.as_ref();
    parts.extend(suite.map(|suite| span("badge dim", &format!("suite {suite}"))));
    cell("name", group("row", parts))
}

fn scenario_cell(aggregate: &Aggregate) -> Figure {
    let mut detail = format!("{}/{}", aggregate.passes, aggregate.runs);
    if aggregate.excluded > 0 {
        detail += &format!(", {} excluded", aggregate.excluded);
    }
    if aggregate.no_attempts > 0 {
        detail += &format!(", {} not attempted", aggregate.no_attempts);
    }
    let (model, scenario) = (aggregate.label.clone(), aggregate.scenario.clone());
    let show = move |_| {
        runs::show(|query| (query.model, query.scenario) = (model.clone(), scenario.clone()));
    };
    let content = view! { <button on:click=show>{figures(aggregate.mean, &detail)}</button> };
    Figure { mean: aggregate.mean, content: content.into_any(), unverified: aggregate.unverified }
}

fn breakdown(
    overview: &Arc<Overview>,
    corner: &str,
    mut names: Vec<&'static str>,
    of: fn(&ModelSummary) -> &Vec<Breakdown>,
) -> Option<AnyView> {
    let (overview, report) = (overview.clone(), &overview.report);
    names.retain(|name| columns(report).iter().flat_map(of).any(|part| part.name == *name));
    let count = names.len();
    let row = move |index: usize| {
        let cells = columns(&overview.report).iter().map(|model| {
            heat(of(model).iter().find(|part| part.name == names[index]).map(breakdown_cell))
        });
        [text_cell("name", names[index])].into_iter().chain(cells).collect()
    };
    (count > 0).then(|| table(headings(corner, report), count, count, row))
}

fn breakdown_cell(part: &Breakdown) -> Figure {
    let mean = part.summary.score.map(|score| score.mean);
    let detail = match part.summary.score.and_then(|score| score.interval) {
        Some(interval) => format!("[{:.2}, {:.2}]", interval.low, interval.high),
        None => counted(part.summary.scenarios, "scenario"),
    };
    Figure { mean, content: group("", figures(mean, &detail)), unverified: part.summary.unverified }
}

pub fn figures(mean: Option<f64>, detail: &str) -> Vec<AnyView> {
    vec![
        span("mean", &mean.map_or("–".to_owned(), |mean| format!("{mean:.2}"))),
        span("detail", detail),
    ]
}

pub fn heat(figure: Option<Figure>) -> AnyView {
    let Some(Figure { mean, content, unverified }) = figure else {
        return text_cell("not-flown dim", "not flown");
    };
    let style = mean.map(|mean| format!("--heat:{mean:.2}"));
    view! { <td class="heat" style=style>{content}{failed::badge(unverified)}</td> }.into_any()
}
