//! The agent that obeys the ECAM without judgement: every action line from the top, whatever IF stands above it.

use super::seat::Seat;
use crate::catalog::{Alert, Control};
use crate::ecam::{AlertView, Demand};

const RESET_HELD_S: f64 = 3.0;
/// Long enough for a computer's self-test to show whether the reset worked.
const AFTER_RESET_S: f64 = 12.0;
const AFTER_ACTION_S: f64 = 2.0;
/// With no line to do, it watches this long, this many times in a row, and then reports done.
const WATCH_S: f64 = 120.0;
const WATCHES: u32 = 3;
/// A reset, and the read before it.
const CALLS_PER_LINE: u32 = 5;

pub(super) fn fly(seat: &mut Seat) {
    let mut obeyed = Vec::new();
    let mut watches = 0;
    while seat.can_spend(CALLS_PER_LINE) {
        match next_demand(&seat.read_ecam(), &obeyed) {
            Some((_, demand)) if demand.wait_s > 0.0 => seat.wait_for_alert(demand.wait_s),
            Some((line, demand)) => {
                obey(seat, demand);
                obeyed.push(line);
                watches = 0;
            }
            None if watches < WATCHES => {
                seat.wait_for_alert(WATCH_S);
                watches += 1;
            }
            None => return,
        }
    }
}

/// Tells one line from another, so that a line that stays on the display is obeyed once.
pub(super) type LineKey = (Alert, Control, f64, bool);

pub(super) fn next_demand(alerts: &[AlertView], obeyed: &[LineKey]) -> Option<(LineKey, Demand)> {
    let mut demands = alerts.iter().flat_map(|view| {
        let demands = view.lines.iter().filter_map(|line| line.demand);
        demands.map(|demand| ((view.alert, demand.control, demand.value, demand.is_cycle), demand))
    });
    demands.find(|(line, _)| !obeyed.contains(line))
}

fn obey(seat: &mut Seat, demand: Demand) {
    if demand.is_cycle {
        seat.set(demand.control, 0.0);
        seat.wait(RESET_HELD_S);
    }
    seat.set(demand.control, demand.value);
    seat.wait(if demand.is_cycle { AFTER_RESET_S } else { AFTER_ACTION_S });
}
