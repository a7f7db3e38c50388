//! The deck has room for one flight display, so three tabs choose whose it is.

use leptos::prelude::*;
use sim_core::unstable::displays::{Cockpit, Pilot};

use super::flight_display;
use super::picture::Picture;
use super::screen::Screen;
use crate::AircraftView;

/// Each tab's word, its name in full, and the pilot whose display it shows. The standby instrument is neither's.
const TABS: [(&str, &str, Option<Pilot>); 3] = [
    ("CAPT", "Captain's flight display", Some(Pilot::Captain)),
    ("F/O", "First officer's flight display", Some(Pilot::FirstOfficer)),
    ("STBY", "Standby instrument", None),
];

#[component]
pub fn FlightScreen(aircraft: AircraftView) -> impl IntoView {
    let shown = RwSignal::new(Some(Pilot::Captain));
    let picture = aircraft.derive(move |sim| flight_picture(sim.cockpit(), shown.get()));
    let spoken = Memo::new(move |_| match picture.read().descriptions.as_slice() {
        [] => "The flight display is dark".to_owned(),
        descriptions => descriptions.join(". "),
    });
    // They are not buttons, since a replay disables every button on the deck and these must still work.
    let tab = move |(word, name, pilot): (&'static str, &'static str, Option<Pilot>)| {
        view! {
            <span
                role="button"
                tabindex="0"
                aria-label=name
                aria-pressed=move || (shown.get() == pilot).to_string()
                on:click=move |_| shown.set(pilot)
                on:keydown=move |event| {
                    if matches!(event.key().as_str(), "Enter" | " ") {
                        event.prevent_default();
                        event.stop_propagation();
                        shown.set(pilot);
                    }
                }
            >
                {word}
            </span>
        }
    };
    view! {
        <div class="ecam-screen pfd" role="img" aria-label=spoken data-testid="pfd">
            <Screen picture view_box="0 0 568 352" />
        </div>
        <div class="pfd-tabs">{TABS.map(tab)}</div>
    }
    .into_any()
}

pub fn flight_picture(cockpit: Cockpit, pilot: Option<Pilot>) -> Picture {
    let mut picture = Picture::default();
    if let Some(display) = pilot.and_then(|pilot| cockpit.flight_display(pilot)) {
        flight_display::draw(&mut picture, &display);
    } else if let (None, Some(standby)) = (pilot, cockpit.standby()) {
        flight_display::draw_standby(&mut picture, standby);
    }
    picture
}
