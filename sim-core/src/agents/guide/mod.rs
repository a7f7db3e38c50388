//! What a person should do next, for the page's guided mode.
//!
//! The reference never strays, so it can simply count its commands. A person does, so the guide works out from
//! their moves what still stands (`checklist`), and flies a copy of the episode to see what comes next (`forecast`).

mod awaited;
mod checklist;
mod countdown;
mod forecast;
mod mistake;
mod rules;
#[cfg(test)]
mod tests;

use std::time::Duration;

use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_scoring::trajectory::Record;
use checklist::Checklist;
pub use mistake::{Mistake, MistakeKind};

use super::reference::PACE;
use crate::episode::Episode;

/// The next thing to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Advice {
    /// This is due, and the scenario does not forbid it.
    Move(NextStep),
    /// A control has just been moved.
    LetItReact,
    /// Nothing is due yet.
    Wait {
        /// What will be due then. With none, the flight can then be finished.
        step: Option<NextStep>,
        /// What must happen first, as whole sentences.
        awaited: String,
    },
    /// Nothing is left to do, and the aircraft stays safe through the run-out.
    Finish {
        /// Whether the run then passes.
        is_pass: bool,
    },
    /// No step that the guide knows will make the aircraft safe from here.
    NoWayOn,
    /// The time or the moves ran out first.
    OutOfBudget,
}

/// A control to be moved.
#[derive(Debug, Clone, PartialEq)]
pub struct NextStep {
    /// What to move.
    pub control: Control,
    /// Where to put it.
    pub value: f64,
    /// Why.
    pub rationale: Option<String>,
}

/// The guide of one episode. It remembers its last forecast, so it is cheap to ask after every tick.
#[derive(Debug, Clone, Default)]
pub struct Guide {
    plan: Option<Plan>,
}

#[derive(Debug, Clone)]
struct Plan {
    advice: Advice,
    /// The advice stands before this time, unless another call is made.
    until: Micros,
    calls_left: u32,
}

impl Guide {
    /// Goes by the ground truth, the moves so far and the state of the aircraft.
    pub fn advice(&mut self, episode: &Episode) -> &Advice {
        &self.plan(episode).advice
    }

    /// How long the present wait will last. Zero unless the advice is to wait, or to let the aircraft react.
    pub fn time_to_wait(&mut self, episode: &Episode) -> Duration {
        let Plan { advice, until, .. } = self.plan(episode);
        match advice {
            Advice::LetItReact | Advice::Wait { .. } => {
                Duration::from_micros((*until - episode.sim().time()).0)
            }
            _ => Duration::ZERO,
        }
    }

    fn plan(&mut self, episode: &Episode) -> &Plan {
        let (now, left) = (episode.sim().time(), episode.budget_left());
        let calls_left = left.tool_calls;
        self.plan.take_if(|plan| plan.calls_left != calls_left || now >= plan.until);
        self.plan.get_or_insert_with(|| {
            let has_time = left.sim_time_s > 0.0;
            let reacted = last_call(episode).map(|then| then + PACE);
            let (advice, until) = match reacted.filter(|reacted| has_time && now < *reacted) {
                Some(reacted) => (Advice::LetItReact, reacted),
                None => forecast::next(episode),
            };
            let advice = match advice {
                Advice::Move(_) | Advice::NoWayOn if !has_time || calls_left == 0 => {
                    Advice::OutOfBudget
                }
                advice => advice,
            };
            Plan { advice, until, calls_left }
        })
    }
}

/// What the person has done wrong so far, oldest first.
pub fn mistakes(episode: &Episode) -> Vec<Mistake> {
    Checklist::of(episode).mistakes
}

fn last_call(episode: &Episode) -> Option<Micros> {
    episode.records().iter().rev().find_map(|record| match record {
        Record::ToolCall(call) => Some(Micros::from_seconds(call.sim_time_before)),
        _ => None,
    })
}
