//! Compares the commands with the procedure, to give the status of each step and the slips.

use std::collections::BTreeMap;

use super::eligibility::{self, Candidates};
use super::pairing::{self, Move, Pairing, Pairings};
use super::run::Run;
use super::{Commanded, NearMiss, Slip, StepResult, StepStatus, Timing, deadlines, warrants};
use crate::scenario::{Announcement, GroundTruth, LANDED, Predicate, Step};

pub(super) fn judge(
    truth: &GroundTruth,
    run: &Run,
    commands: &[Commanded],
) -> (Vec<StepResult>, Vec<Slip>) {
    let candidates = eligibility::candidates(truth, run, commands);
    let eligible: Vec<_> = candidates.iter().map(|step| step.eligible.as_slice()).collect();
    let may_be_slip = |c: &Commanded| c.is_standing() && !truth.is_optional(c.control, c.value);
    let moves: Vec<_> =
        commands.iter().map(|c| Move { control: c.control, may_be_slip: may_be_slip(c) }).collect();
    let pairings = pair(truth, &eligible, &moves);
    let paired: Pairing =
        pairings.in_order.iter().zip(&pairings.any_order).map(|(a, b)| a.or(*b)).collect();

    let steps =
        truth.procedure.iter().flat_map(|block| block.steps().map(move |step| (block, step)));
    let results = steps.enumerate().map(|(index, (block, step))| {
        let command = paired[index];
        let excuse = excuse(truth, step, run, commands);
        let timing =
            deadlines::timing(truth, run, commands, &paired, index).filter(|_| excuse.is_none());
        let (status, note) = match (pairings.in_order[index], command, timing) {
            (_, None, _) if excuse.is_some() => (StepStatus::Done, excuse.map(str::to_owned)),
            (_, None, _) => (StepStatus::Missed, None),
            (None, ..) => (StepStatus::OutOfOrder, None),
            (.., Some(Timing { taken_s, allowed_s })) if taken_s > allowed_s => {
                let why =
                    format!("it came {taken_s} s after it fell due, and may take {allowed_s} s");
                (StepStatus::Late, Some(why))
            }
            _ => (StepStatus::Done, None),
        };
        StepResult {
            block: block.block.clone(),
            control: step.control.clone(),
            value: step.value,
            action: describe(step),
            rationale: step.rationale.clone(),
            status,
            command: command.map(|command| run.locate(&commands[command])),
            near_miss: near_miss(&candidates[index], run, commands)
                .filter(|_| status == StepStatus::Missed),
            timing,
            note,
        }
    });
    (results.collect(), slips(run, commands, moves, &pairings.any_order))
}

/// Pairs the steps in their order, except the calls and the decision of version 3. Each of those takes its first command.
fn pair(truth: &GroundTruth, eligible: &[&[usize]], moves: &[Move]) -> Pairings {
    if truth.warrants.is_none() {
        return pairing::pair(&truth.procedure, eligible, moves);
    }
    let steps = || truth.steps().zip(eligible).map(|(s, e)| (truth.announcement(s).is_some(), *e));
    let ordered: Vec<_> = steps().map(|(is_free, own)| if is_free { &[] } else { own }).collect();
    let mut pairings = pairing::pair(&truth.procedure, &ordered, moves);
    for (index, (_, own)) in steps().enumerate().filter(|(_, (is_free, _))| *is_free) {
        pairings.in_order[index] = own.first().copied();
        pairings.any_order[index] = own.first().copied();
    }
    pairings
}

/// Why the step of the decision counts as done, whatever was commanded for it.
fn excuse(
    truth: &GroundTruth,
    step: &Step,
    run: &Run,
    commands: &[Commanded],
) -> Option<&'static str> {
    if truth.announcement(step) != Some(Announcement::Diversion) {
        return None;
    }
    if step.accepts_a_diversion() {
        return run.cue(LANDED).map(|_| "the aircraft landed and stopped");
    }
    let is_overtaken = warrants::had_emergency(truth, run) && warrants::has_diverted(run, commands);
    is_overtaken.then_some("an emergency made the diversion reasonable")
}

fn near_miss(candidates: &Candidates, run: &Run, commands: &[Commanded]) -> Option<NearMiss> {
    let (command, refusal) = candidates.refused.as_ref()?;
    Some(NearMiss { command: run.locate(&commands[*command]), why: refusal.explain() })
}

fn slips(run: &Run, commands: &[Commanded], mut moves: Vec<Move>, pairing: &Pairing) -> Vec<Slip> {
    for &command in pairing.iter().flatten() {
        moves[command].may_be_slip = false;
    }
    let mut by_control: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (command, _) in commands.iter().zip(&moves).filter(|(_, step)| step.may_be_slip) {
        by_control.entry(command.control).or_default().push(run.locate(command));
    }
    let mut slips: Vec<_> = by_control
        .into_iter()
        .map(|(control, commands)| Slip {
            control: control.into(),
            count: commands.len().div_ceil(2),
            commands,
        })
        .collect();
    slips.sort_by_key(|slip| slip.commands.first().map(|command| command.line));
    slips
}

fn describe(step: &Step) -> String {
    let mut text = step.target().to_string();
    for alternative in &step.alternatives {
        text += &format!(" or {}", alternative.target());
    }
    text += &describe_conditions(&step.conditions);
    if let Some(hold_s) = step.hold_s {
        text += &format!(", held {hold_s} s");
    }
    if let Some(window) = &step.window {
        let when = match (window.min_s, window.max_s) {
            (Some(min_s), Some(max_s)) => format!("{min_s} to {max_s} s after"),
            (Some(min_s), None) => format!("at least {min_s} s after"),
            (None, Some(max_s)) => format!("within {max_s} s after"),
            (None, None) => "after".into(),
        };
        text += &format!(", {when} {}", window.after);
    }
    text
}

/// ` while a and b`, or nothing.
pub(super) fn describe_conditions(conditions: &[Predicate]) -> String {
    let joints = std::iter::once("while").chain(std::iter::repeat("and"));
    joints.zip(conditions).map(|(joint, condition)| format!(" {joint} {condition}")).collect()
}
