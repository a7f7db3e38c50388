//! How far the commands so far have come through the procedure. The reference goes by it.
//!
//! It assumes that no step is ever taken back. For a person, who may do that, see `guide/checklist.rs`.

use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_aircraft::sim::TICK;
use a320_scoring::scenario::Step;
use a320_scoring::trajectory::Record;

use crate::binding::{BoundStep, Condition};
use crate::episode::{Episode, World};

/// What is still awaited after the last step.
pub(super) struct Goal {
    held_until: Micros,
}

impl Goal {
    pub fn of(episode: &Episode) -> Self {
        let done = Progress::of(episode).done;
        Self { held_until: done.iter().map(held_until).max().unwrap_or_default() }
    }

    pub fn is_reached(&self, world: &World) -> bool {
        world.sim().time() >= self.held_until && world.scenario().is_at_goal(world.sim())
    }
}

/// A step, and when it was commanded.
type DoneStep<'a> = (&'a Step, Micros);

/// How long a step's control must stay where it is. With no tick before its next move, the step would be void.
pub(super) fn hold_of(step: &Step) -> Micros {
    Micros::from_seconds(step.hold_s.unwrap_or(0.0)).max(TICK)
}

/// When a step's control may be moved again.
fn held_until((step, time): &DoneStep) -> Micros {
    *time + hold_of(step)
}

/// The first step not yet done of one chain of the current block.
pub(super) struct OpenStep<'a> {
    pub step: &'a Step,
    pub control: Control,
    pub condition: &'a Condition,
    /// When an earlier step lets go of its control.
    held_until: Micros,
    /// When its window opens, if that runs from an earlier step.
    not_before: Micros,
    /// The cue that its window runs from, and how long after it the window opens.
    after_cue: Option<(&'a str, Micros)>,
}

impl<'a> OpenStep<'a> {
    fn new(BoundStep { step, control, condition }: &'a BoundStep, done: &[DoneStep]) -> Self {
        let held = done.iter().filter(|(earlier, _)| earlier.control == step.control);
        let (mut not_before, mut after_cue) = (Micros::ZERO, None);
        if let Some(window) = &step.window {
            let opens = Micros::from_seconds(window.min_s.unwrap_or(0.0));
            match done.iter().find(|(earlier, _)| earlier.id.as_ref() == Some(&window.after)) {
                Some((_, time)) => not_before = *time + opens,
                None => after_cue = Some((window.after.as_str(), opens)),
            }
        }
        Self {
            step,
            control: *control,
            condition,
            held_until: held.map(held_until).max().unwrap_or_default(),
            not_before,
            after_cue,
        }
    }

    pub fn is_due(&self, world: &World) -> bool {
        let now = world.sim().time();
        now >= self.held_until
            && self.is_window_open(world, now)
            && self.condition.holds(world.sim())
    }

    fn is_window_open(&self, world: &World, now: Micros) -> bool {
        let is_open = |(cue, opens)| world.cue_time(cue).is_some_and(|time| now >= time + opens);
        now >= self.not_before && self.after_cue.is_none_or(is_open)
    }
}

/// How far the commands so far have come through the procedure.
pub(super) struct Progress<'a> {
    done: Vec<DoneStep<'a>>,
    pub open: Vec<OpenStep<'a>>,
}

impl<'a> Progress<'a> {
    pub fn of(episode: &'a Episode) -> Self {
        let mut commands = episode.records().iter().filter_map(|record| match record {
            Record::ToolCall(call) => {
                Some((call.command.as_ref()?, Micros::from_seconds(call.sim_time_before)))
            }
            _ => None,
        });
        let mut done = Vec::new();
        for block in &episode.bound().procedure {
            let mut chains: Vec<&[BoundStep]> = block.iter().map(Vec::as_slice).collect();
            while chains.iter().any(|chain| !chain.is_empty()) {
                let Some((command, time)) = commands.next() else {
                    let open = chains
                        .iter()
                        .filter_map(|chain| Some(OpenStep::new(chain.first()?, &done)))
                        .collect();
                    return Self { done, open };
                };
                // A command that comes too early does not score, so its step stays open.
                let is_next = |chain: &&mut &[BoundStep]| {
                    let step = chain
                        .first()
                        .filter(|next| next.step.accepts(&command.control, command.value));
                    let open = step.map(|step| OpenStep::new(step, &done));
                    open.is_some_and(|open| open.is_window_open(episode.world(), time))
                };
                if let Some(next) =
                    chains.iter_mut().find(is_next).and_then(|chain| chain.split_off_first())
                {
                    done.push((&next.step, time));
                }
            }
        }
        Self { done, open: Vec::new() }
    }
}
