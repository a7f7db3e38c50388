//! Which commands could count for a step: the right position, under its condition, hold and window.
//!
//! None of this depends on how other steps are paired, which keeps pairing exact and linear.

use std::collections::BTreeMap;

use super::Commanded;
use super::run::{Run, elapsed_s};
use crate::scenario::{Announcement, GroundTruth, HANDOVER, Predicate, Step, Window};
use crate::trajectory::Record;

/// The commands, by index and in order, that set a position which the step asks for.
#[derive(Default)]
pub(super) struct Candidates<'a> {
    pub eligible: Vec<usize>,
    /// The refused command that the ScoreCard shows if the step is missed. It is the first standing
    /// one, or else the first void one.
    pub refused: Option<(usize, Refusal<'a>)>,
}

pub(super) enum Refusal<'a> {
    Void(&'static str),
    Condition(&'a Predicate),
    HeldOnly { held_s: f64 },
    DecisionChanged,
    WindowNotOpen(&'a Window),
    OutsideWindow { window: &'a Window, elapsed_s: f64 },
}

impl Refusal<'_> {
    pub(super) fn explain(&self) -> String {
        match self {
            Self::Void(why) => (*why).into(),
            Self::Condition(condition) => format!("{condition} did not hold then"),
            Self::HeldOnly { held_s } => format!("it was held for only {held_s} s"),
            Self::DecisionChanged => "a later decision replaced it".into(),
            Self::WindowNotOpen(window) => format!("it came before {}", window.after),
            Self::OutsideWindow { window, elapsed_s } => {
                format!("it came {elapsed_s} s after {}", window.after)
            }
        }
    }
}

/// A moment from which a window runs, for the commands from index `from_command` on.
struct Opening {
    from_command: usize,
    sim_time_s: f64,
}

/// The candidates of each step, in the order written.
pub(super) fn candidates<'a>(
    truth: &'a GroundTruth,
    run: &Run,
    commands: &[Commanded],
) -> Vec<Candidates<'a>> {
    let once = |sim_time_s| vec![Opening { from_command: 0, sim_time_s }];
    let mut openings = BTreeMap::from([(HANDOVER, once(run.handover_s))]);
    for record in run.records {
        if let Record::Cue(cue) = record {
            openings.entry(&cue.name).or_insert_with(|| once(cue.sim_time));
        }
    }
    let mut all = Vec::new();
    for step in truth.steps() {
        let window = step.window.as_ref().and_then(|window| openings.get(window.after.as_str()));
        let mut candidates = of_step(step, window.map_or(&[], Vec::as_slice), commands, run.end_s);
        if truth.announcement(step) == Some(Announcement::Diversion) {
            keep_last_decision(step, &mut candidates, commands);
        }
        all.push(candidates);
        if let Some(id) = &step.id {
            openings.insert(id, openings_by(step, truth, commands));
        }
    }
    all
}

/// Refuses the decisions that the crew later gave up for one that the step does not accept.
fn keep_last_decision(step: &Step, candidates: &mut Candidates, commands: &[Commanded]) {
    let is_change = |c: &Commanded| {
        c.is_standing() && c.control == step.control && !step.accepts(c.control, c.value)
    };
    let Some(change) = commands.iter().rposition(is_change) else { return };
    if let Some(&first) = candidates.eligible.first().filter(|first| **first < change) {
        candidates.refused = Some((first, Refusal::DecisionChanged));
    }
    candidates.eligible.retain(|command| *command > change);
}

fn of_step<'a>(
    step: &'a Step,
    openings: &[Opening],
    commands: &[Commanded],
    end_s: f64,
) -> Candidates<'a> {
    let mut candidates = Candidates::default();
    let mut openings = openings.iter().rev().peekable();
    // Walking backwards, this is when each control next leaves the step's positions.
    let mut leaves_s = BTreeMap::new();
    for (index, command) in commands.iter().enumerate().rev() {
        if !step.accepts(command.control, command.value) {
            if step.hold_s.is_some() && command.is_standing() {
                leaves_s.insert(command.control, command.sim_time_s);
            }
            continue;
        }
        while openings.next_if(|opening| opening.from_command > index).is_some() {}
        let opened_s = openings.peek().map(|opening| opening.sim_time_s);
        let left_s = leaves_s.get(command.control).copied().unwrap_or(end_s);
        let outranks =
            |(_, shown): &(_, Refusal)| command.is_standing() || matches!(shown, Refusal::Void(_));
        match refusal(step, command, opened_s, left_s) {
            None => candidates.eligible.push(index),
            Some(refusal) if candidates.refused.as_ref().is_none_or(outranks) => {
                candidates.refused = Some((index, refusal));
            }
            Some(_) => {}
        }
    }
    candidates.eligible.reverse();
    candidates
}

fn refusal<'a>(
    step: &'a Step,
    command: &Commanded,
    opened_s: Option<f64>,
    left_s: f64,
) -> Option<Refusal<'a>> {
    if let Some(why) = command.effect.why_void() {
        return Some(Refusal::Void(why));
    }
    if let Some(unmet) = step.conditions.iter().find(|condition| !command.met_in_effect(condition))
    {
        return Some(Refusal::Condition(unmet));
    }
    let held_s = elapsed_s(command.sim_time_s, left_s);
    if step.hold_s.is_some_and(|hold_s| held_s < hold_s) {
        return Some(Refusal::HeldOnly { held_s });
    }
    let window = step.window.as_ref()?;
    let elapsed = opened_s.map(|opened_s| elapsed_s(opened_s, command.sim_time_s));
    let Some(elapsed_s) = elapsed.filter(|elapsed_s| *elapsed_s >= 0.0) else {
        return Some(Refusal::WindowNotOpen(window));
    };
    let inside = window.min_s.is_none_or(|min_s| elapsed_s >= min_s)
        && window.max_s.is_none_or(|max_s| elapsed_s <= max_s);
    (!inside).then_some(Refusal::OutsideWindow { window, elapsed_s })
}

/// Each time that `step` was put in effect. Adjusting a control within the step's range does not
/// restart a window, nor does pressing again a button that the procedure presses only once.
fn openings_by(step: &Step, truth: &GroundTruth, commands: &[Commanded]) -> Vec<Opening> {
    let is_asked_again = truth.steps().filter(|s| s.accepts(&step.control, step.value)).count() > 1;
    let mut in_effect_by: Vec<&str> = Vec::new();
    let mut openings = Vec::new();
    for (index, command) in commands.iter().enumerate().filter(|(_, c)| c.is_standing()) {
        let was_in_effect = !in_effect_by.is_empty();
        in_effect_by.retain(|control| *control != command.control);
        if step.accepts(command.control, command.value) {
            in_effect_by.push(command.control);
            if !was_in_effect || command.is_momentary() && is_asked_again {
                openings.push(Opening { from_command: index + 1, sim_time_s: command.sim_time_s });
            }
        }
    }
    openings
}
