//! The controls that one click works: pushbuttons and two-position switches, guarded or not.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;

use super::Deck;
use super::legend::{self, Legend};

pub fn korry(deck: Deck, control: Control, lit_at: Option<f64>) -> AnyView {
    let legends = Legend::all_of(deck, control, lit_at);
    let face = legends.iter().map(|legend| legend.view()).collect_view();
    button(deck, control, "korry", legends, face.into_any())
}

pub fn toggle(deck: Deck, control: Control, class: &'static str) -> AnyView {
    let legends = Legend::all_of(deck, control, None);
    let name = |index: usize| control.spec().positions.get(index).map(|position| position.1);
    let face = view! {
        <span class="throw high">{name(1)}</span>
        <span class="handle"></span>
        <span class="throw low">{name(0)}</span>
        <span class="lamps">{legends.iter().map(|legend| legend.view()).collect_view()}</span>
    };
    button(deck, control, class, legends, face.into_any())
}

/// On a guarded control, the first click lifts the guard.
fn button(
    deck: Deck,
    control: Control,
    class: &'static str,
    legends: Vec<Legend>,
    face: AnyView,
) -> AnyView {
    let spec = control.spec();
    let position = deck.aircraft.position(control);
    let is_lifted = RwSignal::new(false);
    // A guard cannot close over a control that has been moved.
    let is_covered = move || spec.guarded && !is_lifted.get() && position.get() == spec.parked;
    let click = move |_| {
        let was_covered = is_covered();
        is_lifted.set(was_covered);
        if !was_covered {
            deck.set(control, thrown_over(control, position.get()));
        }
    };
    let name = move || {
        let mut name = spec.caption.to_owned();
        if !control.is_momentary() {
            name += &format!(": {}", control.describe(position.get()));
        }
        name + &legend::spoken(&legends) + if is_covered() { ", guard closed" } else { "" }
    };
    let high = spec.positions.last().map(|position| position.0);
    view! {
        <button
            type="button"
            class=class
            class:is-high=move || Some(position.get()) == high
            data-control=spec.name
            data-value=move || position.get().to_string()
            data-guard=move || spec.guarded.then(|| if is_covered() { "closed" } else { "open" })
            aria-label=name
            aria-description=spec.description
            on:click=click
            on:blur=move |_| is_lifted.set(false)
        >
            {face}
            {spec.guarded.then(|| view! { <span class="guard" class:red=has_red_guard(control)></span> })}
        </button>
    }
    .into_any()
}

fn thrown_over(control: Control, position: f64) -> f64 {
    let mut values = control.spec().positions.iter().map(|position| position.0);
    // A momentary button is pressed again even if no tick has yet let it spring back.
    let from = if control.is_momentary() { 0.0 } else { position };
    values.find(|value| *value != from).unwrap_or(from)
}

/// Red guards cover what cannot be undone in flight, and the emergency ram air.
fn has_red_guard(control: Control) -> bool {
    control.is_momentary()
        || matches!(
            control,
            Control::ENG_1_FIRE_PB
                | Control::ENG_2_FIRE_PB
                | Control::APU_FIRE_PB
                | Control::GEAR_GRAVITY_EXTENSION
                | Control::RAM_AIR
        )
}
