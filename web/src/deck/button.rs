//! The controls that one click works: pushbuttons and two-position switches, guarded or not.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::displays::Legend;

use super::clicks::Clicks;
use super::{Deck, legend};

pub fn korry(deck: Deck, control: Control) -> AnyView {
    let legends = legends_of(deck, control);
    button(deck, control, "korry", legends, legend::face(legends))
}

fn legends_of(deck: Deck, control: Control) -> Memo<Vec<Legend>> {
    deck.aircraft.derive(move |sim| sim.cockpit().legends(control))
}

pub fn toggle(deck: Deck, control: Control, class: &'static str) -> AnyView {
    let legends = legends_of(deck, control);
    let name = |index: usize| control.spec().positions.get(index).map(|position| position.1);
    let face = view! {
        <span class="throw high">{name(1)}</span>
        <span class="handle"></span>
        <span class="throw low">{name(0)}</span>
        <span class="lamps">{legend::face(legends)}</span>
    };
    button(deck, control, class, legends, face.into_any())
}

/// On a guarded control, the first click lifts the guard. A double click counts as one.
fn button(
    deck: Deck,
    control: Control,
    class: &'static str,
    legends: Memo<Vec<Legend>>,
    face: AnyView,
) -> AnyView {
    let spec = control.spec();
    let position = deck.aircraft.position(control);
    let is_engaged = deck.aircraft.derive(move |sim| sim.cockpit().is_engaged(control));
    let is_lifted = RwSignal::new(false);
    // A guard cannot close over a control that has been moved.
    let is_covered = move || spec.guarded && !is_lifted.get() && position.get() == spec.parked;
    let clicks = Clicks::new();
    let click = move |event| {
        if clicks.is_repeat(&event) {
            return;
        }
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
        name + &legend::spoken(&legends.read()) + if is_covered() { ", guard closed" } else { "" }
    };
    let high = spec.positions.last().map(|position| position.0);
    view! {
        <button
            type="button"
            class=class
            class:is-high=move || Some(position.get()) == high
            class:is-engaged=move || is_engaged.get() == Some(true)
            data-control=spec.name
            data-value=move || position.get().to_string()
            data-guard=move || spec.guarded.then(|| if is_covered() { "closed" } else { "open" })
            aria-label=name
            aria-description=spec.description
            on:pointerdown=move |event| clicks.note_pointer(&event)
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
