//! The flight deck: glareshield, screens, pedestal and overhead, all in one view.

mod button;
mod choices;
mod clicks;
mod gauges;
mod grip;
mod hand;
mod keys;
mod knobs;
mod layout;
mod legend;
mod navigation;
mod plate;
#[cfg(test)]
mod tests;
mod tooltip;
mod world;

pub use clicks::Clicks;
pub use layout::{is_overhead, listed_name, place_of};
use leptos::prelude::*;
use plate::Plate;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::ecam::EcamKey;
use tooltip::Tooltip;
pub use world::WorldControls;

use crate::AircraftView;
use crate::displays::{EcamScreen, FlightScreen};

/// The whole flight deck. With no `crew`, it can only be looked at.
#[component]
pub fn FlightDeck(
    aircraft: AircraftView,
    #[prop(optional_no_strip)] crew: Option<Crew>,
    /// The control to point at.
    #[prop(optional, into)]
    spotlight: Signal<Option<Control>>,
    /// What a line check adds.
    #[prop(optional_no_strip)]
    line_panels: Option<AnyView>,
) -> impl IntoView {
    let deck = Deck::new(aircraft, crew, spotlight);
    let tooltip = Tooltip::new();
    let plates =
        move |plates: &'static [Plate]| plates.iter().map(|plate| plate.view(deck)).collect_view();
    view! {
        <fieldset
            class="deck"
            aria-label="Flight deck"
            disabled=crew.is_none()
            on:keydown=move |event| {
                tooltip.hide_for_keyboard();
                clicks::ignore_held_key(&event);
                navigation::jump_between_plates(&event);
            }
            on:pointerover=move |event| tooltip.follow_pointer(&event)
            on:focusin=move |event| tooltip.follow_focus(&event)
            on:click=move |_| tooltip.hide_for_key()
            on:pointerleave=move |_| tooltip.hide()
            on:focusout=move |_| tooltip.hide()
        >
            <div class="deck-frame"><div class="deck-grid">
                <div class="glareshield">{plates(layout::GLARESHIELD)}</div>
                <div class="upper-screen"><EcamScreen aircraft=aircraft/></div>
                <div class="lower-screen"><EcamScreen aircraft=aircraft is_lower=true/></div>
                <div class="ecam-keys">{plates(layout::ECAM_CONTROL)}</div>
                <div class="flight-screen"><FlightScreen aircraft=aircraft/></div>
                <div class="pedestal">{plates(layout::PEDESTAL)}</div>
                {line_panels}
                <div class="overhead left">{plates(layout::OVERHEAD_LEFT)}</div>
                <div class="overhead centre">{plates(layout::OVERHEAD_CENTRE)}</div>
                <div class="overhead right">{plates(layout::OVERHEAD_RIGHT)}</div>
            </div></div>
            {tooltip.view(aircraft)}
        </fieldset>
    }
    .into_any()
}

/// The one plate that holds `control`, to look at.
#[component]
pub fn PanelOf(
    aircraft: AircraftView,
    #[prop(into)] control: Signal<Option<Control>>,
) -> impl IntoView {
    let deck = Deck::new(aircraft, None, control);
    let shown = Memo::new(move |_| control.get());
    let plate = move || {
        let (_, plate) = layout::plate_of(shown.get()?)?;
        Some(untrack(|| plate.view(deck)))
    };
    view! { <fieldset class="lone-plate" disabled>{plate}</fieldset> }.into_any()
}

/// Where the movements of a person's hands go.
#[derive(Clone, Copy)]
pub struct Crew {
    pub set: Callback<(Control, f64)>,
    pub press: Callback<EcamKey>,
}

/// What every part of every panel needs.
#[derive(Clone, Copy)]
struct Deck {
    aircraft: AircraftView,
    crew: Option<Crew>,
    spotlight: Signal<Option<Control>>,
    lit_keys: Memo<Vec<EcamKey>>,
}

impl Deck {
    fn new(aircraft: AircraftView, crew: Option<Crew>, spotlight: Signal<Option<Control>>) -> Self {
        Self {
            aircraft,
            crew,
            spotlight,
            lit_keys: aircraft.derive(|sim| sim.cockpit().lit_keys()),
        }
    }

    fn set(self, control: Control, value: f64) {
        if let Some(crew) = self.crew {
            crew.set.run((control, value));
        }
    }

    fn press(self, key: EcamKey) {
        if let Some(crew) = self.crew {
            crew.press.run(key);
        }
    }
}
