//! Which required step comes next, given the commands so far. The reference flies by it, and guided mode points with it.

use crate::aircraft::parts::Micros;
use crate::catalog::{Alert, Control};
use crate::episode::{Condition, Episode, World};
use crate::scenario::Step;
use crate::sim::TICK;
use crate::trajectory::Record;

/// A required step that is not done yet.
#[derive(Debug, Clone, PartialEq)]
pub struct NextStep {
    pub control: Control,
    pub value: f64,
    pub rationale: Option<String>,
    /// False while it is too early: a cue has not come, a condition does not hold, or a switch must be held longer.
    pub is_due: bool,
}

/// The step to do now or, if none is due, the one to wait for. `None` once all are done.
pub fn next_step(episode: &Episode) -> Option<NextStep> {
    let open = Progress::of(episode).open;
    let due = open.iter().find(|open| open.is_due(episode.world()));
    let next = due.or(open.first())?;
    Some(NextStep {
        control: next.control,
        value: next.step.value,
        rationale: next.step.rationale.clone(),
        is_due: due.is_some(),
    })
}

/// Whether there is nothing left to wait for: each switch has been held long enough, and the success checks hold.
pub fn is_settled(episode: &Episode) -> bool {
    Goal::of(episode).is_reached(episode.world())
}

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
    not_before: Micros,
    /// The cue that its window runs from, and how long after it the window opens.
    after_cue: Option<(&'a str, Micros)>,
}

impl<'a> OpenStep<'a> {
    fn new(step: &'a Step, done: &[DoneStep]) -> Option<Self> {
        let held = done.iter().filter(|(earlier, _)| earlier.control == step.control);
        let mut not_before = held.map(held_until).max().unwrap_or_default();
        let mut after_cue = None;
        if let Some(window) = &step.window {
            let opens = Micros::from_seconds(window.min_s.unwrap_or(0.0));
            match done.iter().find(|(earlier, _)| earlier.id.as_ref() == Some(&window.after)) {
                Some((_, time)) => not_before = not_before.max(*time + opens),
                None => after_cue = Some((window.after.as_str(), opens)),
            }
        }
        let control = Control::named(&step.control).ok()?;
        Some(Self {
            step,
            control,
            condition: Condition::new(&step.conditions),
            not_before,
            after_cue,
        })
    }

    pub fn is_due(&self, world: &World) -> bool {
        let now = world.sim.time();
        let is_open = |(cue, opens)| world.cue_time(cue).is_some_and(|time| now >= time + opens);
        now >= self.not_before
            && self.after_cue.is_none_or(is_open)
            && self.condition.holds(&world.sim)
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
                let is_next = |chain: &&mut &[Step]| {
                    chain.first().is_some_and(|step| step.accepts(&command.control, command.value))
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
