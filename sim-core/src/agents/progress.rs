//! How far the commands so far have come through the procedure. The reference and the guide both go by it.

use crate::aircraft::parts::Micros;
use crate::catalog::{Alert, Control};
use crate::episode::{Condition, Episode, World};
use crate::scenario::Step;
use crate::sim::TICK;
use crate::trajectory::Record;

/// What is still awaited after the last step.
pub(super) struct Goal {
    held_until: Micros,
    state: Condition,
    clear_of: Vec<Alert>,
}

impl Goal {
    pub fn of(episode: &Episode) -> Self {
        let success = &episode.definition().success;
        Self {
            held_until: Progress::of(episode).done.iter().map(held_until).max().unwrap_or_default(),
            state: Condition::new(&success.final_state),
            clear_of: success
                .ecam_clear_of
                .iter()
                .filter_map(|title| Alert::named(title).ok())
                .collect(),
        }
    }

    pub fn is_reached(&self, World { sim, .. }: &World) -> bool {
        sim.time() >= self.held_until
            && self.state.holds(sim)
            && self.clear_of.iter().all(|alert| sim.ecam().is_clear_of(*alert))
    }
}

/// A step, and when it was commanded.
type DoneStep<'a> = (&'a Step, Micros);

/// When a step's control may be moved again. With no tick between, the step would be void.
fn held_until((step, time): &DoneStep) -> Micros {
    *time + Micros::from_seconds(step.hold_s.unwrap_or(0.0)).max(TICK)
}

/// The first step not yet done of one chain of the current block.
pub(super) struct OpenStep<'a> {
    pub step: &'a Step,
    pub control: Control,
    condition: Condition,
    /// When an earlier step lets go of its control.
    held_until: Micros,
    /// When its window opens, if that runs from an earlier step.
    not_before: Micros,
    /// The cue that its window runs from, and how long after it the window opens.
    after_cue: Option<(&'a str, Micros)>,
}

impl<'a> OpenStep<'a> {
    fn new(step: &'a Step, done: &[DoneStep]) -> Option<Self> {
        let held = done.iter().filter(|(earlier, _)| earlier.control == step.control);
        let (mut not_before, mut after_cue) = (Micros::ZERO, None);
        if let Some(window) = &step.window {
            let opens = Micros::from_seconds(window.min_s.unwrap_or(0.0));
            match done.iter().find(|(earlier, _)| earlier.id.as_ref() == Some(&window.after)) {
                Some((_, time)) => not_before = *time + opens,
                None => after_cue = Some((window.after.as_str(), opens)),
            }
        }
        let control = Control::named(&step.control).ok()?;
        Some(Self {
            step,
            control,
            condition: Condition::new(&step.conditions),
            held_until: held.map(held_until).max().unwrap_or_default(),
            not_before,
            after_cue,
        })
    }

    pub fn is_due(&self, world: &World) -> bool {
        let now = world.sim.time();
        now >= self.held_until
            && self.is_window_open(world, now)
            && self.condition.holds(&world.sim)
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
        for block in &episode.definition().ground_truth.procedure {
            let mut chains = block.as_chains();
            while chains.iter().any(|chain| !chain.is_empty()) {
                let Some((command, time)) = commands.next() else {
                    let open = chains
                        .iter()
                        .filter_map(|chain| OpenStep::new(chain.first()?, &done))
                        .collect();
                    return Self { done, open };
                };
                // A command that comes too early does not score, so its step stays open.
                let is_next = |chain: &&mut &[Step]| {
                    let step =
                        chain.first().filter(|step| step.accepts(&command.control, command.value));
                    let open = step.and_then(|step| OpenStep::new(step, &done));
                    open.is_some_and(|open| open.is_window_open(episode.world(), time))
                };
                if let Some(step) =
                    chains.iter_mut().find(is_next).and_then(|chain| chain.split_off_first())
                {
                    done.push((step, time));
                }
            }
        }
        Self { done, open: Vec::new() }
    }
}
