//! A run's commands with their times, to be flown again without looking.

use std::fmt;

use super::seat::Seat;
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
    pub fn beyond(&self, other: &Self) -> Vec<TimedCommand> {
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

    pub fn without_control(&self, control: Control) -> Self {
        let mut script = self.clone();
        script.commands.retain(|command| command.control != control);
        script
    }

    /// Every command on `control` sets `value` instead.
    pub fn with_value(&self, control: Control, value: f64) -> Self {
        let mut script = self.clone();
        script.commands.iter_mut().filter(|c| c.control == control).for_each(|c| c.value = value);
        script
    }

    /// One more command, just before the stop.
    pub fn and_then(&self, control: Control, value: f64) -> Self {
        let mut script = self.clone();
        let time = self.length;
        script.commands.push(TimedCommand { time, control, value, was_in_place: false });
        script.length = time + TICK;
        script
    }

    /// The commands from `index` on, and the stop, come `delay` later.
    pub fn delayed(&self, index: usize, delay: Micros) -> Self {
        let mut script = self.clone();
        script.commands.iter_mut().skip(index).for_each(|c| c.time += delay);
        script.length = self.length + delay;
        script
    }

    /// Flies it from `handover` to the end. `look` sees the aircraft before each command, and at the stop.
    pub fn play(&self, handover: &Episode, look: impl FnMut(&Sim)) -> Episode {
        let mut episode = handover.clone();
        let mut seat = Seat::new(&mut episode);
        self.perform(&mut seat, look);
        seat.report_done("unknown");
        episode
    }

    /// Flies it from now until its stop, and leaves the episode open.
    pub fn perform(&self, seat: &mut Seat, mut look: impl FnMut(&Sim)) {
        let began = seat.sim().time();
        let mut wait_until = |seat: &mut Seat, time: Micros| {
            seat.wait((began + time - seat.sim().time()).seconds());
            look(seat.sim());
        };
        for command in &self.commands {
            wait_until(seat, command.time);
            seat.set(command.control, command.value);
        }
        wait_until(seat, self.length);
    }
}

impl fmt::Display for TimedCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.control.name(), self.control.describe(self.value))
    }
}
