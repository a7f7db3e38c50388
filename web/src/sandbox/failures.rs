//! Breaking and mending parts in the sandbox.

use leptos::prelude::*;
use sim_core::Sim;
use sim_core::unstable::Sandbox;
use sim_core::unstable::catalog::{Failure, Group};

use crate::cockpit::{Drawer, Seat, inputs, matches_query, search_field};

pub fn drawer(seat: Seat<Sandbox>) -> Drawer {
    let query = RwSignal::new(String::new());
    Drawer::new("Failures", move || {
        let active = seat.aircraft.derive(Sim::active_failures);
        let groups = move || {
            let query = query.get();
            let groups: Vec<_> = Group::ALL
                .iter()
                .copied()
                .filter_map(|group| system(seat, active, group, &query))
                .collect();
            match groups.is_empty() {
                true => view! { <p class="dim">"No failure matches."</p> }.into_any(),
                false => view! { <div>{groups}</div> }.into_any(),
            }
        };
        (search_field("Search failures", query), groups).into_any()
    })
}

/// The failures in force, each a button that clears it.
pub fn active(seat: Seat<Sandbox>) -> AnyView {
    let active = seat.aircraft.derive(Sim::active_failures);
    let chip = move |failure: Failure| {
        view! {
            <button
                type="button"
                class="button warn"
                title=failure.spec().description
                aria-label=format!("Clear {}", failure.id())
                on:click=move |_| set_failed(seat, failure, false)
            >
                <code>{failure.id()}</code>
                "✕"
            </button>
        }
    };
    view! {
        <div class="row">
            {move || active.get().into_iter().map(chip).collect_view()}
            <p class="dim" hidden=move || !active.read().is_empty()>
                "Nothing is broken. Open Failures to change that, or drop a scenario file here."
            </p>
        </div>
    }
    .into_any()
}

fn system(
    seat: Seat<Sandbox>,
    active: Memo<Vec<Failure>>,
    group: Group,
    query: &str,
) -> Option<AnyView> {
    let is_wanted = |failure: &Failure| {
        failure.group() == group
            && matches_query(&format!("{} {}", failure.id(), failure.spec().description), query)
    };
    let rows: Vec<_> =
        Failure::all().filter(is_wanted).map(|failure| row(seat, active, failure)).collect();
    (!rows.is_empty()).then(|| {
        view! {
            <details class="procedure" open=!query.is_empty()>
                <summary>{format!("{} ({})", group.name(), rows.len())}</summary>
                <ul class="listing">{rows}</ul>
            </details>
        }
        .into_any()
    })
}

fn row(seat: Seat<Sandbox>, active: Memo<Vec<Failure>>, failure: Failure) -> AnyView {
    view! {
        <li>
            <label class="failure">
                <input
                    type="checkbox"
                    data-failure=failure.id()
                    prop:checked=move || active.read().contains(&failure)
                    on:change=move |event| set_failed(seat, failure, event_target_checked(&event))
                />
                <span><code>{failure.id()}</code><span class="dim">{failure.spec().description}</span></span>
            </label>
        </li>
    }
    .into_any()
}

fn set_failed(seat: Seat<Sandbox>, failure: Failure, has_failed: bool) {
    seat.act(&inputs::set_failed(failure.id(), has_failed));
}
