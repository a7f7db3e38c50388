//! pass^k: how likely a model is to pass a scenario k times out of k.

use leptos::prelude::*;
use sim_core::report::{ModelSummary, PassK};

use crate::desk::widgets::{self, counted, group};
use crate::scorer::protocol::Overview;

/// As many as the style sheet has colours and dashes for.
const MAX_CURVES: usize = 8;
/// The edges of the plot, in the chart's units.
const LEFT: f64 = 44.0;
const RIGHT: f64 = 500.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 212.0;

#[derive(Clone, Copy)]
struct Axes {
    largest_k: usize,
}

pub fn section(overview: &Overview) -> AnyView {
    let with_runs = overview.report.models.iter().filter(|model| !model.pass_k.is_empty());
    let models: Vec<_> = with_runs.clone().take(MAX_CURVES).collect();
    let axes = Axes { largest_k: models.iter().map(|model| model.pass_k.len()).max().unwrap_or(1) };
    let mut note = "The chance of passing a scenario k times out of k, over the scenarios with at least k runs.".to_owned();
    if with_runs.count() > MAX_CURVES {
        note += &format!(" The first {MAX_CURVES} models are drawn.");
    }
    let numbered = || models.iter().enumerate();
    let chart = view! {
        <svg class="chart" viewBox="0 0 520 252" aria-hidden="true">
            {axes.draw()}
            {numbered().rev().map(|(number, model)| axes.curve(number, &model.pass_k)).collect_view()}
        </svg>
        <ul class="chart-key">{numbered().map(|(number, model)| legend_entry(number, model)).collect_view()}</ul>
    };
    widgets::section("pass-k", "Reliability: pass^k", &note, group("stack", vec![chart.into_any()]))
}

impl Axes {
    fn x(self, k: usize) -> f64 {
        LEFT + (RIGHT - LEFT) * (k as f64 - 0.5) / self.largest_k as f64
    }

    fn y(rate: f64) -> f64 {
        BOTTOM + (TOP - BOTTOM) * rate
    }

    fn draw(self) -> impl IntoView {
        let rates = [0.0, 0.25, 0.5, 0.75, 1.0];
        let grid: String =
            rates.iter().map(|rate| format!("M{LEFT} {}H{RIGHT}", Self::y(*rate))).collect();
        let rates = rates.map(|rate| (LEFT - 22.0, Self::y(rate) + 4.0, format!("{rate:.2}")));
        let ks = (1..=self.largest_k).map(|k| (self.x(k), BOTTOM + 18.0, k.to_string()));
        let name = ((LEFT + RIGHT) / 2.0, BOTTOM + 36.0, "k".to_owned());
        let labels = rates.into_iter().chain(ks).chain([name]);
        view! {
            <path class="grid" d=grid />
            {labels.map(|(x, y, words)| view! { <text x=x y=y>{words}</text> }).collect_view()}
        }
    }

    fn curve(self, number: usize, curve: &[PassK]) -> impl IntoView + use<> {
        let point =
            |pass: &PassK| format!("{:.1} {:.1} ", self.x(pass.k), Self::y(pass.estimate.mean));
        let line = format!("M{}", curve.iter().map(point).collect::<String>());
        let dots: String = curve.iter().map(|pass| format!("M{}h0", point(pass))).collect();
        series(number, line, dots)
    }
}

fn series(number: usize, line: String, dots: String) -> impl IntoView {
    view! {
        <g class="series" data-series=number>
            <path class="line" d=line />
            <path class="dots" d=dots />
        </g>
    }
}

/// The legend gives the curve's two ends in words, so the chart holds nothing that is only drawn.
fn legend_entry(number: usize, model: &ModelSummary) -> impl IntoView + use<> {
    let words = |pass: &PassK| {
        format!(
            "pass^{} {:.2} ({})",
            pass.k,
            pass.estimate.mean,
            counted(pass.scenarios, "scenario")
        )
    };
    let last = model.pass_k.last().filter(|last| last.k > 1);
    let ends: Vec<_> = model.pass_k.first().into_iter().chain(last).map(words).collect();
    view! {
        <li>
            <svg viewBox="0 0 40 12" aria-hidden="true">{series(number, "M0 6H40".into(), String::new())}</svg>
            <span>{model.label.clone()} " " <span class="dim">{ends.join(", ")}</span></span>
        </li>
    }
}
