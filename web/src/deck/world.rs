//! What lies outside the cockpit, such as ground power and the fuel load.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;

use super::hand::Hand;
use super::{Crew, Deck, choices, knobs};
use crate::AircraftView;

#[component]
pub fn WorldControls(
    aircraft: AircraftView,
    crew: Option<Crew>,
    controls: Vec<Control>,
    #[prop(optional, into)] spotlight: Signal<Option<Control>>,
) -> impl IntoView {
    let deck = Deck::new(aircraft, crew, spotlight);
    let row = move |control: Control| {
        let setting = match control.spec().travel {
            Some(travel) => {
                let field = knobs::window(control, Hand::new(deck, control, 1.0));
                choices::group(deck, control, "amount", (field, travel.unit).into_any())
            }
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
