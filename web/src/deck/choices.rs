//! A button for each named position of a control, so that any of them is one command away.

use leptos::prelude::*;
use sim_core::unstable::catalog::{Control, NumberedPosition};

use super::Deck;
use super::clicks::Clicks;

pub fn keys(deck: Deck, control: Control, is_latching: bool) -> AnyView {
    let positions = control.spec().positions;
    let rest = positions.first().map(|position| position.0).filter(|_| is_latching);
    let shown = positions.iter().skip(usize::from(is_latching));
    let keys = shown.map(|position| choice(deck, control, *position, String::new(), rest));
    group(deck, control, "keys", keys.collect_view().into_any())
}

/// The element that stands for a control made of several.
pub fn group(deck: Deck, control: Control, class: &'static str, parts: AnyView) -> AnyView {
    let spec = control.spec();
    let position = deck.aircraft.position(control);
    view! {
        <div
            class=class
            role="group"
            aria-label=spec.caption
            aria-description=spec.description
            data-control=spec.name
            data-value=move || position.get().to_string()
        >
            {parts}
        </div>
    }
    .into_any()
}

/// Pressed again, it goes to `rest` if there is one.
pub fn choice(
    deck: Deck,
    control: Control,
    (value, name): NumberedPosition,
    style: String,
    rest: Option<f64>,
) -> AnyView {
    let position = deck.aircraft.position(control);
    let is_chosen = move || position.get() == value;
    let clicks = Clicks::new();
    let click = move |event| {
        if clicks.is_repeat(&event) {
            return;
        }
        if let Some(value) = if is_chosen() { rest } else { Some(value) } {
            deck.set(control, value);
        }
    };
    view! {
        <button
            type="button"
            class="choice"
            style=style
            data-position=value.to_string()
            aria-pressed=move || is_chosen().to_string()
            on:pointerdown=move |event| clicks.note_pointer(&event)
            on:click=click
        >
            <span>{name}</span>
        </button>
    }
    .into_any()
}
