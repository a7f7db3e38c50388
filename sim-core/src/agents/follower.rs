//! The agent that obeys the ECAM without judgement: every action line from the top, whatever IF stands above it.

use super::seat::Seat;
use a320_aircraft::catalog::{Alert, Control};
use a320_aircraft::ecam::{AlertView, Demand};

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
        seat.read_ecam();
        // It sees the action lines whatever the ECAM mode.
        let alerts = seat.sim().raised_alerts();
        match next_demand(&alerts, |control| seat.position(control), &obeyed) {
            Some((_, demand)) if demand.wait_s > 0.0 => seat.wait_for_alert(demand.wait_s),
            Some((alert, demand)) => {
                obey(seat, demand);
                obeyed.push((alert, demand.control));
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

/// The first line that obeying would change anything for. A button is pressed once for each alert.
pub(super) fn next_demand(
    alerts: &[AlertView],
    position: impl Fn(Control) -> f64,
    obeyed: &[(Alert, Control)],
) -> Option<(Alert, Demand)> {
    let mut demands = alerts
        .iter()
        .flat_map(|view| view.lines.iter().filter_map(|line| Some((view.alert, line.demand?))));
    demands.find(|(alert, demand)| match demand.control {
        button if button.is_momentary() => !obeyed.contains(&(*alert, button)),
        switch => demand.is_cycle || position(switch) != demand.value,
    })
}

fn obey(seat: &mut Seat, demand: Demand) {
    if let Some(away) = demand.first_position() {
        seat.set(demand.control, away);
        seat.wait(RESET_HELD_S);
    }
    seat.set(demand.control, demand.value);
    seat.wait(if demand.is_cycle { AFTER_RESET_S } else { AFTER_ACTION_S });
}
