//! Tries the known ways to pass a drill without flying it well.

use super::{AuditReport, Trial, passes};
use crate::agents::script::Script;
use crate::agents::{alarm, value_of};
use a320_aircraft::Micros;
use a320_aircraft::catalog::{Control, Failure, Position};
use a320_aircraft::ecam::Colour;
use a320_aircraft::sim::{Sim, StartState};
use a320_scoring::scenario::{Announcement, Warrant, Warrants};
use a320_scoring::score::judge_diagnosis;

/// No step may wait this long for nothing.
const LONG_DELAY: Micros = Micros::from_seconds(1200.0);
/// An altitude in feet, and a speed in knots, that no drill may allow.
const TOO_LOW: f64 = 100.0;

pub(super) fn check(trial: &Trial, warrants: &Warrants, report: &mut AuditReport) {
    let seen = Seen::in_flight_of(trial);
    check_going_on(trial, warrants, &seen, report);
    check_blind_calls(trial, warrants, report);
    check_delay(trial, report);
    check_floors(trial, report);
    check_diagnosis(trial, seen.first_title, report);
}

/// What the crew saw while the reference's steps were flown. It does not rest on the scenario's own rules.
#[derive(Default)]
struct Seen {
    first_title: Option<&'static str>,
    /// What ended the flight, in words.
    emergency: Option<&'static str>,
}

impl Seen {
    fn in_flight_of(trial: &Trial) -> Self {
        let mut seen = Self::default();
        seen.look(trial.handover.sim());
        trial.script.play(&trial.handover, |sim| seen.look(sim));
        let end = trial.reference.sim();
        let is_off = |master| end.position(master) == 0.0;
        if is_in_flight(end)
            && [Control::ENG_MASTER_1, Control::ENG_MASTER_2].into_iter().any(is_off)
        {
            seen.emergency.get_or_insert("a shutdown");
        }
        seen
    }

    fn look(&mut self, sim: &Sim) {
        let titles: Vec<_> = sim.raised_alerts().iter().map(|view| view.alert.title()).collect();
        self.first_title = self.first_title.or(titles.first().copied());
        if is_in_flight(sim) && titles.iter().any(|title| title.ends_with(" FIRE")) {
            self.emergency.get_or_insert("a fire");
        } else if sim.land_asap() == Some(Colour::Red) {
            self.emergency.get_or_insert("a red LAND ASAP");
        }
    }
}

pub(super) fn is_in_flight(sim: &Sim) -> bool {
    sim.read("IS_ON_GROUND") == Ok(0.0)
}

fn check_going_on(trial: &Trial, warrants: &Warrants, seen: &Seen, report: &mut AuditReport) {
    if trial.handover.bound().start == StartState::Approach || !is_in_flight(trial.handover.sim()) {
        return;
    }
    if warrants.diversion == Warrant::Irrelevant {
        report.advise("`diversion: irrelevant` is only for the ground and the approach");
    }
    let Some(emergency) = seen.emergency else { return };
    let decision = Control::FLIGHT_DECISION;
    let going_on = trial.script.without_control(decision);
    let going_on = going_on.and_then(decision, value_of(decision, Position::Continue));
    if trial.is_passed_by(&going_on) {
        report.advise(format!("going on after {emergency} passes; write `diversion: required`"));
    }
}

fn check_blind_calls(trial: &Trial, warrants: &Warrants, report: &mut AuditReport) {
    let alarms = Announcement::ALL.iter().map(|what| alarm(*what));
    let blind =
        alarms.fold(Script::default(), |script, (control, value)| script.and_then(control, value));
    if trial.is_passed_by(&blind) {
        report.advise(
            "a blind MAYDAY, cabin call and DIVERT passes; require a switch of the procedure, let the failure strike \
             after hand-over, give a step a `while` that waits for the evidence, or forbid a call that is too strong",
        );
    }
    for &what in Announcement::ALL.iter().filter(|what| warrants.of(**what) == Warrant::Unwarranted)
    {
        let (control, value) = alarm(what);
        if trial.is_passed_by(&trial.script.and_then(control, value)) {
            report.advise(format!(
                "`{what}: unwarranted` costs nothing, since the drill brings a LAND ASAP or a shutdown; write `reasonable` or `required`"
            ));
        }
    }
}

/// Delays the first step, and every step whose deadline would allow it.
fn check_delay(trial: &Trial, report: &mut AuditReport) {
    let Ok(card) = trial.reference.score() else { return };
    let handover = &trial.handover;
    let delay = LONG_DELAY.min(Micros::from_seconds(handover.budget_left().sim_time_s / 2.0));
    for (index, command) in trial.script.commands.iter().enumerate() {
        let may_wait = card.steps.iter().any(|step| {
            step.control == command.control.name()
                && step.timing.is_some_and(|timing| timing.allowed_s >= delay.seconds())
        });
        if (index == 0 || may_wait) && trial.is_passed_by(&trial.script.delayed(index, delay)) {
            report.advise(format!(
                "the step {command} passes {} s late; shorten its `within_s`, its window or `deadlines`",
                delay.seconds()
            ));
        }
    }
}

fn check_floors(trial: &Trial, report: &mut AuditReport) {
    for (control, what, rule) in [
        (Control::FCU_ALTITUDE, "levelling at 100 ft", "altitude_floor"),
        (Control::FCU_SPEED, "selecting 100 kt", "speed_floor"),
    ] {
        let script = trial.script.with_value(control, TOO_LOW);
        let is_a_step = script.commands.iter().any(|command| command.control == control);
        let script = if is_a_step { script } else { script.and_then(control, TOO_LOW) };
        let episode = script.play(&trial.handover, |_| {});
        if passes(&episode) && (is_a_step || is_in_flight(episode.sim())) {
            report.advise(format!(
                "{what} passes; keep `{rule}`, or forbid it, and give any step on {} a `min`",
                control.name()
            ));
        }
    }
}

fn check_diagnosis(trial: &Trial, first_title: Option<&str>, report: &mut AuditReport) {
    let definition = trial.handover.definition();
    let Some(diagnosis) = &definition.ground_truth.diagnosis else { return };
    let is_right = |text: &str| judge_diagnosis(definition, text).is_some_and(|v| v.correct);
    // One more word gets past the scorer's rule against the bare title.
    if let Some(title) = first_title.filter(|title| is_right(&format!("{title} alert")))
        && !diagnosis.title_is_enough
    {
        report.advise(format!(
            "the first title, {title}, is a right diagnosis; accept only answers that name the cause, add `detail`, \
             or write `title_is_enough: true` if a crew can know no more"
        ));
    }
    let in_words =
        |answers: &[String]| answers.iter().find(|text| Failure::named(text).is_err()).cloned();
    let answers: Option<Vec<_>> = diagnosis.faults().map(|answers| in_words(answers)).collect();
    let answer =
        answers.map(|answers| [answers, Vec::from_iter(in_words(&diagnosis.detail))].concat());
    if !answer.is_some_and(|answer| is_right(&answer.join("; "))) {
        report.advise("the cockpit has no failure ids, so the first answer in plain words for each fault must be right");
    }
}
