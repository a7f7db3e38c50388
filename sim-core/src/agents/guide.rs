//! Which required step comes next, given the commands so far. The reference flies by it, and guided mode points with it.

use crate::aircraft::parts::Micros;
use crate::catalog::Control;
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
    let open = open_steps(episode);
    let due = open.iter().find(|open| open.is_due(episode.world()));
    let next = due.or(open.first())?;
    Some(NextStep {
        control: next.control,
        value: next.step.value,
        rationale: next.step.rationale.clone(),
        is_due: due.is_some(),
    })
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
    fn new(step: &'a Step, done: &[(&Step, Micros)]) -> Option<Self> {
        let held = done.iter().filter(|(earlier, _)| earlier.control == step.control);
        let held = held.map(|(earlier, time)| {
            *time + Micros::from_seconds(earlier.hold_s.unwrap_or(0.0)).max(TICK)
        });
        let mut not_before = held.max().unwrap_or_default();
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

pub(super) fn open_steps(episode: &Episode) -> Vec<OpenStep<'_>> {
    let mut commands = episode.records().iter().filter_map(|record| match record {
        Record::ToolCall(call) => {
            Some((call.command.as_ref()?, Micros::from_seconds(call.sim_time_before)))
        }
        _ => None,
    });
    let mut done: Vec<(&Step, Micros)> = Vec::new();
    for block in &episode.definition().ground_truth.procedure {
        let mut chains = block.as_chains();
        while chains.iter().any(|chain| !chain.is_empty()) {
            let Some((command, time)) = commands.next() else {
                return chains
                    .iter()
                    .filter_map(|chain| OpenStep::new(chain.first()?, &done))
                    .collect();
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
    Vec::new()
}
