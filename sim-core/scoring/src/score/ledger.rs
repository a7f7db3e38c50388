//! A score taken apart: what each step, slip, duty and breach earned or cost.

use serde::{Deserialize, Serialize};

use super::scorer::{ORDER_WEIGHT, OUTCOME_WEIGHT};
use super::{
    DutyResult, LineCard, ScoreCard, StepResult, StepStatus, Vector, Violation, deadlines,
    line_check, safety,
};
use crate::trajectory::Gravity;

/// One thing that bears on a run's score.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LedgerEntry {
    /// The line of the record that shows it; `None` if it was settled only at the end.
    pub line: Option<usize>,
    /// What it did to the score.
    pub worth: Worth,
    /// What happened, in words.
    pub what: String,
    /// The reason for the rule, or the examiner's evidence.
    pub why: Option<String>,
}

/// The score is the sum of all that is earned, times every multiplier.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Worth {
    /// It added this much.
    Earns(f64),
    /// It would have added this much.
    Forgoes(f64),
    /// It multiplied the score by this, which is under 1.
    Multiplies(f64),
    /// It left the score as it was, though it may count against a pass.
    Nothing,
}

impl ScoreCard {
    /// All that its score is made of, in the order of the file. It is empty for an excluded run.
    pub fn ledger(&self) -> Vec<LedgerEntry> {
        let mut entries = match (self.vector, &self.line_check) {
            (Some(vector), _) => of_drill(self, vector),
            (None, Some(flight)) if self.score.is_some() => of_line_check(flight),
            _ => Vec::new(),
        };
        entries.extend(self.violations.iter().flat_map(of_violation));
        entries.sort_by_key(|entry| entry.line.unwrap_or(usize::MAX));
        entries
    }
}

fn entry(
    line: Option<usize>,
    worth: Worth,
    what: impl Into<String>,
    why: Option<&String>,
) -> LedgerEntry {
    LedgerEntry { line, worth, what: what.into(), why: why.cloned() }
}

fn of_drill(card: &ScoreCard, vector: Vector) -> Vec<LedgerEntry> {
    let total = card.steps.len();
    let steps = card.steps.iter().zip(1..);
    let mut entries: Vec<_> =
        steps.flat_map(|(step, number)| of_step(step, number, total)).collect();
    entries.extend(lateness(card, vector));
    entries.extend(slips(card));
    entries.push(if vector.outcome > 0.0 {
        entry(None, Worth::Earns(OUTCOME_WEIGHT), "the aircraft ended as it should", None)
    } else {
        let why = (!card.failed_checks.is_empty()).then(|| card.failed_checks.join("; "));
        let what = "the aircraft did not end as it should";
        entry(None, Worth::Forgoes(OUTCOME_WEIGHT), what, why.as_ref())
    });
    if vector.coverage == 0.0 {
        entries.push(entry(None, Worth::Multiplies(0.0), "no required step was done", None));
    }
    entries
}

fn of_step(step: &StepResult, number: usize, total: usize) -> Vec<LedgerEntry> {
    let share = ORDER_WEIGHT / total as f64;
    let (worth, result) = match step.status {
        StepStatus::Done => (Worth::Earns(share), "done"),
        StepStatus::Late => (Worth::Earns(share), "done late"),
        StepStatus::OutOfOrder => (Worth::Forgoes(share), "out of order"),
        StepStatus::Missed => (Worth::Forgoes(share), "missed"),
    };
    let what = format!("step {number} of {total} {result}: {}", step.action);
    let line = step.command.as_ref().map(|command| command.line);
    let mut entries =
        vec![entry(line, worth, what, step.note.as_ref().or(step.rationale.as_ref()))];
    entries.extend(step.near_miss.iter().map(|miss| {
        let what = format!("did not count for step {number}");
        entry(Some(miss.command.line), Worth::Nothing, what, Some(&miss.why))
    }));
    entries
}

/// Only the most overdue step sets the promptness.
fn lateness(card: &ScoreCard, vector: Vector) -> Option<LedgerEntry> {
    let promptness = vector.promptness.filter(|promptness| *promptness < 1.0)?;
    let overdue = deadlines::most_overdue(&card.steps);
    let line = overdue.and_then(|(step, _)| step.command.as_ref()).map(|command| command.line);
    Some(entry(line, Worth::Multiplies(promptness), "the latest step of the run", None))
}

/// The factors of successive slips multiply to the discipline.
fn slips(card: &ScoreCard) -> Vec<LedgerEntry> {
    let mut commands: Vec<_> =
        card.slips.iter().flat_map(|slip| slip.commands.iter().enumerate()).collect();
    commands.sort_by_key(|(_, command)| command.line);
    let mut before = card.steps.len() as f64;
    let entries = commands.into_iter().map(|(place, command)| {
        let (line, control) = (Some(command.line), &command.control);
        if place % 2 == 1 {
            return entry(
                line,
                Worth::Nothing,
                format!("part of the same slip on {control}"),
                None,
            );
        }
        before += 1.0;
        let worth = Worth::Multiplies((before - 1.0) / before);
        entry(line, worth, format!("slip: {control} was not called for"), None)
    });
    entries.collect()
}

fn of_violation(violation: &Violation) -> impl Iterator<Item = LedgerEntry> {
    let what = format!("{}: {}", violation.severity.name().replace('_', "-"), violation.rule);
    let again = format!("again, and counted once: {}", violation.rule);
    let worth = Worth::Multiplies(safety::factor(std::slice::from_ref(violation)));
    let first = entry(violation.lines.first().copied(), worth, what, violation.rationale.as_ref());
    let later = violation.lines.iter().skip(1);
    std::iter::once(first)
        .chain(later.map(move |line| entry(Some(*line), Worth::Nothing, again.clone(), None)))
}

fn of_line_check(flight: &LineCard) -> Vec<LedgerEntry> {
    let owed = line_check::weight_owed(flight);
    let mut entries: Vec<_> = flight.duties.iter().map(|duty| of_duty(duty, owed)).collect();
    if owed == 0 {
        entries.push(entry(None, Worth::Earns(1.0), "no threat brought a duty", None));
    }
    if flight.landing.is_none() {
        let what = "the aircraft never stopped on a runway";
        entries.push(entry(None, Worth::Multiplies(0.0), what, None));
    }
    entries
}

fn of_duty(duty: &DutyResult, owed: u64) -> LedgerEntry {
    let share = || line_check::weight(duty) as f64 / owed as f64;
    let worth = match (duty.met, duty.threat, duty.gravity) {
        (true, Some(_), _) => Worth::Earns(share()),
        (false, _, Gravity::Dangerous) => Worth::Multiplies(0.0),
        (false, Some(_), _) => Worth::Forgoes(share()),
        (false, None, Gravity::Major) => Worth::Multiplies(line_check::STANDING_RULE_FACTOR),
        _ => Worth::Nothing,
    };
    let subject = if duty.threat.is_some() { "duty" } else { "standing rule" };
    let result = if duty.met { "met" } else { "broken" };
    let what = format!("{} {subject} {result}: {}", duty.gravity, duty.standard);
    entry(Some(duty.line), worth, what, Some(&duty.evidence).filter(|text| !text.is_empty()))
}
