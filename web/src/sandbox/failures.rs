//! Breaking and mending parts in the sandbox.

use leptos::prelude::*;
use sim_core::Sim;
use sim_core::unstable::Sandbox;
use sim_core::unstable::catalog::{Failure, Group};
use sim_core::unstable::wording::{lasting_harm, search};

use crate::cockpit::{Drawer, Seat, inputs, search_field};

pub fn drawer(seat: Seat<Sandbox>) -> Drawer {
    let query = RwSignal::new(String::new());
    Drawer::new("Failures", move || {
        let active = seat.aircraft.derive(Sim::active_failures);
        let groups = move || {
            let found = search::failures(&query.read());
            let is_open = !query.read().trim().is_empty();
            let groups: Vec<_> = Group::ALL
                .iter()
                .copied()
                .filter_map(|group| system(seat, active, group, &found, is_open))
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
    let condition = seat.aircraft.derive(condition);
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
            <p class="dim" data-testid="condition" hidden=move || condition.read().is_empty()>{condition}</p>
        </div>
    }
    .into_any()
}

/// What there is to say when no failure is in force, which does not mean that the aircraft is sound.
fn condition(sim: &Sim) -> String {
    if sim.accident().is_some() || !sim.active_failures().is_empty() {
        return String::new();
    }
    let harm = lasting_harm(sim);
    let state = match (harm.is_empty(), sim.alerts().is_empty()) {
        (false, _) => format!(", but harm has been done. {} Reset mends it.", harm.join(" ")),
        (true, false) => ", but the ECAM has alerts. Reset gives a fresh aircraft.".to_owned(),
        (true, true) => {
            ". Open Failures to break something, or drop a scenario file here.".to_owned()
        }
    };
    format!("No failure is injected{state}")
}

fn system(
    seat: Seat<Sandbox>,
    active: Memo<Vec<Failure>>,
    group: Group,
    found: &[Failure],
    is_open: bool,
) -> Option<AnyView> {
    let own = found.iter().filter(|failure| failure.group() == group);
    let rows: Vec<_> = own.map(|failure| row(seat, active, *failure)).collect();
    (!rows.is_empty()).then(|| {
        view! {
            <details class="procedure" open=is_open>
                <summary>{format!("{} ({})", search::system_name(group), rows.len())}</summary>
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
                <span>{failure.spec().description}<code class="dim">{failure.id()}</code></span>
            </label>
        </li>
    }
    .into_any()
}

fn set_failed(seat: Seat<Sandbox>, failure: Failure, has_failed: bool) {
    seat.act(&inputs::set_failed(failure.id(), has_failed));
}
