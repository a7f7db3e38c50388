//! What this browser remembers of a person's flights. A scenario is known here by its hash.

use serde::{Deserialize, Serialize};
use sim_core::{ENVIRONMENT_VERSION, ScoreCard};

use crate::route::{FlightLink, Mode};
use crate::storage::Slot;

/// Keyed by the environment and the scenario's hash, so that a change to either takes up no old run.
/// A watched flight is no work of the person's, so each tab has its own.
pub fn run_slot(hash: &str, link: &FlightLink) -> Slot {
    let slot = if link.mode == Mode::Watch { Slot::for_this_tab } else { Slot::lasting };
    slot(&format!("run/{ENVIRONMENT_VERSION}/{hash}/{}/{}", link.seed, link.mode.name()))
}

/// The first seed from `link`'s on that has not been flown to the end. It may be a run in progress.
pub fn unflown_link(hash: &str, mut link: FlightLink) -> FlightLink {
    while is_finished(hash, &link) {
        link.seed = link.seed.wrapping_add(1);
    }
    link
}

fn is_finished(hash: &str, link: &FlightLink) -> bool {
    /// The one field of a `SavedRun` that can be read without the aircraft.
    #[derive(Deserialize)]
    struct Scored {
        score: Option<f64>,
    }
    run_slot(hash, link).read().is_some_and(|run: Scored| run.score.is_some())
}

/// How a person last did in a scenario, with any seed.
#[derive(Serialize, Deserialize)]
pub struct LastScore {
    pub score: f64,
    pub was_guided: bool,
}

impl LastScore {
    pub fn of(hash: &str) -> Option<Self> {
        Self::slot(hash).read()
    }

    /// Call it before the run keeps its own score, since opening an old debrief again is no new result.
    pub fn note(hash: &str, link: &FlightLink, new_score: Option<f64>) {
        let is_new = link.mode != Mode::Watch && !is_finished(hash, link);
        if let Some(score) = new_score.filter(|_| is_new) {
            Self::slot(hash).write(&Self { score, was_guided: link.mode == Mode::Guided });
        }
    }

    fn slot(hash: &str) -> Slot {
        Slot::lasting(&format!("last-score/{ENVIRONMENT_VERSION}/{hash}"))
    }
}

/// The highest level of line check that has been passed.
pub fn best_level() -> Option<u32> {
    best_level_slot().read()
}

/// A flight from an edited file does not count.
pub fn keep_if_best(card: &ScoreCard) {
    let passed =
        card.line_check.as_ref().filter(|flight| flight.rated && card.passed == Some(true));
    if let Some(flight) = passed.filter(|flight| Some(flight.level) > best_level()) {
        best_level_slot().write(&flight.level);
    }
}

fn best_level_slot() -> Slot {
    Slot::lasting("best-level")
}
