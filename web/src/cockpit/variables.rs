//! Every variable that an agent could read, to search and to plot.

use leptos::prelude::*;
use sim_core::unstable::Variable;
use sim_core::unstable::wording::search;

use super::plot::{Trace, figure};
use super::{Drawer, search_field};
use crate::AircraftView;

/// Each row is live, so a longer list would cost frames.
const MAX_ROWS: usize = 40;

pub fn drawer(aircraft: AircraftView) -> Drawer {
    let query = RwSignal::new(String::new());
    let traces = RwSignal::new(Vec::<Trace>::new());
    let plotted = Memo::new(move |_| traces.read().iter().map(Trace::variable).collect::<Vec<_>>());
    // Plots go on recording while the drawer is shut.
    let readings = aircraft.derive(move |sim| {
        (
            sim.time_s(),
            plotted.read().iter().map(|variable| sim.value(*variable)).collect::<Vec<_>>(),
        )
    });
    Effect::new(move || {
        let (time_s, values) = readings.get();
        traces
            .write()
            .iter_mut()
            .zip(values)
            .for_each(|(trace, value)| trace.record(time_s, value));
    });

    Drawer::new("Variables", move || {
        let plots =
            move || plotted.get().into_iter().map(|variable| plot(traces, variable)).collect_view();
        let rows = move || {
            let found = search::variables(&query.read());
            let row = |variable: &Variable| row(aircraft, traces, plotted, *variable);
            view! {
                <ul class="listing">{found.iter().take(MAX_ROWS).map(row).collect_view()}</ul>
                <p class="dim">{format!("{} of {} shown.", found.len().min(MAX_ROWS), found.len())}</p>
            }
        };
        (plots, search_field("Search variables", query), rows).into_any()
    })
}

fn row(
    aircraft: AircraftView,
    traces: RwSignal<Vec<Trace>>,
    plotted: Memo<Vec<Variable>>,
    variable: Variable,
) -> AnyView {
    let value = aircraft.derive(move |sim| figure(sim.value(variable)));
    view! {
        <li data-variable=variable.name()>
            <code>{variable.name()}</code>
            <code class="reading">{value}</code>
            <button
                type="button"
                class="button"
                aria-label=format!("Plot {}", variable.name())
                aria-pressed=move || plotted.read().contains(&variable).to_string()
                on:click=move |_| toggle(traces, variable)
            >
                "Plot"
            </button>
        </li>
    }
    .into_any()
}

fn toggle(traces: RwSignal<Vec<Trace>>, variable: Variable) {
    let mut traces = traces.write();
    match traces.iter().position(|trace| trace.variable() == variable) {
        Some(index) => drop(traces.remove(index)),
        None => traces.push(Trace::new(variable)),
    }
}

fn plot(traces: RwSignal<Vec<Trace>>, variable: Variable) -> AnyView {
    let chart =
        move || traces.read().iter().find(|trace| trace.variable() == variable).map(Trace::view);
    view! {
        <figure class="plot">
            <figcaption>
                <code>{variable.name()}</code>
                <button type="button" class="button" on:click=move |_| toggle(traces, variable)>"Remove"</button>
            </figcaption>
            {chart}
        </figure>
    }
    .into_any()
}
