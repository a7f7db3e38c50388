//! The ECAM's countdowns, such as AGENT 2 AFTER 30 S.
//!
//! A drill may give credit for a step before its countdown ends, so as to be lenient. A learner is told to wait for it.

use a320_aircraft::ecam::{AlertView, Demand};
use a320_aircraft::sim::{Sim, TICK, TICKS_PER_SECOND};
use a320_scoring::trajectory::Record;

use super::{NextStep, rules};
use crate::binding::BoundStep;
use crate::episode::Episode;

/// Whether the ECAM is counting down to this step.
pub(super) fn is_running(sim: &Sim, step: &BoundStep) -> bool {
    let before_s = seconds_left(sim, step);
    before_s > 0.0 && {
        // The countdown is shown in whole seconds.
        let mut later = sim.clone();
        (0..TICKS_PER_SECOND).for_each(|_| later.tick(TICK));
        seconds_left(&later, step) < before_s
    }
}

/// A countdown stands still until the line above it is done. This gives that line, if the drill leaves it to the crew.
pub(super) fn starter(episode: &Episode, step: &BoundStep) -> Option<NextStep> {
    let sim = episode.sim();
    if seconds_left(sim, step) == 0.0 || is_running(sim, step) {
        return None;
    }
    let starts_it = |&Demand { control, value, .. }: &Demand| {
        let mut tried = sim.clone();
        // To ask twice for one control could go round in circles.
        !has_moved(episode, control.name())
            && episode.definition().ground_truth.is_optional(control.name(), value)
            && rules::allows(episode, control, value)
            && tried.set(control, value).is_ok()
            && is_running(&tried, step)
    };
    let Demand { control, value, .. } =
        sim.raised_alerts().into_iter().flat_map(demands).find(starts_it)?;
    let rationale = "The ECAM asks for it, and then starts its countdown to the next step.";
    Some(NextStep { control, value, rationale: Some(rationale.to_owned()) })
}

/// Zero if no alert asks for the step, or if any asks for it now.
fn seconds_left(sim: &Sim, bound: &BoundStep) -> f64 {
    let asks_for_it = |it: &Demand| (it.control, it.value) == (bound.control, bound.step.value);
    let left_under = |view: AlertView| {
        let lines: Vec<Demand> = demands(view).collect();
        let own = lines.iter().position(asks_for_it)?;
        // A line that starts a countdown waits for those above it, or its own would end too soon.
        let starts_one = lines.get(own + 1).is_some_and(|next| next.wait_s > 0.0);
        let first = if starts_one { 0 } else { own };
        lines[first..=own].iter().map(|line| line.wait_s).reduce(f64::max)
    };
    sim.raised_alerts().into_iter().filter_map(left_under).reduce(f64::min).unwrap_or(0.0)
}

fn demands(view: AlertView) -> impl Iterator<Item = Demand> {
    view.lines.into_iter().filter_map(|line| line.demand)
}

fn has_moved(episode: &Episode, control: &str) -> bool {
    episode.records().iter().any(|record| {
        matches!(record, Record::ToolCall(call) if call.command.as_ref().is_some_and(|it| it.control == control))
    })
}
