//! A zone's two sensing loops and the unit that compares them.

use super::wiring::ZoneWiring;
use crate::systems::electrical::PoweredBuses;
use crate::systems::parts::{Tick, Timer};

/// How long the loops take to heat up, and to cool again: a modelling choice.
const RESPONSE_S: f64 = 2.0;
/// Two loops that break this close together are taken to have burnt through.
const BURNT_THROUGH_WITHIN_S: f64 = 5.0;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Detection {
    /// From 0, cold, to 1, where the loops trip.
    heat: f64,
    are_loops_hot: bool,
    broken: [Timer; 2],
    /// Loops A and B, as the powered unit reports them.
    pub has_loop_fault: [bool; 2],
    /// Both loops or the unit have failed.
    pub has_fault: bool,
    /// Whether a fire would be detected.
    pub is_available: bool,
    pub(super) warning: Timer,
}

impl Detection {
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        wiring: &ZoneWiring,
        buses: PoweredBuses,
        is_burning: bool,
    ) {
        self.heat = tick.ramp(self.heat, f64::from(is_burning), 1.0 / RESPONSE_S);
        self.are_loops_hot = self.heat >= 1.0 || (self.are_loops_hot && self.heat > 0.0);

        let is_powered = wiring.loops.map(|(bus, _)| buses.has(bus));
        let is_broken = wiring.loops.map(|(_, failure)| tick.has_failed(failure));
        let broken_s =
            [0, 1].map(|index| self.broken[index].update(tick, is_broken[index]).seconds());
        let has_power = is_powered.contains(&true);
        let is_unit_working = has_power && !tick.has_failed(wiring.detection_unit);
        let are_both_broken = is_broken == [true; 2];
        let are_burnt_through =
            are_both_broken && (broken_s[0] - broken_s[1]).abs() <= BURNT_THROUGH_WITHIN_S;

        self.has_loop_fault = [0, 1].map(|index| is_powered[index] && is_broken[index]);
        self.has_fault = has_power && (!is_unit_working || (are_both_broken && !are_burnt_through));
        self.is_available = is_unit_working
            && [0, 1].into_iter().any(|index| is_powered[index] && !is_broken[index]);
        let sees_fire = self.is_available && self.are_loops_hot;
        self.warning.update(tick, sees_fire || (is_unit_working && are_burnt_through));
    }

    pub(crate) fn is_fire_detected(&self) -> bool {
        self.warning.has_reached(0.0)
    }
}
