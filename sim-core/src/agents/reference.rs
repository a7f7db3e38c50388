//! The agent that knows the answer. It acts, waits, and reads the ECAM after each step, as a careful crew would.

use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_scoring::scenario::Definition;

use super::progress::{Goal, Progress};
use super::seat::Seat;
use crate::episode::{Episode, Rehearsal, World};

/// How long it lets the aircraft react to an action.
pub(super) const PACE: Micros = Micros::from_seconds(2.0);

/// `finish` acts after the last step, just before the report.
pub(super) fn fly(episode: &mut Episode, finish: fn(&mut Seat)) {
    Seat::new(episode).read_ecam();
    let mut least_wait = Micros::ZERO;
    while let Some((rehearsal, control, value)) = next_action(episode, least_wait) {
        wait_as_rehearsed(episode, rehearsal);
        let mut seat = Seat::new(episode);
        seat.set(control, value);
        least_wait = PACE - seat.time_to_move();
    }
    let goal = Goal::of(episode);
    match look_ahead(episode, least_wait, |world| goal.is_reached(world).then_some(())) {
        Some((rehearsal, ())) => wait_as_rehearsed(episode, rehearsal),
        None => wait_and_look(&mut Seat::new(episode), least_wait),
    }
    let diagnosis = reference_diagnosis(episode.definition());
    let mut seat = Seat::new(episode);
    finish(&mut seat);
    seat.report_done(&diagnosis);
}

/// The wait for the next step, and what to set then. `None` when every step is done, or none falls due within the budget.
fn next_action(episode: &Episode, least_wait: Micros) -> Option<(Rehearsal, Control, f64)> {
    let open = Progress::of(episode).open;
    if open.is_empty() || episode.is_over() {
        return None;
    }
    let (rehearsal, due) =
        look_ahead(episode, least_wait, |world| open.iter().find(|open| open.is_due(world)))?;
    Some((rehearsal, due.control, due.step.value))
}

/// Flies a copy of the world until `find` finds something, so that one `advance` of the right length is enough.
fn look_ahead<T>(
    episode: &Episode,
    least_wait: Micros,
    find: impl Fn(&World) -> Option<T>,
) -> Option<(Rehearsal, T)> {
    let mut rehearsal = Rehearsal::of(episode);
    let time_left = Micros::from_seconds(episode.budget_left().sim_time_s);
    while rehearsal.length() < time_left {
        if rehearsal.length() >= least_wait
            && let Some(found) = find(rehearsal.world())
        {
            return Some((rehearsal, found));
        }
        rehearsal.tick();
    }
    None
}

fn wait_as_rehearsed(episode: &mut Episode, rehearsal: Rehearsal) {
    let wait = rehearsal.length();
    episode.offer(rehearsal);
    wait_and_look(&mut Seat::new(episode), wait);
}

fn wait_and_look(seat: &mut Seat, wait: Micros) {
    if wait > Micros::ZERO {
        // Where a look takes time, it comes out of the wait, so that the next step is not late.
        seat.wait((wait - seat.time_to_move()).seconds());
        seat.read_ecam();
    }
}

/// The first accepted answer for each fault, and the first detail.
pub fn reference_diagnosis(definition: &Definition) -> String {
    let faults: Vec<&str> = match &definition.ground_truth.diagnosis {
        Some(diagnosis) => {
            let lists = diagnosis.faults().chain([&diagnosis.detail]);
            lists.filter_map(|answers| answers.first()).map(String::as_str).collect()
        }
        None => definition.failures.iter().map(|failure| failure.id.as_str()).collect(),
    };
    faults.join("; ")
}
