//! What each line of a run earned or cost.

use std::collections::BTreeMap;

use sim_core::card::{StepResult, StepStatus, ViolationKind};
use sim_core::unstable::catalog::Control;
use sim_core::unstable::playback::{MissedAt, MissedStep};
use sim_core::unstable::record::commands;
use sim_core::unstable::wording::{Flown, movement, offence, why_not_counted};
use sim_core::{ScoreCard, Trajectory};

use crate::words;

pub struct Mark {
    pub class: &'static str,
    pub words: String,
}

/// Each deduction and each credit, by the line that it rests on.
pub fn by_line(
    card: &ScoreCard,
    trajectory: &Trajectory,
    missed: &[MissedStep],
) -> BTreeMap<usize, Vec<Mark>> {
    let flown = Flown::trajectory(trajectory);
    let mut marks: BTreeMap<usize, Vec<Mark>> = BTreeMap::new();
    let mut mark = |line, class, words| marks.entry(line).or_default().push(Mark { class, words });
    for (number, step) in (1..).zip(&card.steps) {
        let Some(command) = &step.command else { continue };
        match step.status {
            StepStatus::Done => mark(command.line, "good", format!("✓ Step {number}")),
            StepStatus::Late => mark(command.line, "warn", format!("Step {number}, late")),
            _ => mark(command.line, "warn", format!("Step {number}, out of order")),
        }
    }
    for miss in missed {
        mark(miss.line, "bad", missed_step(miss, &card.steps[miss.step], &flown));
    }
    for command in card.slips.iter().flat_map(|slip| &slip.commands) {
        mark(command.line, "warn", "Slip: neither required nor optional".to_owned());
    }
    for violation in &card.violations {
        let what = match violation.kind {
            ViolationKind::Accident => "Accident".to_owned(),
            ViolationKind::Unwarranted | ViolationKind::GoingOn => "Misjudged".to_owned(),
            _ => format!("Forbidden ({})", words::severity(violation.severity)),
        };
        let offence = offence(violation, &flown);
        for line in &violation.lines {
            mark(*line, "bad", format!("✗ {what}: {offence}"));
        }
    }
    for command in commands(trajectory.records()) {
        if let Some(why) = command.effect.why_void() {
            mark(trajectory.line_of(command.record), "dim", format!("Void: {why}"));
        }
    }
    marks
}

fn missed_step(miss: &MissedStep, step: &StepResult, flown: &Flown) -> String {
    let action = Control::named(&step.control)
        .map_or_else(|_| step.action.clone(), |control| movement(control.name(), step.value));
    let how = match (miss.place, &step.near_miss) {
        (MissedAt::NearMiss, Some(near)) => {
            format!("This does not count: {}.", why_not_counted(miss.step, &near.why, flown))
        }
        (MissedAt::LaterStep, _) => "The agent went on to a later step here.".to_owned(),
        _ => "It was still not done when the agent stopped.".to_owned(),
    };
    format!("✗ Step {} missed: {action}. {how}", miss.step + 1)
}
