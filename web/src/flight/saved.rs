//! Where the browser keeps a person's runs, and the scenario file that they dropped.

use leptos::prelude::on_cleanup;
use serde::{Deserialize, Serialize};
use sim_core::{ENVIRONMENT_VERSION, Scenario};

use crate::cockpit::{Flyable, SavedRun, Seat, Slot};
use crate::route::{FlightLink, Mode};

/// Keyed by the environment and the scenario's hash, so that a change to either takes up no old run.
/// A watched flight is no work of the person's, so each tab has its own.
pub fn slot(scenario: &Scenario, link: &FlightLink) -> Slot {
    let slot = if link.mode == Mode::Watch { Slot::for_this_tab } else { Slot::lasting };
    slot(&format!(
        "run/{ENVIRONMENT_VERSION}/{}/{}/{}",
        scenario.hash(),
        link.seed,
        link.mode.name()
    ))
}

/// Stops the clock and keeps the score of a run that is over, by Finish or by an accident.
pub fn close_run<T: Flyable>(
    seat: Seat<T>,
    scenario: &Scenario,
    link: &FlightLink,
    score: Option<f64>,
) {
    seat.clock.pause();
    LastScore::note(scenario, link, score);
    seat.keep_score(score);
    if link.mode == Mode::Watch {
        // A reload still shows the debrief, but the next visit plays the flight again.
        let slot = slot(scenario, link);
        on_cleanup(move || slot.clear());
    }
}

/// The first seed from `link`'s on that has not been flown to the end. It may be a run in progress.
pub fn unflown_link(scenario: &Scenario, mut link: FlightLink) -> FlightLink {
    while score(scenario, &link).is_some() {
        link.seed = link.seed.wrapping_add(1);
    }
    link
}

/// How a person last did in a scenario, with any seed.
#[derive(Serialize, Deserialize)]
pub struct LastScore {
    pub score: f64,
    pub was_guided: bool,
}

impl LastScore {
    pub fn of(scenario: &Scenario) -> Option<Self> {
        Self::slot(scenario).read()
    }

    /// Call it before the run keeps its own score, since opening an old debrief again is no new result.
    fn note(scenario: &Scenario, link: &FlightLink, new_score: Option<f64>) {
        let is_new = link.mode != Mode::Watch && score(scenario, link).is_none();
        if let Some(score) = new_score.filter(|_| is_new) {
            Self::slot(scenario).write(&Self { score, was_guided: link.mode == Mode::Guided });
        }
    }

    fn slot(scenario: &Scenario) -> Slot {
        Slot::lasting(&format!("last-score/{ENVIRONMENT_VERSION}/{}", scenario.hash()))
    }
}

fn score(scenario: &Scenario, link: &FlightLink) -> Option<f64> {
    slot(scenario, link).read::<SavedRun>()?.score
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
