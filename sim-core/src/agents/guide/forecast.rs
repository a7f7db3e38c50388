//! Flies a copy of the episode hands-off, to find the next thing to do and when it falls due.

use std::collections::BTreeSet;

use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_aircraft::sim::TICK;
use a320_scoring::scenario::Announcement;
use a320_scoring::score::ViolationKind;
use serde_json::json;

use super::checklist::{Checklist, Item, Stray};
use super::{Advice, NextStep, awaited, countdown, rules};
use crate::agents::alarm;
use crate::episode::Episode;
use crate::input::{Event, Input};

/// The advice, and the time before which it stands if no move is made.
pub(super) fn next(episode: &Episode) -> (Advice, Micros) {
    let list = Checklist::of(episode);
    let now = episode.sim().time();
    let at_once = |step| (Advice::Move(step), now + TICK);
    let put_back = |is_wrong| {
        let mut strays = list.strays.iter().filter(|stray| stray.is_wrong == is_wrong);
        strays.find_map(|stray| undoing(episode, stray))
    };
    if let Some(step) = put_back(true) {
        return at_once(step);
    }
    // What the scenario leaves to the crew is put back only if the flight would go wrong without that.
    let remedy = put_back(false);
    let (future, outlook) = fly_ahead(episode, &list, remedy.is_some());
    let then = future.sim().time();
    let wait = |step, awaited| (Advice::Wait { step, awaited }, then);
    match outlook {
        Outlook::Due { item, after_countdown } => match countdown::starter(episode, item.bound) {
            Some(step) => at_once(step),
            None if then == now => at_once(step_of(item)),
            None => wait(Some(step_of(item)), awaited::step(episode, &list, item, after_countdown)),
        },
        Outlook::Safe { is_pass } if then == now => (Advice::Finish { is_pass }, now + TICK),
        Outlook::Safe { .. } => wait(None, awaited::goal(episode)),
        Outlook::MustDivert(step) if rules::allows(episode, step.control, step.value) => {
            at_once(step)
        }
        Outlook::MustDivert(_) | Outlook::Bad => {
            let mut calls = list.undone().filter(|item| list.is_free(item));
            let last_resort =
                remedy.or_else(|| calls.find(|it| list.is_due(it, episode)).map(step_of));
            let time_up = now + Micros::from_seconds(episode.budget_left().sim_time_s);
            last_resort.map_or((Advice::NoWayOn, time_up.max(now + TICK)), at_once)
        }
    }
}

enum Outlook<'a> {
    Due {
        item: &'a Item<'a>,
        /// Whether the ECAM's countdown held it up for longer than the drill did.
        after_countdown: bool,
    },
    Safe {
        is_pass: bool,
    },
    /// The crew's own moves have made an emergency of it.
    MustDivert(NextStep),
    Bad,
}

/// Stops at the first step that falls due, at the goal, at an accident or at the end of the budget.
fn fly_ahead<'a>(
    episode: &Episode,
    list: &'a Checklist<'a>,
    stops_at_a_limit: bool,
) -> (Episode, Outlook<'a>) {
    let open: Vec<_> = list.open().collect();
    let has_steps_left = list.undone().any(|item| !item.is_taken_back);
    let held_until = list.held_until();
    let mut future = episode.clone();
    let mut counted_down = BTreeSet::new();
    while !future.is_over() {
        for item in open.iter().filter(|item| list.is_due(item, &future)) {
            if !countdown::is_running(future.sim(), item.bound) {
                let after_countdown = counted_down.contains(&item.bound.control);
                return (future, Outlook::Due { item, after_countdown });
            }
            counted_down.insert(item.bound.control);
        }
        let sim = future.sim();
        if !has_steps_left && sim.time() >= held_until && future.bound().is_at_goal(sim) {
            let outlook = try_finishing(future.clone());
            return (future, outlook);
        }
        if future.budget_left().sim_time_s <= 0.0 {
            break;
        }
        let events = future.apply(&Input::wait(Input::TICK)).events;
        if stops_at_a_limit && events.iter().any(is_breach) {
            break;
        }
    }
    (future, Outlook::Bad)
}

/// The scorer has the last word on whether all is done.
fn try_finishing<'a>(mut copy: Episode) -> Outlook<'a> {
    let report = Input::call("report_done", json!({ "diagnosis": "", "actions_summary": "" }));
    let passes_a_limit = copy.apply(&report).events.iter().any(is_breach);
    let Ok(card) = copy.score() else { return Outlook::Bad };
    let limits = &copy.definition().ground_truth.limits;
    let is_left_unsafe = card.violations.iter().any(|violation| match violation.kind {
        ViolationKind::Limit => limits[violation.index].at_end,
        kind => kind == ViolationKind::Accident,
    });
    if let Some(going_on) = card.violations.iter().find(|it| it.kind == ViolationKind::GoingOn) {
        let (control, value) = alarm(Announcement::Diversion);
        Outlook::MustDivert(NextStep { control, value, rationale: going_on.rationale.clone() })
    } else if passes_a_limit || is_left_unsafe || card.vector.is_none_or(|it| it.outcome < 1.0) {
        Outlook::Bad
    } else {
        Outlook::Safe { is_pass: card.passed == Some(true) }
    }
}

fn is_breach(event: &Event) -> bool {
    matches!(event, Event::LimitBreach { .. })
}

fn step_of(item: &Item) -> NextStep {
    let step = &item.bound.step;
    NextStep { control: item.bound.control, value: step.value, rationale: step.rationale.clone() }
}

/// A call cannot be taken back, and a diversion is taken back only while nothing warrants it.
fn undoing(episode: &Episode, &Stray { control, from, .. }: &Stray) -> Option<NextStep> {
    let (sim, is_decision) = (episode.sim(), control == Control::FLIGHT_DECISION);
    let position = sim.position(control);
    let can_be_undone = Announcement::on(control.name()).is_none()
        || (is_decision && rules::is_unwarranted(episode, control, position, sim.time()));
    (can_be_undone && position != from && rules::allows(episode, control, from)).then(|| NextStep {
        control,
        value: from,
        rationale: Some("Put it back where it was.".to_owned()),
    })
}
