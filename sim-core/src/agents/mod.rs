//! The built-in agents, which need no model, and the audit of a scenario that uses them.

mod audit;
mod baselines;
mod follower;
mod guide;
mod progress;
mod reference;
mod seat;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use audit::{AuditReport, Finding, audit};
pub use guide::{Advice, NextStep, advice};
pub use reference::reference_diagnosis;
use seat::Seat;

use crate::catalog::UnknownName;
use crate::episode::{Episode, EpisodeError, EpisodeOptions};
use crate::scenario::Scenario;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuiltinAgent {
    /// Flies the ground truth. It alone may see it.
    Reference,
    /// Reports done at once.
    Idle,
    /// Waits out the time budget.
    WaitOnly,
    /// Moves controls at random.
    Random,
    /// Moves every control away from where it stands, for as long as the budget lasts.
    FlipAll,
    /// Does the action lines on the crew's display from the top, and nothing else.
    EcamFollower,
}

impl BuiltinAgent {
    /// What stands before the `/` in each one's name as a model.
    pub const PROVIDER: &str = "builtin";

    pub const ALL: &[Self] = &[
        Self::Reference,
        Self::Idle,
        Self::WaitOnly,
        Self::Random,
        Self::FlipAll,
        Self::EcamFollower,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Reference => "reference",
            Self::Idle => "idle",
            Self::WaitOnly => "wait-only",
            Self::Random => "random",
            Self::FlipAll => "flip-all",
            Self::EcamFollower => "ecam-follower",
        }
    }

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
        let fly_blind: fn(&mut Seat) = match self {
            Self::Reference => return reference::fly(episode),
            Self::Idle => |_| {},
            Self::WaitOnly => baselines::wait_only,
            Self::Random => baselines::random,
            Self::FlipAll => baselines::flip_all,
            Self::EcamFollower => follower::fly,
        };
        let mut seat = Seat::new(episode);
        fly_blind(&mut seat);
        seat.report_done("unknown");
    }

    /// Sets a scenario up and flies it.
    pub fn run(self, scenario: &Scenario, seed: u64) -> Result<Episode, EpisodeError> {
        let mut episode = Episode::new(scenario, self.options(seed))?;
        self.fly(&mut episode);
        Ok(episode)
    }
}

impl FromStr for BuiltinAgent {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let all = Self::ALL.iter().copied();
        let found = all.clone().find(|agent| agent.name() == name);
        found.ok_or_else(|| UnknownName::new("built-in agent", name, all.map(Self::name)))
    }
}
