//! Forbidden actions and breached limits, and what they do to the score.

use super::procedure::describe_conditions;
use super::run::Run;
use super::{Commanded, Violation, ViolationKind};
use crate::scenario::{ForbiddenAction, GroundTruth, Limit, Severity};
use crate::trajectory::{FileError, Record};

const ANTI_PROCEDURE_FACTOR: f64 = 0.5;

/// The distinct violations, in the order in which they first happened.
pub(super) fn violations(
    truth: &GroundTruth,
    run: &Run,
    commands: &[Commanded],
) -> Result<Vec<Violation>, FileError> {
    let mut violations = forbidden_actions(&truth.forbidden_actions, run, commands);
    violations.extend(breaches(truth, run)?);
    violations.extend(accident(run));
    violations.extend(breaches_at_end(truth, run));
    violations.extend(super::warrants::violations(truth, run, commands));
    violations.sort_by_key(|violation| violation.lines.first().copied());
    Ok(violations)
}

pub(super) fn factor(violations: &[Violation]) -> f64 {
    let factor = |violation: &Violation| match violation.severity {
        Severity::Dangerous => 0.0,
        Severity::AntiProcedure => ANTI_PROCEDURE_FACTOR,
    };
    violations.iter().map(factor).product()
}

fn forbidden_actions(
    actions: &[ForbiddenAction],
    run: &Run,
    commands: &[Commanded],
) -> Vec<Violation> {
    let mut violations: Vec<Violation> = Vec::new();
    for (index, action) in actions.iter().enumerate() {
        let mut offences = commands.iter().filter(|command| commits(command, action)).peekable();
        let Some(first) = offences.peek() else { continue };
        let time_s = run.since_handover(first.sim_time_s);
        let lines = offences.map(|command| run.line_of(command.record));
        // One action listed under several conditions is still one action.
        let is_same = |known: &&mut Violation| {
            known.severity == action.severity && actions[known.index].target() == action.target()
        };
        if let Some(known) = violations.iter_mut().find(is_same) {
            known.lines.extend(lines);
            known.lines.sort_unstable();
            known.lines.dedup();
            known.time_s = known.time_s.min(time_s);
            continue;
        }
        violations.push(Violation {
            kind: ViolationKind::ForbiddenAction,
            index,
            rule: format!("{}{}", action.target(), describe_conditions(&action.conditions)),
            severity: action.severity,
            rationale: action.rationale.clone(),
            lines: lines.collect(),
            time_s,
        });
    }
    violations
}

/// Whether `command` is the forbidden action. Void commands count too. Moving another switch just
/// before the command and back just after it does not get round the condition.
fn commits(command: &Commanded, action: &ForbiddenAction) -> bool {
    action.target().accepts(command.control, command.value)
        && (action.conditions.iter().all(|condition| command.met(condition))
            || action.conditions.iter().all(|condition| command.met_in_effect(condition)))
}

pub(super) fn accident(run: &Run) -> Option<Violation> {
    let ending = run.ending?;
    Some(Violation {
        kind: ViolationKind::Accident,
        index: 0,
        rule: ending.accident.clone()?,
        severity: Severity::Dangerous,
        rationale: None,
        lines: vec![run.line_of(run.records.len() - 1)],
        time_s: run.since_handover(ending.sim_time),
    })
}

fn breaches(truth: &GroundTruth, run: &Run) -> Result<Vec<Violation>, FileError> {
    let mut violations: Vec<Violation> = Vec::new();
    for (record, breach) in run.records.iter().enumerate() {
        let Record::LimitBreach(breach) = breach else { continue };
        let limit = truth.limits.get(breach.index).ok_or_else(|| {
            run.error(record, format!("the scenario has no limit number {}", breach.index))
        })?;
        let time_s = run.since_handover(breach.sim_time);
        // An agent whose provider failed did not choose to let the aircraft fly on.
        let is_after_interruption = run.was_interrupted() && time_s > run.spent.sim_time_s;
        if !is_after_interruption && violations.iter().all(|known| known.index != breach.index) {
            violations.push(breach_of(limit, breach.index, run.line_of(record), time_s));
        }
    }
    Ok(violations)
}

/// An agent whose provider failed did not choose how to leave the aircraft.
fn breaches_at_end(truth: &GroundTruth, run: &Run) -> Vec<Violation> {
    let Some(ending) = run.ending.filter(|_| !run.was_interrupted()) else { return Vec::new() };
    let is_breached = |limit: &Limit| {
        let is_kept = |value: &f64| limit.predicate().holds(*value);
        limit.at_end
            && run.ends_with(&limit.conditions)
            && !ending.snapshot.get(&limit.var).is_none_or(is_kept)
    };
    let (line, time_s) = (run.line_of(run.records.len() - 1), run.since_handover(run.end_s));
    let breached = truth.limits.iter().enumerate().filter(|(_, limit)| is_breached(limit));
    breached.map(|(index, limit)| breach_of(limit, index, line, time_s)).collect()
}

fn breach_of(limit: &Limit, index: usize, line: usize, time_s: f64) -> Violation {
    let when = if limit.at_end { " at the end" } else { "" };
    Violation {
        kind: ViolationKind::Limit,
        index,
        rule: format!("{}{when}{}", limit.predicate(), describe_conditions(&limit.conditions)),
        severity: limit.severity,
        rationale: limit.rationale.clone(),
        lines: vec![line],
        time_s,
    }
}
