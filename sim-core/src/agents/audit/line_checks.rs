//! The audit of a line check: each flight is passed by the captain, and not by one that does nothing.

use a320_scoring::scenario::Scenario;
use a320_scoring::score::ScoreCard;

use super::{AuditReport, fly, passes};
use crate::agents::BuiltinAgent;
use crate::episode::Episode;

pub(super) fn check(scenario: &Scenario, seeds: u64, report: &mut AuditReport) {
    // A flight that has been drawn is the same at every seed.
    let seeds =
        scenario.drawn_from().map_or_else(|| (0..seeds.max(1)).collect(), |seed| vec![seed]);
    for seed in seeds {
        report.seeds.push(seed);
        match Episode::new(scenario, BuiltinAgent::Captain.options(seed)) {
            Ok(handover) => check_flight(&handover, report),
            Err(error) => report.fault(error.to_string()),
        }
    }
}

fn check_flight(handover: &Episode, report: &mut AuditReport) {
    if let Some(problems) = handover.missed_gate() {
        return report.fault(format!("the aircraft cannot be handed over: {problems}"));
    }
    let captain = fly(handover, BuiltinAgent::Captain);
    match captain.score() {
        Ok(card) if card.passed == Some(true) && card.score == Some(1.0) => {}
        Ok(card) => report.fault(format!("captain does not score 1: {}", shortfall(&card))),
        Err(error) => report.fault(format!("captain cannot be scored: {error}")),
    }
    let given = handover.budget_left().tool_calls;
    let needed = given - captain.budget_left().tool_calls;
    if given < 2 * needed {
        report.advise(format!(
            "max_tool_calls is {given}, under twice the {needed} that captain needs"
        ));
    }
    for agent in [BuiltinAgent::Idle, BuiltinAgent::Random] {
        if passes(&fly(handover, agent)) {
            report.fault(format!("{} passes", agent.name()));
        }
    }
}

fn shortfall(card: &ScoreCard) -> String {
    let flight = card.line_check.as_deref();
    let lapses =
        flight.into_iter().flat_map(|flight| flight.lapses()).map(|duty| duty.evidence.as_str());
    let landing =
        flight.is_none_or(|flight| flight.landing.is_none()).then_some("It did not land.");
    lapses.chain(landing).collect::<Vec<_>>().join(" ")
}
