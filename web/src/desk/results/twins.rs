//! Twin pairs: two drills that start alike and have different right answers.

use std::collections::BTreeSet;
use std::sync::Arc;

use leptos::prelude::*;
use sim_core::report::{ModelSummary, TwinPair};

use super::heat_map::{Figure, columns, figures, headings, heat};
use super::{charts, runs};
use crate::desk::widgets::{self, button, cell, group, table};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 20;

pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    let all = columns(&overview.report).iter().flat_map(pairs_of);
    let ids: BTreeSet<_> = all.map(|pair| [pair.first.clone(), pair.second.clone()]).collect();
    let (ids, shared) = (Vec::from_iter(ids), overview.clone());
    ids.first()?;
    let grid = table(headings("Pair", &overview.report), ids.len(), FIRST_ROWS, move |index| {
        let links = ids[index].clone().map(|id| {
            button("link", &id.clone(), move || runs::show(|query| query.scenario = id.clone()))
        });
        let cells = columns(&shared.report).iter().map(|model| {
            heat(pairs_of(model).find(|pair| pair.first == ids[index][0]).map(pair_cell))
        });
        [cell("name", group("row", links.into()))].into_iter().chain(cells).collect()
    });
    let parts = charts::named(overview, "twins").into_iter().chain([grid]);
    let note = "The share of seeds at which a model passed both twins, and how many it passed only one at.";
    Some(widgets::section("twins", "By twin pair", note, group("heat-map stack", parts.collect())))
}

fn pairs_of(model: &ModelSummary) -> impl Iterator<Item = &TwinPair> {
    model.twins.iter().flat_map(|twins| &twins.pairs)
}

fn pair_cell(pair: &TwinPair) -> Figure {
    let mean = Some(pair.both as f64 / pair.seeds as f64);
    let one = pair.first_only + pair.second_only;
    let detail = format!("both {}/{}, one {one}", pair.both, pair.seeds);
    Figure { mean, content: group("", figures(mean, &detail)), unverified: pair.unverified }
}
