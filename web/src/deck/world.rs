//! What lies outside the cockpit, such as ground power and the fuel load.

use leptos::ev::Event;
use leptos::html::Input;
use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::world_reading;

use super::{Crew, Deck, choices};
use crate::AircraftView;

#[component]
pub fn WorldControls(
    aircraft: AircraftView,
    crew: Crew,
    controls: Vec<Control>,
    #[prop(optional, into)] spotlight: Signal<Option<Control>>,
) -> impl IntoView {
    let deck = Deck::new(aircraft, Some(crew), spotlight);
    let row = move |control: Control| {
        let setting = match control.spec().travel {
            Some(_) => choices::group(deck, control, "amount", amount(deck, control)),
            None => choices::keys(deck, control, false),
        };
        view! {
            <div
                class="world-control"
                class:is-spotlit=move || spotlight.get() == Some(control)
                title=control.spec().description
            >
                <span aria-hidden="true">{control.spec().caption}</span>
                {setting}
            </div>
        }
    };
    controls.into_iter().map(row).collect_view().into_any()
}

/// A field that follows the aircraft, except while someone is typing in it.
fn amount(deck: Deck, control: Control) -> AnyView {
    let Some(travel) = control.spec().travel else { return ().into_any() };
    let reading = deck.aircraft.derive(move |sim| world_reading(sim, control));
    let field = NodeRef::<Input>::new();
    let is_typing = RwSignal::new(false);
    Effect::new(move || {
        let (amount, _) = reading.get();
        if let (Some(field), false) = (field.get(), is_typing.get()) {
            field.set_value_as_number(amount);
        }
    });
    // A tank is filled again even if the amount is the one last loaded.
    let typed = move |event: Event| {
        if let Ok(value) = event_target_value(&event).parse::<f64>() {
            deck.set(control, value.clamp(travel.min, travel.max));
        }
        is_typing.set(false);
    };
    view! {
        <input
            type="number"
            class="window"
            step="any"
            min=travel.min.to_string()
            max=travel.max.to_string()
            aria-label=format!("{} in {}", control.spec().caption, travel.unit)
            node_ref=field
            on:focus=move |_| is_typing.set(true)
            on:input=move |_| is_typing.set(true)
            on:change=typed
            on:blur=move |_| _ = is_typing.try_set(false)
        />
        <span>
            {travel.unit}
            <small class="dim">{move || reading.get().1.map(|kg| format!("{kg} kg"))}</small>
        </span>
    }
    .into_any()
}
