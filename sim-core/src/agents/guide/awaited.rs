//! What a wait is for, in a pilot's words.

use a320_aircraft::Micros;
use a320_scoring::scenario::Predicate;

use super::checklist::{Checklist, Item, Opening};
use super::rules;
use crate::binding::{BoundStep, Condition};
use crate::episode::Episode;
use crate::wording::{self, Tense, all_hold};

const NOTHING_WRONG: &str = "Nothing has gone wrong yet, so watch the screens.";
const COUNTDOWN: &str = "Until the ECAM's countdown ends.";
const TOO_EARLY: &str = "It is too early for the next step.";

/// Why `item` is not due yet. If the ECAM's countdown outlasts the drill's own wait, that wait's figure would mislead.
pub(super) fn step<'a>(
    episode: &Episode,
    list: &Checklist<'a>,
    item: &Item<'a>,
    after_countdown: bool,
) -> String {
    let BoundStep { step, condition, .. } = item.bound;
    let words = match list.shut_opening(item, episode, episode.sim().time()) {
        Some(Opening::Hold(held, time)) => {
            Some(format!("{} must stand for {}.", movement(held), length(time)))
        }
        Some(Opening::Step(..)) if after_countdown => None,
        Some(Opening::Step(first, time)) => {
            Some(format!("{} must pass after {}.", length(time), movement(first)))
        }
        _ if !rules::has_failed(episode, episode.sim().time()) => Some(NOTHING_WRONG.to_owned()),
        Some(Opening::Cue(name)) => {
            let bound = episode.bound().cues.iter().find(|(cue, _)| cue == name);
            let written = episode.definition().ground_truth.cues.get(name);
            bound.zip(written).and_then(|((_, cue), all)| until(unmet(episode, cue, all)))
        }
        None => until(unmet(episode, condition, &step.conditions)),
    };
    words.unwrap_or_else(|| if after_countdown { COUNTDOWN } else { TOO_EARLY }.to_owned())
}

/// Why the flight cannot be finished yet, with no step left.
pub(super) fn goal(episode: &Episode) -> String {
    let scenario = episode.bound();
    let mut awaited =
        unmet(episode, &scenario.final_state, &episode.definition().success.final_state);
    let alerts = scenario.ecam_clear_of.iter().filter(|it| !episode.sim().is_clear_of(**it));
    awaited.extend(alerts.map(|alert| format!("{} is dealt with on the ECAM", alert.title())));
    until(awaited)
        .unwrap_or_else(|| "The last switch must stay where it is for a while.".to_owned())
}

fn unmet(episode: &Episode, condition: &Condition, written: &[Predicate]) -> Vec<String> {
    let checks = condition.check(episode.sim()).into_iter().zip(written);
    checks
        .filter(|(check, _)| !check.passed)
        .map(|(_, it)| all_hold(std::slice::from_ref(it), Tense::Present))
        .collect()
}

/// The guide has room for two things at most.
fn until(mut awaited: Vec<String>) -> Option<String> {
    awaited.truncate(2);
    (!awaited.is_empty()).then(|| format!("Until {}.", awaited.join(" and ")))
}

fn movement(BoundStep { step, control, .. }: &BoundStep) -> String {
    wording::movement(control.name(), step.value)
}

fn length(time: Micros) -> String {
    format!("{} s", time.seconds().ceil())
}
