//! A line check as a person meets it on the page: the same papers, manual and radio that an agent has, in a pilot's words.

mod calls;
mod captain_flight;
mod plan;
pub(crate) mod story;
#[cfg(test)]
mod tests;
mod transcript;

use a320_aircraft::catalog::Control;
use a320_aircraft::sim::StartState;
use a320_scoring::trajectory::Record;
pub use calls::{Call, Takes, calls_by_station};
pub use captain_flight::CaptainFlight;
pub use plan::{AirportEntry, Chapter, FlightPlan, Rule};
pub use transcript::Said;

pub use super::panel::Knob;
use super::panel::SPOKEN;
use super::{Check, Library};
use crate::episode::Episode;
use crate::wording::LineWording;

/// What the crew of a line check may know. It gives away no threat.
#[derive(Clone, Copy)]
pub struct CrewView<'a> {
    library: &'a Library,
    check: &'a Check,
    wording: LineWording,
    start: StartState,
}

impl<'a> CrewView<'a> {
    /// `None` for a drill.
    pub fn of(episode: &'a Episode) -> Option<Self> {
        let Some(Record::Setup(setup)) = episode.records().get(1) else { return None };
        let wording = LineWording { handover_s: setup.sim_time };
        let start = episode.bound().start;
        Some(Self { library: episode.library()?, check: episode.line_check()?, wording, start })
    }

    /// Whether the aircraft has landed and come to a stop.
    pub fn has_stopped(self) -> bool {
        self.check.has_stopped()
    }
}

/// Whether the crew of a line check says this over the radio, and cannot set it on the deck.
pub fn is_spoken(control: Control) -> bool {
    SPOKEN.contains(&control)
}

/// Whether the operator's manual takes the place of the handbook's page with this title.
pub fn is_replaced_by_manual(title: &str) -> bool {
    super::manual::chapter_in_place_of(title).is_some()
}
