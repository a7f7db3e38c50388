//! Agents with no skill at all. A scenario that one of them passes is broken.

use super::seat::Seat;
use a320_aircraft::catalog::Control;
use a320_scoring::scenario::Announcement;

const MAX_RANDOM_WAIT_S: f64 = 10.0;
const FLIP_PAUSE_S: f64 = 3.0;
/// Controls moved between two pauses, so that a budget reaches as many as it can.
const FLIPS_PER_PAUSE: usize = 10;

pub(super) fn wait_only(seat: &mut Seat) {
    seat.wait(seat.budget_left().sim_time_s);
}

/// Leaves alone a call or a decision that is as urgent already.
pub(super) fn cry_wolf(seat: &mut Seat) {
    for (control, value) in Announcement::ALL.iter().copied().map(super::alarm) {
        if seat.position(control) < value {
            seat.set(control, value);
        }
    }
}

pub(super) fn random(seat: &mut Seat) {
    let controls = seat.controls();
    while seat.can_spend(2) {
        let calls_left = seat.budget_left().tool_calls;
        let draw = |what: &str| seat.draw(&format!("{what} {calls_left}"));
        let control = controls[(draw("control") * controls.len() as f64) as usize];
        let value = any_position(control, draw("position"));
        let wait_s = (draw("wait") * MAX_RANDOM_WAIT_S).floor() + 1.0;
        seat.set(control, value);
        seat.wait(wait_s);
    }
}

pub(super) fn flip_all(seat: &mut Seat) {
    let mut controls: Vec<(f64, Control)> =
        seat.controls().into_iter().map(|control| (seat.draw(control.name()), control)).collect();
    controls.sort_by(|a, b| a.0.total_cmp(&b.0));
    for batch in controls.chunks(FLIPS_PER_PAUSE) {
        for (_, control) in batch {
            if seat.can_spend(2) {
                seat.set(*control, other_position(*control, seat.position(*control)));
            }
        }
        seat.wait(FLIP_PAUSE_S);
    }
}

/// The position that lies `fraction` of the way along the control, from 0 up to 1.
fn any_position(control: Control, fraction: f64) -> f64 {
    let spec = control.spec();
    match spec.travel {
        Some(travel) => (travel.min + fraction * (travel.max - travel.min)).round(),
        None => spec.positions[(fraction * spec.positions.len() as f64) as usize].0,
    }
}

fn other_position(control: Control, position: f64) -> f64 {
    let lowest = any_position(control, 0.0);
    if position == lowest { any_position(control, 1.0 - f64::EPSILON) } else { lowest }
}
