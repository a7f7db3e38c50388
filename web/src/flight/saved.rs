//! Closes a run that is over, and keeps the scenario file that a person dropped.

use leptos::prelude::on_cleanup;
use serde::{Deserialize, Serialize};
use sim_core::Scenario;

use crate::cockpit::{Flyable, Seat};
use crate::progress::{LastScore, run_slot};
use crate::route::{FlightLink, Mode};
use crate::storage::Slot;

/// Stops the clock and keeps the score of a run that is over, by Finish or by an accident.
pub fn close_run<T: Flyable>(
    seat: Seat<T>,
    scenario: &Scenario,
    link: &FlightLink,
    score: Option<f64>,
) {
    seat.clock.pause();
    LastScore::note(scenario.hash(), link, score);
    seat.keep_score(score);
    if link.mode == Mode::Watch {
        // A reload still shows the debrief, but the next visit plays the flight again.
        let slot = run_slot(scenario.hash(), link);
        on_cleanup(move || slot.clear());
    }
}

#[derive(Serialize, Deserialize)]
pub struct DroppedFile {
    name: String,
    /// The scenario as written, as JSON.
    text: String,
}

impl DroppedFile {
    /// Keeps a scenario that has passed its checks as the one that `#/dropped` flies.
    pub fn keep(name: &str, scenario: &Scenario) -> Result<(), String> {
        let file = Self { name: name.to_owned(), text: scenario.written().to_string() };
        match Self::slot().write(&file) {
            true => Ok(()),
            false => Err(format!("{name} is valid, but this browser's storage is full or off.")),
        }
    }

    pub(super) fn last() -> Result<Scenario, String> {
        let missing = "No scenario file has been dropped on the sandbox in this browser.";
        let file: Self = Self::slot().read().ok_or(missing)?;
        Scenario::from_yaml(&file.name, &file.text).map_err(|error| error.to_string())
    }

    fn slot() -> Slot {
        Slot::lasting("dropped-scenario")
    }
}
