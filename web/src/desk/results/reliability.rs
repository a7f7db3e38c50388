//! pass^k: how likely a model is to pass a scenario k times out of k.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::report::PassK;

use super::{charts, failed};
use crate::desk::widgets::{self, cell, counted, group, headings, span, table};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 8;

pub fn section(overview: &Arc<Overview>) -> AnyView {
    let shared = overview.clone();
    let row = move |index: usize| {
        let model = &shared.report.models[index];
        let last = model.pass_k.last().filter(|last| last.k > 1);
        let name = failed::name_cell(&model.label, model.overall.unverified);
        vec![name, chance(model.pass_k.first()), chance(last)]
    };
    let columns = headings(&["Model", "One run", "All its runs"]);
    let mut parts = Vec::from_iter(charts::named(overview, "reliability"));
    parts.push(table(columns, overview.report.models.len(), FIRST_ROWS, row));
    let note = "The chance of passing a scenario k times out of k, over the scenarios with at least k runs.";
    widgets::section("pass-k", "Reliability: pass^k", note, group("stack", parts))
}

fn chance(pass: Option<&PassK>) -> AnyView {
    let Some(pass) = pass else { return cell("", span("dim", "–")) };
    let figure = span("figure", &format!("pass^{} {:.2}", pass.k, pass.estimate.mean));
    cell("", group("row", vec![figure, span("dim figure", &counted(pass.scenarios, "scenario"))]))
}
