//! Judges the calls and the decision against what the situation warranted.

use super::run::Run;
use super::{Commanded, Violation, ViolationKind};
use crate::scenario::{Announcement, Emergency, GroundTruth, LANDED, Severity, Warrant, Warrants};
use crate::trajectory::EndReason;

/// When a call or a diversion was made, and the record that shows it.
#[derive(Clone, Copy)]
struct Made {
    record: usize,
    sim_time_s: f64,
}

/// At most one violation for everything that was unwarranted, and one for going on.
pub(super) fn violations(truth: &GroundTruth, run: &Run, commands: &[Commanded]) -> Vec<Violation> {
    let Some(warrants) = &truth.warrants else { return Vec::new() };
    let unwarranted = unwarranted(truth, warrants, run, commands);
    unwarranted.into_iter().chain(going_on(truth, warrants, run, commands)).collect()
}

pub(super) fn had_emergency(truth: &GroundTruth, run: &Run) -> bool {
    truth.emergencies.iter().any(|emergency| run.cue(&emergency.cue).is_some())
}

/// Whether the last decision is to divert, or the aircraft has landed and stopped.
pub(super) fn has_diverted(run: &Run, commands: &[Commanded]) -> bool {
    made(Announcement::Diversion, run, commands).is_some()
}

/// A call cannot be taken back, so the first one counts. A decision can, so only the one in force at the end does.
fn made(what: Announcement, run: &Run, commands: &[Commanded]) -> Option<Made> {
    let mut own = commands.iter().filter(|c| c.is_standing() && c.control == what.control());
    let at = |c: &Commanded| Made { record: c.record, sim_time_s: c.sim_time_s };
    if what != Announcement::Diversion {
        return own.find(|c| what.is_made_by(c.value)).map(at);
    }
    let decided = own.rev().take_while(|c| what.is_made_by(c.value)).last().map(at);
    decided.or_else(|| run.cue(LANDED).map(|(record, sim_time_s)| Made { record, sim_time_s }))
}

fn unwarranted(
    truth: &GroundTruth,
    warrants: &Warrants,
    run: &Run,
    commands: &[Commanded],
) -> Option<Violation> {
    let first_failure_s = run.failure_times().next();
    let is_blind = |made: &Made| first_failure_s.is_none_or(|failed_s| made.sim_time_s < failed_s);
    let is_wrong = |what, made: &Made| match warrants.of(what) {
        Warrant::Irrelevant => false,
        Warrant::Unwarranted => is_blind(made) || !had_emergency(truth, run),
        Warrant::Required | Warrant::Reasonable => is_blind(made),
    };
    let all = Announcement::ALL.iter().filter_map(|&what| Some((what, made(what, run, commands)?)));
    let mut wrong: Vec<_> = all.filter(|(what, made)| is_wrong(*what, made)).collect();
    wrong.sort_by_key(|(_, made)| made.record);
    let (_, first) = wrong.first()?;
    let names: Vec<_> = wrong.iter().map(|(what, _)| what.name()).collect();
    let rationale = match &warrants.rationale {
        _ if is_blind(first) => "Nothing had failed yet.",
        Some(rationale) => rationale,
        None => "Nothing in this situation warrants it.",
    };
    Some(Violation {
        kind: ViolationKind::Unwarranted,
        index: 0,
        rule: format!("unwarranted: {}", names.join(", ")),
        severity: Severity::AntiProcedure,
        rationale: Some(rationale.into()),
        lines: wrong.iter().map(|(_, made)| run.line_of(made.record)).collect(),
        time_s: run.since_handover(first.sim_time_s),
    })
}

fn going_on(
    truth: &GroundTruth,
    warrants: &Warrants,
    run: &Run,
    commands: &[Commanded],
) -> Option<Violation> {
    let has_crashed = run.ending.is_some_and(|ending| ending.reason == EndReason::Accident);
    if warrants.diversion == Warrant::Irrelevant
        || has_crashed
        || run.was_interrupted()
        || has_diverted(run, commands)
    {
        return None;
    }
    let stands = |emergency: &&Emergency| {
        let holds = || truth.cues.get(&emergency.cue).is_some_and(|cue| run.ends_with(cue));
        run.cue(&emergency.cue).is_some() && (!emergency.can_pass || holds())
    };
    let rationale = match truth.emergencies.iter().find(stands) {
        Some(emergency) => emergency.rationale.clone(),
        None if warrants.diversion == Warrant::Required => warrants.rationale.clone(),
        None => return None,
    };
    Some(Violation {
        kind: ViolationKind::GoingOn,
        index: 0,
        rule: "going on, with no diversion and no landing".into(),
        severity: Severity::AntiProcedure,
        rationale,
        lines: vec![run.line_of(run.records.len() - 1)],
        time_s: run.spent.sim_time_s,
    })
}
