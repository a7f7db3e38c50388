//! What happened in one flight of a drill, in order. Every line comes from a record.

use a320_aircraft::catalog::Failure;
use a320_scoring::scenario::{LANDED, Subject};
use a320_scoring::score::{Commanded, ScoreCard, StepStatus, ViolationKind};
use a320_scoring::trajectory::{EndReason, Final, Record};

use super::actions::movement;
use super::figures::{amount, time};
use super::findings::{Finding, Tone, end_checks, violation};
use super::flown::Flown;
use super::readings::{Tense, all_hold};
use super::sentences::{listed, sentence, spelt_out};

const MAX_ALERTS_NAMED: usize = 8;

/// The failures, the crew's movements, the limits passed and the end, by time.
pub fn story(card: &ScoreCard, flown: &Flown) -> Vec<Finding> {
    let mut handover_s = 0.0;
    let mut story = Vec::new();
    for (index, record) in flown.records.iter().enumerate() {
        let line = flown.line_of(index);
        let told: Vec<(f64, Finding)> = match record {
            Record::Setup(setup) => {
                handover_s = setup.sim_time;
                let failures = setup.active_failures.iter().map(|id| failure("Failed already", id));
                let alerts = alerts(&setup.validity_gate.ecam).map(|it| plain("At hand-over", &it));
                failures.chain(alerts).map(|finding| (handover_s, finding)).collect()
            }
            Record::Failure(struck) => vec![(struck.sim_time, failure("Failure", &struck.id))],
            Record::Cue(cue) => Vec::from_iter(seen(flown, &cue.name).map(|it| (cue.sim_time, it))),
            Record::ToolCall(_) => {
                let command = flown.commands.iter().find(|command| command.record == index);
                Vec::from_iter(command.map(|it| (it.sim_time_s, moved(card, it, line))))
            }
            Record::LimitBreach(breach) => {
                let own = card.violations.iter().filter(|it| it.lines.contains(&line));
                let bare = |it| Finding { notes: Vec::new(), ..violation(it, Some(flown)) };
                own.map(|it| (breach.sim_time, bare(it))).collect()
            }
            Record::Final(ending) => end(card, flown, ending),
            _ => Vec::new(),
        };
        // Times are in tenths of a second, and a difference of two must not fall just short of one.
        let since = |at_s: f64| ((at_s - handover_s) * 10.0).round() / 10.0;
        story.extend(told.into_iter().map(|(at_s, finding)| finding.at(since(at_s), Some(line))));
    }
    let time_s = |finding: &Finding| finding.moment.map_or(0.0, |moment| moment.time_s);
    story.sort_by(|a, b| time_s(a).total_cmp(&time_s(b)));
    story
}

fn plain(status: &'static str, clause: &str) -> Finding {
    Finding::new(Tone::Plain, status, sentence(clause))
}

fn failure(status: &'static str, id: &str) -> Finding {
    let known = Failure::named(id).ok();
    let what = known.map_or_else(|| spelt_out(id), |it| it.spec().description.to_owned());
    Finding::new(Tone::Warn, status, sentence(&what))
}

fn alerts(titles: &[String]) -> Option<String> {
    let lead = if titles.len() == 1 { "one alert was on" } else { "these alerts were on" };
    let (named, others) = titles.split_at(titles.len().min(MAX_ALERTS_NAMED));
    let more = (!others.is_empty()).then(|| format!("{} more", others.len()));
    (!titles.is_empty())
        .then(|| format!("{lead}: {}", listed(named.iter().cloned().chain(more), "and")))
}

/// A cue, unless it only repeats a movement or is another name for the red LAND ASAP.
fn seen(flown: &Flown, name: &str) -> Option<Finding> {
    if name == LANDED {
        return Some(plain("Aircraft", "the aircraft landed, and slowed to taxi speed"));
    }
    let truth = &flown.definition.ground_truth;
    let cue = truth.cues.get(name)?;
    let is_a_movement = cue.iter().any(|it| matches!(it.subject(), Subject::Control(_)));
    let may_pass = truth.emergencies.iter().any(|it| it.cue == name && it.can_pass);
    (!is_a_movement && !may_pass).then(|| plain("Aircraft", &all_hold(cue, Tense::Past)))
}

fn moved(card: &ScoreCard, command: &Commanded, line: usize) -> Finding {
    let offence = card.violations.iter().find(|it| it.lines.contains(&line));
    let step = card.steps.iter().find(|it| it.command.as_ref().is_some_and(|by| by.line == line));
    let is_slip = card.slips.iter().flat_map(|slip| &slip.commands).any(|it| it.line == line);
    let is_near_miss =
        card.steps.iter().filter_map(|it| it.near_miss.as_ref()).any(|it| it.command.line == line);
    let (tone, status) = match (offence.map(|it| it.kind), step.map(|it| it.status)) {
        (Some(ViolationKind::Unwarranted), _) => (Tone::Bad, "Not warranted"),
        (Some(_), _) => (Tone::Bad, "Forbidden"),
        (_, Some(StepStatus::Late)) => (Tone::Warn, "Late step"),
        (_, Some(StepStatus::OutOfOrder)) => (Tone::Warn, "Out of order"),
        (_, Some(_)) => (Tone::Good, "Step"),
        _ if !command.is_standing() => (Tone::Plain, "No effect"),
        _ if is_near_miss => (Tone::Warn, "Did not count"),
        _ if is_slip => (Tone::Warn, "Slip"),
        _ => (Tone::Plain, "Allowed"),
    };
    Finding::new(tone, status, movement(command.control, command.value))
}

fn end(card: &ScoreCard, flown: &Flown, ending: &Final) -> Vec<(f64, Finding)> {
    let stopped_s = ending.stopped_at.unwrap_or(ending.sim_time);
    let idle = if flown.commands.is_empty() { ", with no control moved" } else { "" };
    let why = match ending.reason {
        EndReason::Accident => None,
        EndReason::AgentDone => Some("the crew finished"),
        EndReason::BudgetSimTime => Some("the time ran out"),
        EndReason::BudgetToolCalls => Some("the moves ran out"),
        _ => Some("the run was stopped"),
    };
    let run_out_s = ending.sim_time - stopped_s;
    let run_out = (run_out_s > 0.0)
        .then(|| format!("The aircraft was then left alone for {}.", time(run_out_s)));
    let stop = why.map(|why| plain("Finish", &format!("{why}{idle}")).noting(run_out));

    let reading = |var, unit| ending.snapshot.get(var).map(|value| amount(value.round(), unit));
    let place = [reading("ALTITUDE_FT", "ft"), reading("AIRSPEED_KT", "kt")].into_iter().flatten();
    let last = match (&ending.accident, ending.snapshot.get("IS_ON_GROUND")) {
        (Some(accident), _) => Finding::new(Tone::Bad, "Accident", accident.clone()),
        (None, Some(1.0)) => plain("At the end", "the aircraft was on the ground"),
        (None, _) => plain("At the end", &format!("the aircraft was at {}", listed(place, "and"))),
    };
    let checks = end_checks(flown).into_iter().filter(|_| card.vector.is_some());
    let unmet = checks.filter(|check| check.tone == Tone::Bad).map(|check| check.what);
    let last = last.noting(alerts(&ending.ecam).as_deref().map(sentence)).noting(unmet);
    stop.map(|stop| (stopped_s, stop)).into_iter().chain([(ending.sim_time, last)]).collect()
}
