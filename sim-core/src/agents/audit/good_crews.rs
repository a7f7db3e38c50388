//! Checks that good flying which differs from the reference's costs nothing.

use super::holes::is_in_flight;
use super::{AuditReport, Trial, landing, shortfall};
use crate::agents::seat::Seat;
use crate::agents::{BuiltinAgent, alarm, value_of};
use crate::episode::Episode;
use crate::tools::Profile;
use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::sim::StartState;
use a320_scoring::scenario::{Announcement, LANDED, Scenario, Warrant, Warrants};

pub(super) fn check(trial: &Trial, warrants: &Warrants, report: &mut AuditReport) {
    check_reasonable_calls(trial, warrants, report);
    check_landing(trial, warrants, report);
}

pub(super) fn check_cockpit(scenario: &Scenario, seed: u64, report: &mut AuditReport) {
    let mut options = BuiltinAgent::Reference.options(seed);
    options.profile = Profile::Cockpit;
    let Ok(mut episode) = Episode::new(scenario, options) else { return };
    BuiltinAgent::Reference.fly(&mut episode);
    if let Some(lost) = points_lost(&episode) {
        report.advise(format!(
            "reference does not score 1 in the cockpit profile, at 2 s a look or a switch; allow more time: {lost}"
        ));
    }
}

fn points_lost(episode: &Episode) -> Option<String> {
    match episode.score() {
        Ok(card) => (card.score != Some(1.0)).then(|| shortfall(&card)),
        Err(error) => Some(error.to_string()),
    }
}

/// A scenario may forbid MAYDAY where PAN is enough, so it is PAN that must be free.
fn check_reasonable_calls(trial: &Trial, warrants: &Warrants, report: &mut AuditReport) {
    let mut script = trial.script.clone();
    for &what in Announcement::ALL.iter().filter(|what| warrants.of(**what) == Warrant::Reasonable)
    {
        script = match alarm(what) {
            (Control::ATC_CALL, _) => {
                script.and_then(Control::ATC_CALL, value_of(Control::ATC_CALL, Position::Pan))
            }
            (control, value) => script.and_then(control, value),
        };
    }
    if let Some(lost) = points_lost(&script.play(&trial.handover, |_| {})) {
        report.advise(format!(
            "a call or a diversion that is `reasonable` costs points; drop what punishes it: {lost}"
        ));
    }
}

fn check_landing(trial: &Trial, warrants: &Warrants, report: &mut AuditReport) {
    if warrants.diversion == Warrant::Unwarranted
        && trial.handover.bound().start == StartState::Approach
    {
        report.advise("landing from this approach would count as an unwarranted diversion; write `diversion: irrelevant`");
    }
    if warrants.diversion == Warrant::Unwarranted || !is_in_flight(trial.reference.sim()) {
        return;
    }
    let mut episode = trial.handover.clone();
    trial
        .script
        .without_control(Control::FLIGHT_DECISION)
        .perform(&mut Seat::new(&mut episode), |_| {});
    landing::land(&mut episode);
    let mut parked = episode.clone();
    landing::shut_down(&mut parked);
    for episode in [&mut episode, &mut parked] {
        Seat::new(episode).report_done("unknown");
    }
    let has_landed = episode.world().cue_time(LANDED).is_some();
    if !has_landed && episode.budget_left().sim_time_s <= 0.0 {
        report.advise("there is no time to land; raise `max_sim_time_s`");
    } else if let Some(lost) = points_lost(&episode) {
        report.advise(format!(
            "a crew that does every step and lands, without moving flight_decision, loses points; \
             free what a landing needs, and let `success` and the limits hold on the ground: {lost}"
        ));
    } else if let Some(lost) = points_lost(&parked) {
        report.advise(format!(
            "a crew that lands and then shuts the engines down loses points; make master OFF optional: {lost}"
        ));
    }
}
