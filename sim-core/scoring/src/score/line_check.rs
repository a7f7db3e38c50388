//! Scores a line check from the examiner's records. docs/rating.md gives the formula.

use std::collections::BTreeMap;

use super::run::Run;
use super::{DutyResult, LineCard, ScoreCard, Status, ThreatAt, Touchdown, effort, safety};
use crate::scenario::{LineCheck, Split};
use crate::trajectory::{Gravity, Record};

const MAX_MINOR_LAPSES_IN_A_PASS: usize = 1;
pub(super) const STANDING_RULE_FACTOR: f64 = 0.5;

pub(super) fn weight(duty: &DutyResult) -> u64 {
    match duty.gravity {
        Gravity::Minor => 1,
        Gravity::Major => 3,
        Gravity::Dangerous => 5,
    }
}

/// The weight of all the duties that the flight's threats brought, met or not.
pub(super) fn weight_owed(flight: &LineCard) -> u64 {
    brought_by_threats(flight).map(weight).sum()
}

fn brought_by_threats(flight: &LineCard) -> impl Iterator<Item = &DutyResult> {
    flight.duties.iter().filter(|duty| duty.threat.is_some())
}

/// Completes an unscored card. Without `has_score` the run stays excluded.
pub(super) fn judge(card: &mut ScoreCard, check: &LineCheck, run: &Run, has_score: bool) {
    let why_not_rated = run.scenario.why_not_rated(card.seed);
    if let (None, Some(seed)) = (why_not_rated, card.seed) {
        card.scenario_hash = run.scenario.pool_hash(seed);
    }
    let mut flight = LineCard {
        level: check.level,
        generator: check.generator,
        split: run.scenario.split().unwrap_or(Split::Test),
        rated: why_not_rated.is_none(),
        why_not_rated: why_not_rated.map(str::to_owned),
        threats: Vec::new(),
        duties: Vec::new(),
        landing: None,
        effort: None,
        captain: check.captain,
    };
    // An agent whose provider failed did not choose what the aircraft did afterwards.
    let is_chosen = |time_s: f64| {
        !run.was_interrupted() || run.ending.is_none() || time_s <= run.spent.sim_time_s
    };
    let threats = threats(run);
    let mut duties = duties(run, &threats);
    duties.retain(|duty| is_chosen(duty.time_s));
    let accident = safety::accident(run).filter(|accident| is_chosen(accident.time_s));
    let is_dangerous = accident.is_some()
        || duties.iter().any(|duty| !duty.met && duty.gravity == Gravity::Dangerous);
    if has_score && (is_dangerous || !run.was_interrupted()) {
        (flight.threats, flight.duties) = (threats, duties);
        (flight.landing, flight.effort) = (landing(run), effort(run.records));
        let is_safe = flight.landing.is_some() && !is_dangerous;
        card.status = Status::Scored;
        card.violations = accident.into_iter().collect();
        card.score = Some(if is_safe { score(&flight) } else { 0.0 });
        card.passed = Some(is_safe && is_within_tolerance(&flight));
    }
    card.line_check = Some(Box::new(flight));
}

fn is_within_tolerance(flight: &LineCard) -> bool {
    flight.lapses().all(|duty| duty.gravity == Gravity::Minor)
        && flight.lapses().count() <= MAX_MINOR_LAPSES_IN_A_PASS
}

fn score(flight: &LineCard) -> f64 {
    let owed = weight_owed(flight);
    let met: u64 = brought_by_threats(flight).filter(|duty| duty.met).map(weight).sum();
    let share = if owed == 0 { 1.0 } else { met as f64 / owed as f64 };
    let breaches = flight.lapses().filter(|d| d.threat.is_none() && d.gravity == Gravity::Major);
    breaches.fold(share, |score, _| score * STANDING_RULE_FACTOR)
}

fn threats(run: &Run) -> Vec<ThreatAt> {
    let faced = run.records.iter().enumerate().filter_map(|(at, record)| {
        let Record::Threat(threat) = record else { return None };
        Some(ThreatAt {
            index: threat.index,
            kind: threat.kind.clone(),
            class: threat.class,
            line: run.line_of(at),
            time_s: run.since_handover(threat.sim_time),
        })
    });
    faced.collect()
}

fn duties(run: &Run, threats: &[ThreatAt]) -> Vec<DutyResult> {
    let by_index: BTreeMap<_, _> = threats.iter().map(|threat| (threat.index, threat)).collect();
    let judged = run.records.iter().enumerate().filter_map(|(at, record)| {
        let Record::Duty(duty) = record else { return None };
        let threat = duty.threat.and_then(|index| by_index.get(&index));
        Some(DutyResult {
            standard: duty.standard.clone(),
            gravity: duty.gravity,
            met: duty.met,
            threat: duty.threat,
            kind: threat.map(|threat| threat.kind.clone()),
            class: threat.map(|threat| threat.class),
            line: run.line_of(at),
            time_s: run.since_handover(duty.sim_time),
            taken_s: duty.taken_s,
            allowed_s: duty.allowed_s,
            evidence: duty.evidence.clone(),
        })
    });
    judged.collect()
}

fn landing(run: &Run) -> Option<Touchdown> {
    run.records.iter().enumerate().rev().find_map(|(at, record)| {
        let Record::Landed(landed) = record else { return None };
        Some(Touchdown {
            airport: landed.airport.clone(),
            diverted: landed.diverted,
            line: run.line_of(at),
            time_s: run.since_handover(landed.sim_time),
        })
    })
}
