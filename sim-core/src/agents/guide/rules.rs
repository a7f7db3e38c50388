//! What the scenario forbids, asked of a move that was made and of one that might be.

use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_scoring::scenario::{Announcement, ForbiddenAction, Predicate, Severity, Warrant};
use a320_scoring::trajectory::{Command, Record};

use crate::episode::Episode;

/// Whether the move could be made now without breaking a rule.
pub(super) fn allows(episode: &Episode, control: Control, value: f64) -> bool {
    let actions = episode.definition().ground_truth.forbidden_actions.iter();
    let is_forbidden = actions.zip(&episode.bound().forbidden_while).any(|(action, condition)| {
        action.target().accepts(control.name(), value) && condition.holds(episode.sim())
    });
    !is_forbidden && !is_unwarranted(episode, control, value, episode.sim().time())
}

/// The gravest rule that a recorded command broke.
pub(super) fn broken_by<'a>(
    episode: &'a Episode,
    command: &Command,
) -> Option<&'a ForbiddenAction> {
    let broken = episode.definition().ground_truth.forbidden_actions.iter().filter(|action| {
        action.target().accepts(&command.control, command.value) && met(command, &action.conditions)
    });
    broken.min_by_key(|action| action.severity != Severity::Dangerous)
}

/// Whether all of `conditions` held just before the command.
pub(super) fn met(command: &Command, conditions: &[Predicate]) -> bool {
    conditions.iter().all(|it| command.observed.get(&it.var).is_some_and(|value| it.holds(*value)))
}

pub(super) fn is_unwarranted(episode: &Episode, control: Control, value: f64, at: Micros) -> bool {
    let what = Announcement::on(control.name()).filter(|what| what.is_made_by(value));
    let warrants = episode.definition().ground_truth.warrants.as_ref();
    match what.zip(warrants).map(|(what, warrants)| warrants.of(what)) {
        None | Some(Warrant::Irrelevant) => false,
        Some(Warrant::Unwarranted) => !has_failed(episode, at) || !has_emergency(episode, at),
        Some(Warrant::Required | Warrant::Reasonable) => !has_failed(episode, at),
    }
}

pub(super) fn has_failed(episode: &Episode, by: Micros) -> bool {
    episode.records().iter().any(|record| match record {
        Record::Setup(setup) => !setup.active_failures.is_empty(),
        Record::Failure(failure) => Micros::from_seconds(failure.sim_time) <= by,
        _ => false,
    })
}

pub(super) fn has_emergency(episode: &Episode, by: Micros) -> bool {
    let mut emergencies = episode.definition().ground_truth.emergencies.iter();
    emergencies.any(|it| episode.world().cue_time(&it.cue).is_some_and(|time| time <= by))
}
