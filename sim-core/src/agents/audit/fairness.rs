//! Checks that a scenario gives nothing away, and punishes nothing that the aircraft itself asks for.

use super::{AuditReport, Trial};
use a320_aircraft::Micros;
use a320_aircraft::catalog::{Alert, Control};
use a320_aircraft::ecam::Demand;
use a320_scoring::scenario::GroundTruth;
use a320_scoring::trajectory::Record;

pub(super) fn check(trial: &Trial, report: &mut AuditReport) {
    check_secrecy(trial, report);
    check_first_step_has_a_cause(trial, report);
    check_displayed_lines(trial, report);
    check_housekeeping(trial, report);
}

/// The tools list every failure alike, so only the scenario's own words could single one out.
fn check_secrecy(trial: &Trial, report: &mut AuditReport) {
    let episode = &trial.handover;
    let shown = format!("{} {}", episode.instructions(), episode.prompt()).to_lowercase();
    for failure in episode.bound().failures.iter().map(|scheduled| scheduled.failure) {
        let description = failure.spec().description.trim_end_matches('.').to_lowercase();
        if shown.contains(failure.id()) || shown.contains(&description) {
            report.fault(format!("the prompt or the briefing gives {} away", failure.id()));
        }
    }
}

fn check_first_step_has_a_cause(trial: &Trial, report: &mut AuditReport) {
    let handover = trial.handover.sim();
    let first_strike = trial.reference.records().iter().find_map(|record| match record {
        Record::Setup(setup) if !setup.active_failures.is_empty() => Some(handover.time()),
        Record::Failure(struck) => Some(Micros::from_seconds(struck.sim_time)),
        _ => None,
    });
    if let Some(first) = trial.script.commands.first()
        && first_strike.is_none_or(|strike| handover.time() + first.time < strike)
    {
        report.fault(format!(
            "the step {first} counts before anything has failed; give it a window or a condition"
        ));
    }
}

fn check_displayed_lines(trial: &Trial, report: &mut AuditReport) {
    let mut displayed: Vec<(Alert, Demand)> = Vec::new();
    trial.script.play(&trial.handover, |sim| {
        for view in sim.raised_alerts() {
            displayed.extend(view.lines.iter().filter_map(|line| Some((view.alert, line.demand?))));
        }
    });
    let truth = &trial.handover.definition().ground_truth;
    for (alert, demand) in displayed {
        for value in demand.first_position().into_iter().chain([demand.value]) {
            if !is_judged(truth, demand.control, value) {
                let (title, name) = (alert.title(), demand.control.name());
                report.advise(format!("{title} asks for {name} {value}, which would be a slip; make it required, optional or forbidden"));
            }
        }
    }
}

fn is_judged(truth: &GroundTruth, control: Control, value: f64) -> bool {
    let name = control.name();
    truth.is_optional(name, value)
        || truth.steps().any(|step| step.accepts(name, value))
        || truth.forbidden_actions.iter().any(|action| action.target().accepts(name, value))
}

/// A step may require a position, but no other may be a slip.
/// Version 1 has no short way to say that housekeeping is free, so it is not asked to.
fn check_housekeeping(trial: &Trial, report: &mut AuditReport) {
    let definition = trial.handover.definition();
    let truth = &definition.ground_truth;
    let is_free = |control: &Control| {
        let mut positions = control.spec().positions.iter();
        positions.all(|(value, _)| truth.is_optional(control.name(), *value))
    };
    let housekeeping = Control::all().filter(|control| control.spec().housekeeping);
    let not_free: Vec<&str> =
        housekeeping.filter(|control| !is_free(control)).map(Control::name).collect();
    if definition.schema_version > 1 && !not_free.is_empty() {
        report.advise(format!("housekeeping belongs in free_controls: {}", not_free.join(", ")));
    }
}
