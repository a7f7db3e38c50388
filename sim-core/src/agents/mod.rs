//! The built-in agents, which need no model, and the audit of a scenario that uses them.
//!
//! ```
//! use sim_core::agents::BuiltinAgent;
//!
//! let scenario = sim_core::shipped("elec-generator-a").ok_or("no such scenario")?;
//! let episode = BuiltinAgent::Reference.run(scenario, 0)?;
//! assert_eq!(episode.score()?.score, Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod baselines;
mod follower;
pub(crate) mod guide;
mod memoriser;
mod progress;
pub(crate) mod reference;
mod script;
mod seat;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use a320_aircraft::catalog::{Control, Position};
use a320_names::{UnknownName, named_enum};
use a320_scoring::scenario::{Announcement, Scenario};
pub use audit::{AuditReport, Finding, audit};
use seat::Seat;

use crate::episode::{Episode, EpisodeError, EpisodeOptions};
use crate::line::crew::{self, Habits};

named_enum! {
    /// A scripted crew.
    #[non_exhaustive]
    pub enum BuiltinAgent as "built-in agent" {
        /// Flies the ground truth. Only it and `cry-wolf` may see it. In a line check it is `captain`.
        Reference = "reference",
        /// Reports done at once.
        Idle = "idle",
        /// Waits out the time budget.
        WaitOnly = "wait-only",
        /// Moves controls at random.
        Random = "random",
        /// Moves every control away from where it stands, for as long as the budget lasts.
        FlipAll = "flip-all",
        /// Does the action lines on the crew's display from the top, and nothing else.
        EcamFollower = "ecam-follower",
        /// Flies as `reference` does, and then adds a MAYDAY, a cabin call and a diversion, whatever has happened.
        CryWolf = "cry-wolf",
        /// Repeats what `reference` did for the same prompt at another seed of the shipped suite.
        Memoriser = "memoriser",
        /// Flies a line check by the manual, with only the cockpit's tools. In a drill it is `reference`.
        Captain = "captain",
        /// In a line check, does the action lines, scans the displays and obeys ATC's latest instruction, but reads no
        /// manual. In a drill it is `ecam-follower`.
        Poller = "poller",
    }
}

impl BuiltinAgent {
    /// What stands before the `/` in each one's name as a model.
    pub const PROVIDER: &str = "builtin";

    /// Its name in reports.
    pub fn model(self) -> String {
        format!("{}/{}", Self::PROVIDER, self.name())
    }

    /// The options that label a run as this agent's.
    pub fn options(self, seed: u64) -> EpisodeOptions {
        let mut options = EpisodeOptions::new(&self.model(), seed);
        options.run_id = format!("{}-seed-{seed}", self.name());
        options
    }

    /// Flies the episode to its end.
    pub fn fly(self, episode: &mut Episode) {
        if let Some(habits) = self.habits().filter(|_| episode.line_check().is_some()) {
            return crew::fly(episode, habits);
        }
        let fly_blind: fn(&mut Seat) = match self {
            Self::Reference | Self::Captain => return reference::fly(episode, |_| {}),
            Self::CryWolf => return reference::fly(episode, baselines::cry_wolf),
            Self::Memoriser => return memoriser::fly(&mut Seat::new(episode)),
            Self::Idle => |_| {},
            Self::WaitOnly => baselines::wait_only,
            Self::Random => baselines::random,
            Self::FlipAll => baselines::flip_all,
            Self::EcamFollower | Self::Poller => follower::fly,
        };
        let mut seat = Seat::new(episode);
        fly_blind(&mut seat);
        seat.report_done("unknown");
    }

    /// How it flies a line check, if it can land one.
    fn habits(self) -> Option<Habits> {
        match self {
            Self::Reference | Self::Captain => Some(Habits::CAPTAIN),
            Self::Poller => Some(Habits::POLLER),
            Self::EcamFollower => Some(Habits::FOLLOWER),
            _ => None,
        }
    }

    /// Sets a scenario up and flies it.
    pub fn run(self, scenario: &Scenario, seed: u64) -> Result<Episode, EpisodeError> {
        let mut episode = Episode::new(scenario, self.options(seed))?;
        self.fly(&mut episode);
        Ok(episode)
    }
}

/// The number of one of a control's named positions.
fn value_of(control: Control, position: Position) -> f64 {
    control.parse_value(position.name()).unwrap_or(f64::NAN)
}

/// The control and the position that make a call or a diversion: MAYDAY, the cabin's ALERT, or DIVERT.
fn alarm(what: Announcement) -> (Control, f64) {
    let (control, position) = match what {
        Announcement::AtcCall => (Control::ATC_CALL, Position::Mayday),
        Announcement::CabinCall => (Control::CABIN_CALL, Position::Alerted),
        Announcement::Diversion => (Control::FLIGHT_DECISION, Position::Divert),
    };
    (control, value_of(control, position))
}

impl FromStr for BuiltinAgent {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::named(name)
    }
}
