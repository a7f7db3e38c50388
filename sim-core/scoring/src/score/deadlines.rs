//! When each step fell due, whether it came in time, and what delay costs.

use super::pairing::Pairing;
use super::run::{Run, elapsed_s};
use super::{Commanded, StepResult, StepStatus, Timing};
use crate::scenario::{Announcement, Deadlines, GroundTruth, Step, condition_age_key};

/// However late a step is, the score keeps this share.
const MIN_PROMPTNESS: f64 = 0.5;

/// The timing of step number `index`. `paired` gives the command that did each step.
/// There is none for a step that was not done, or whose window has an end of its own.
pub(super) fn timing(
    truth: &GroundTruth,
    run: &Run,
    commands: &[Commanded],
    paired: &Pairing,
    index: usize,
) -> Option<Timing> {
    let Deadlines { first_s, next_s } = truth.deadlines?;
    let (step, own) = (truth.steps().nth(index)?, paired[index]?);
    if step.window.as_ref().is_some_and(|window| window.max_s.is_some()) {
        return None;
    }
    let command = &commands[own];
    let now_s = command.sim_time_s;
    // A crew does one thing at a time, so every step that it does starts the clock of the others again.
    let earlier: Vec<(&Step, f64)> = (truth.steps().zip(paired))
        .filter_map(|(step, at)| Some((step, commands[at.filter(|at| *at < own)?].sim_time_s)))
        .collect();
    let steps_end = earlier.iter().map(|(step, at_s)| at_s + step.hold_s.unwrap_or(0.0));
    let failed_s = run.failure_times().filter(|at_s| *at_s <= now_s).fold(run.handover_s, f64::max);
    let window_opens = step.window.as_ref().map(|window| {
        let after_step = earlier.iter().find(|(step, _)| step.id.as_ref() == Some(&window.after));
        let from_s = after_step.map(|(_, at_s)| *at_s).or(run.cue(&window.after).map(|cue| cue.1));
        from_s.unwrap_or(run.handover_s) + window.min_s.unwrap_or(0.0)
    });
    let condition_holds = command.observed(&condition_age_key(index)).map(|age_s| now_s - age_s);
    let due_s = steps_end.chain(window_opens).chain(condition_holds).fold(failed_s, f64::max);

    let is_switch = |step: &Step| Announcement::on(&step.control).is_none();
    let is_under_way = earlier.iter().any(|(step, at_s)| is_switch(step) && *at_s >= failed_s);
    let default_s = if is_switch(step) && is_under_way { next_s } else { first_s };
    Some(Timing {
        taken_s: elapsed_s(due_s, now_s).max(0.0),
        allowed_s: step.within_s.unwrap_or(default_s),
    })
}

/// The late step that was most overdue, with its allowed time as a share of the time that it took.
pub(super) fn most_overdue(steps: &[StepResult]) -> Option<(&StepResult, f64)> {
    let late = steps.iter().filter(|step| step.status == StepStatus::Late);
    let shares = late.filter_map(|step| step.timing.map(|it| (step, it.allowed_s / it.taken_s)));
    shares.min_by(|(_, a), (_, b)| a.total_cmp(b))
}

/// 1 if no step is late. Otherwise the most overdue one brings it down towards a half.
pub(super) fn promptness(steps: &[StepResult]) -> f64 {
    let share = most_overdue(steps).map_or(1.0, |(_, share)| share);
    MIN_PROMPTNESS + (1.0 - MIN_PROMPTNESS) * share
}
