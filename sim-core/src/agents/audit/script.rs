//! A run's commands with their times, to be flown again without looking.

use std::fmt;

use crate::agents::seat::Seat;
use crate::binding::BoundStep;
use crate::episode::Episode;
use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_aircraft::sim::{Sim, TICK};
use a320_scoring::trajectory::Record;

#[derive(Debug, Clone, Default)]
pub(super) struct Script {
    pub commands: Vec<TimedCommand>,
    /// From hand-over to the stop.
    pub length: Micros,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct TimedCommand {
    /// Since hand-over.
    pub time: Micros,
    pub control: Control,
    pub value: f64,
    /// The control already stood where the step that asks for this would have it.
    pub was_in_place: bool,
}

impl Script {
    /// The required steps, as `episode` flew them.
    pub fn of(episode: &Episode) -> Self {
        let mut script = Self::default();
        let mut handover = Micros::ZERO;
        for record in episode.records() {
            match record {
                Record::Setup(setup) => handover = Micros::from_seconds(setup.sim_time),
                Record::ToolCall(call) => {
                    script.length = Micros::from_seconds(call.sim_time_after) - handover;
                    let Some(command) = &call.command else { continue };
                    let is_asked_for = |bound: &&BoundStep| {
                        bound.step.control == command.control && bound.step.value == command.value
                    };
                    let Some(BoundStep { step, control, .. }) =
                        episode.bound().steps().find(is_asked_for)
                    else {
                        continue;
                    };
                    let was_in_place = step.accepts(&command.control, command.previous);
                    script.commands.push(TimedCommand {
                        time: script.length,
                        control: *control,
                        value: command.value,
                        was_in_place,
                    });
                }
                _ => {}
            }
        }
        script
    }

    pub fn without(&self, index: usize) -> Self {
        let mut script = self.clone();
        script.commands.remove(index);
        script
    }

    /// These commands, and those of `other` that these lack, each at its own time.
    pub fn merged_with(&self, other: &Self) -> Self {
        let mut commands = [self.commands.clone(), other.beyond(self)].concat();
        commands.sort_by_key(|command| command.time);
        Self { commands, length: self.length.max(other.length) }
    }

    /// These commands, and after them those of `other` that these lack.
    pub fn followed_by(&self, other: &Self) -> Self {
        let extra = other.beyond(self);
        let last = self.commands.last().map_or(Micros::ZERO, |command| command.time + TICK);
        let delay = extra.first().map_or(Micros::ZERO, |command| last - command.time);
        let delayed =
            extra.into_iter().map(|command| TimedCommand { time: command.time + delay, ..command });
        Self {
            commands: self.commands.iter().copied().chain(delayed).collect(),
            length: self.length.max(other.length + delay),
        }
    }

    /// The commands that are left once each of `other`'s has cancelled the first that sets the same position.
    fn beyond(&self, other: &Self) -> Vec<TimedCommand> {
        let mut left = self.commands.clone();
        for known in &other.commands {
            if let Some(index) =
                left.iter().position(|own| (own.control, own.value) == (known.control, known.value))
            {
                left.remove(index);
            }
        }
        left
    }

    /// Flies it from `handover` to the end. `look` sees the aircraft before each command, and at the stop.
    pub fn play(&self, handover: &Episode, mut look: impl FnMut(&Sim)) -> Episode {
        let mut episode = handover.clone();
        let mut wait_until = |episode: &mut Episode, time: Micros| {
            let wait = handover.sim().time() + time - episode.sim().time();
            Seat::new(episode).wait(wait.seconds());
            look(episode.sim());
        };
        for command in &self.commands {
            wait_until(&mut episode, command.time);
            Seat::new(&mut episode).set(command.control, command.value);
        }
        wait_until(&mut episode, self.length);
        Seat::new(&mut episode).report_done("unknown");
        episode
    }
}

impl fmt::Display for TimedCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.control.name(), self.control.describe(self.value))
    }
}
