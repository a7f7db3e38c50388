//! The help drawer of a flight: how to fly, where a control is, and the same flight in other ways.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;

use super::ScenarioRun;
use crate::cockpit::Drawer;
use crate::confirm;
use crate::deck::{listed_name, place_of};
use crate::route::{FlightLink, Mode};

const HOW_TO_FLY: [&str; 6] = [
    "Read the lower half of the upper screen. Red and amber lines say what has failed; cyan lines say what to do.",
    "Do the cyan lines from the top. Each goes once its control is in place. Point at any control to learn what it does.",
    "CLR, under the lower screen, moves on to the next alert. Looking at pages and the handbook is free.",
    "The screen can be wrong, or silent. Check the system pages before anything that cannot be undone.",
    "Call ATC or the cabin, or divert, only if the failure warrants it. The handbook says when it does.",
    "Press Finish when the aircraft is safe. Steps missed or late, needless switches and dangerous ones cost score.",
];
pub const KEYS: &str = "P runs and pauses, the full stop steps one second, and C is CLR. On the deck, ] and [ go to the next \
    panel and the one before. Arrow keys move a knob or a lever, and Enter lets go of it.";

pub fn drawer(flight: ScenarioRun, sought: RwSignal<Option<Control>>) -> Drawer {
    Drawer::new("Help", move || {
        let modes = [
            (Mode::Solo, "Fly it unguided"),
            (Mode::Guided, "Fly it guided"),
            (Mode::Watch, "Watch the reference fly it"),
        ];
        view! {
            <ol class="how-to">{HOW_TO_FLY.map(|step| view! { <li>{step}</li> })}</ol>
            {control_finder(sought)}
            <h3>"Keys"</h3>
            <p class="dim">{KEYS}</p>
            {this_flight(&flight.link.read_value(), &modes, Callback::new(move |()| flight.restart()))}
            <details class="procedure">
                <summary>"What a model is told"</summary>
                <p class="verbatim">{flight.seat.flown.read_untracked().prompt().to_owned()}</p>
            </details>
        }
        .into_any()
    })
}

/// The seed, a way to start over, and a link to the same flight in each of the other `modes`.
pub fn this_flight(
    link: &FlightLink,
    modes: &[(Mode, &'static str)],
    restart: Callback<()>,
) -> AnyView {
    let others = modes.iter().filter(|(mode, _)| *mode != link.mode);
    let others = others.map(|&(mode, name)| {
        view! { <a class="button" href=link.in_mode(mode).href()>{name}</a> }
    });
    view! {
        <h3>{format!("This flight: seed {}", link.seed)}</h3>
        <p class="dim">"The page's address gives anyone the same flight."</p>
        <div class="row">
            {confirm::button("Start over", "Discard this flight, and start it again?", move || restart.run(()))}
            {others.collect_view()}
        </div>
    }
    .into_any()
}

pub fn control_finder(sought: RwSignal<Option<Control>>) -> AnyView {
    let mut controls: Vec<_> = Control::all()
        .filter_map(|control| Some((listed_name(control)?, control.name())))
        .collect();
    controls.sort_unstable();
    let option =
        |(words, name): (String, &'static str)| view! { <option value=name>{words}</option> };
    view! {
        <select
            class="field"
            aria-label="Find a control"
            on:change=move |event| sought.set(Control::named(&event_target_value(&event)).ok())
        >
            <option value="">"Find a control…"</option>
            {controls.into_iter().map(option).collect_view()}
        </select>
        <p class="dim" role="status">{move || sought.get().and_then(place_of)}</p>
    }
    .into_any()
}
