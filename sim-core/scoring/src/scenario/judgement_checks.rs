//! The checks on what version 3 added: warrants, emergencies and deadlines.

use super::error::{FieldError, unknown_name};
use super::limits::MAX_SIM_TIME_S;
use super::names::listed;
use super::{Announcement, Definition, Step, Warrant, Warrants};

pub(super) fn check(definition: &Definition, is_authored: bool) -> Vec<FieldError> {
    let truth = &definition.ground_truth;
    let mut errors = Vec::new();
    for (path, emergency) in listed("ground_truth.emergencies", &truth.emergencies) {
        if !truth.cues.contains_key(&emergency.cue) {
            let message =
                unknown_name("cue", &emergency.cue, truth.cues.keys().map(String::as_str));
            errors.push(FieldError::new(format!("{path}.cue"), message));
        }
    }
    let steps = definition.steps_with_paths();
    let defaults = truth.deadlines.iter().flat_map(|given| [given.first_s, given.next_s]);
    let defaults = defaults.map(|seconds| ("ground_truth.deadlines".to_owned(), seconds));
    let own = steps.iter().filter_map(|(path, s)| Some((format!("{path}.within_s"), s.within_s?)));
    for (path, seconds) in defaults.chain(own) {
        if seconds <= 0.0 || seconds > MAX_SIM_TIME_S {
            let message = format!("a deadline is above 0, up to the limit of {MAX_SIM_TIME_S} s");
            errors.push(FieldError::new(path, message));
        }
    }
    if !is_authored || definition.schema_version < 3 {
        return errors;
    }
    let Some(warrants) = &truth.warrants else {
        let message = "add `warrants: { diversion, atc_call, cabin_call }`, each `required`, `reasonable` or `unwarranted`";
        errors.push(FieldError::new("ground_truth", message));
        return errors;
    };
    if [warrants.atc_call, warrants.cabin_call].contains(&Warrant::Irrelevant) {
        let message =
            "only a diversion can be `irrelevant`; a call that never costs is `reasonable`";
        errors.push(FieldError::new("ground_truth.warrants", message));
    }
    for (path, step) in steps {
        errors.extend(problem(step, warrants).map(|message| FieldError::new(path, message)));
    }
    errors
}

/// How a step contradicts itself or the scenario's `warrants`, if it does.
fn problem(step: &Step, warrants: &Warrants) -> Option<String> {
    if step.within_s.is_some() && step.window.as_ref().is_some_and(|w| w.max_s.is_some()) {
        return Some("give `within_s` or the window's `max_s`, and not both".into());
    }
    let what = Announcement::on(&step.control)?;
    let lowest = step.min.unwrap_or(if step.max.is_some() { 0.0 } else { step.value });
    let is_demanded = what.is_made_by(lowest);
    let is_accepted = what != Announcement::Diversion || step.accepts_a_diversion();
    let (fits, advice) = match warrants.of(what) {
        Warrant::Required => (is_demanded, "this step can be done without it"),
        _ if is_demanded => (false, "this step demands it; write `required`, or drop the step"),
        Warrant::Reasonable => (is_accepted, "this step refuses it; give the step a `max`"),
        Warrant::Unwarranted => (!is_accepted, "this step accepts it"),
        Warrant::Irrelevant => (false, "this step judges it"),
    };
    (!fits).then(|| format!("`warrants` has `{what}: {}`, but {advice}", warrants.of(what)))
}
