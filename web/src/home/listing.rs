//! What the first screen knows of the shipped scenarios. It is a table, so that the screen needs
//! neither the suite's files nor the code that reads them.

use sim_core::StartState;
use sim_core::card::{Difficulty, System};

use crate::progress::{LastScore, unflown_link};
use crate::route::{FlightLink, Mode};

pub struct ScenarioListing {
    pub id: &'static str,
    pub title: &'static str,
    pub system: System,
    pub difficulty: Option<Difficulty>,
    pub start: StartState,
    hash: &'static str,
}

/// Every drill and every level of line check. A test of `sim-core` generates the file.
static LISTINGS: &[ScenarioListing] = include!("listings.in");

impl ScenarioListing {
    pub fn find(id: &str) -> Option<&'static Self> {
        LISTINGS.iter().find(|listing| listing.id == id)
    }

    pub fn of_level(level: u32) -> Option<&'static Self> {
        Self::find(&format!("line-{level}"))
    }

    pub fn drills() -> impl Iterator<Item = &'static Self> {
        LISTINGS.iter().filter(|listing| System::OF_DRILLS.contains(&listing.system))
    }

    /// The first flight that has not been flown to its end in this mode.
    pub fn link(&self, mode: Mode) -> FlightLink {
        unflown_link(self.hash, FlightLink { id: Some(self.id.to_owned()), seed: 0, mode })
    }

    pub fn last_score(&self) -> Option<LastScore> {
        LastScore::of(self.hash)
    }
}
