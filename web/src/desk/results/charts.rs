//! The report's charts. The core draws them, so what is shown is what is saved and what the HTML report holds.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::report::Chart;

use crate::desk::widgets::{self, group, picker};
use crate::download::download;
use crate::scorer::protocol::Overview;

/// These stand beside their own tables.
const SHOWN_ELSEWHERE: [&str; 4] = ["levels", "lapses", "reliability", "twins"];

pub fn named(overview: &Overview, name: &str) -> Option<AnyView> {
    overview.charts.iter().find(|chart| chart.name == name).map(figure)
}

pub fn figure(chart: &Chart) -> AnyView {
    let Chart { name, title, caption, svg, .. } = chart.clone();
    let (file_name, file) = (format!("a320-{name}.svg"), svg.clone());
    // The core escapes every name that it draws.
    view! {
        <figure class="chart" data-chart=name>
            <div class="scrolls" tabindex="0" inner_html=svg></div>
            <figcaption>
                <p class="dim"><strong>{title}". "</strong>{caption}</p>
                <button class="button" on:click=move |_| download(&file_name, "image/svg+xml", &file)>
                    "Save as SVG"
                </button>
            </figcaption>
        </figure>
    }
    .into_any()
}

/// Shows the charts that stand beside no table, one at a time.
pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    let others = overview.charts.iter().filter(|it| !SHOWN_ELSEWHERE.contains(&it.name.as_str()));
    let charts: Vec<_> = others.cloned().collect();
    charts.first()?;
    let (titles, chosen) = (charts.iter().map(|it| it.title.clone()).collect(), RwSignal::new(0));
    let picker = picker("Chart", titles, chosen);
    let shown = move || charts.get(chosen.get()).map(figure);
    let body = group("stack", vec![group("row", vec![picker]), shown.into_any()]);
    let note = "The tables above, drawn for a paper. Export HTML has all the charts on one page.";
    Some(widgets::section("charts", "Charts", note, body))
}
