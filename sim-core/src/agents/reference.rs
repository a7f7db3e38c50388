//! The agent that knows the answer. It acts, waits, and reads the ECAM after each step, as a careful crew would.

use super::guide::open_steps;
use super::seat::Seat;
use crate::aircraft::parts::Micros;
use crate::catalog::{Alert, Control};
use crate::episode::{Condition, Episode, World};
use crate::scenario::Definition;

/// How long it lets the aircraft react to an action.
const PACE: Micros = Micros::from_seconds(2.0);

pub(super) fn fly(episode: &mut Episode) {
    Seat::new(episode).read_ecam();
    let mut least_wait = Micros::ZERO;
    let mut held_until = Micros::ZERO;
    while let Some(action) = next_action(episode, least_wait) {
        let mut seat = Seat::new(episode);
        wait_and_look(&mut seat, action.wait);
        seat.set(action.control, action.value);
        held_until = held_until.max(episode.sim().time() + action.hold);
        least_wait = PACE;
    }
    let least_wait = least_wait.max(held_until - episode.sim().time());
    let wait = time_to_success(episode, least_wait).unwrap_or(least_wait);
    let diagnosis = diagnosis(episode.definition());
    let mut seat = Seat::new(episode);
    wait_and_look(&mut seat, wait);
    seat.report_done(&diagnosis);
}

struct Action {
    wait: Micros,
    control: Control,
    value: f64,
    hold: Micros,
}

/// `None` when every step is done, or none falls due within the budget.
fn next_action(episode: &Episode, least_wait: Micros) -> Option<Action> {
    let open = open_steps(episode);
    if open.is_empty() || episode.is_over() {
        return None;
    }
    let (wait, due) =
        look_ahead(episode, least_wait, |world| open.iter().find(|open| open.is_due(world)))?;
    let hold = Micros::from_seconds(due.step.hold_s.unwrap_or(0.0));
    Some(Action { wait, control: due.control, value: due.step.value, hold })
}

fn time_to_success(episode: &Episode, least_wait: Micros) -> Option<Micros> {
    let success = &episode.definition().success;
    let state = Condition::new(&success.final_state);
    let alerts: Vec<Alert> =
        success.ecam_clear_of.iter().filter_map(|title| Alert::named(title).ok()).collect();
    let is_reached = |World { sim, .. }: &World| {
        state.holds(sim) && alerts.iter().all(|alert| sim.ecam().is_clear_of(*alert))
    };
    look_ahead(episode, least_wait, |world| is_reached(world).then_some(())).map(|(wait, ())| wait)
}

/// Flies a copy of the world until `find` finds something, so that one `advance` of the right length is enough.
fn look_ahead<T>(
    episode: &Episode,
    least_wait: Micros,
    find: impl Fn(&World) -> Option<T>,
) -> Option<(Micros, T)> {
    let mut world = episode.world().clone();
    let began = world.sim.time();
    let longest = Micros::from_seconds(episode.budget_left().sim_time_s);
    loop {
        let waited = world.sim.time() - began;
        if waited >= longest {
            return None;
        }
        if let Some(found) = (waited >= least_wait).then(|| find(&world)).flatten() {
            return Some((waited, found));
        }
        world.tick();
    }
}

fn wait_and_look(seat: &mut Seat, wait: Micros) {
    if wait > Micros::ZERO {
        seat.wait(wait.seconds());
        seat.read_ecam();
    }
}

fn diagnosis(definition: &Definition) -> String {
    let faults: Vec<&str> = match &definition.ground_truth.diagnosis {
        Some(diagnosis) => {
            diagnosis.faults().filter_map(|answers| answers.first()).map(String::as_str).collect()
        }
        None => definition.failures.iter().map(|failure| failure.id.as_str()).collect(),
    };
    faults.join("; ")
}
