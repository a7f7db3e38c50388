//! The deck has room for one flight display, so three tabs choose whose it is.

use leptos::prelude::*;
use sim_core::unstable::displays::{Cockpit, Pilot};

use super::flight_display;
use super::picture::Picture;
use super::screen::{Screen, screen_key};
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
    let tab = move |(word, name, pilot): (&str, &str, Option<Pilot>)| {
        screen_key(word.to_owned(), name.to_owned(), shown, pilot)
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
