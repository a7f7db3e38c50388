//! One extinguisher bottle and its squib.

use super::wiring::BottleWiring;
use crate::systems::electrical::PoweredBuses;
use crate::systems::parts::{Tick, Timer};

/// From the squib firing to the zone being full of agent: FlightGear's figure.
const FLOOD_S: f64 = 3.0;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Bottle {
    /// The SQUIB light.
    pub is_armed: bool,
    /// The DISCH light.
    pub is_discharged: bool,
    discharged: Timer,
    /// True for the one tick in which its agent takes effect.
    pub(super) has_just_flooded: bool,
}

impl Bottle {
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        wiring: &BottleWiring,
        buses: PoweredBuses,
        is_fire_button_pushed: bool,
        is_fired_automatically: bool,
    ) {
        let has_power = wiring.supplies.into_iter().any(|bus| buses.has(bus));
        let is_fired =
            is_fired_automatically || (is_fire_button_pushed && tick.is_pressed(wiring.pushbutton));
        let is_dud = || wiring.dead_squib.is_some_and(|failure| tick.has_failed(failure));
        self.is_discharged |= is_fired && has_power && !is_dud();
        self.is_armed = is_fire_button_pushed && has_power && !self.is_discharged;

        let had_flooded = self.discharged.has_reached(FLOOD_S);
        let has_flooded = self.discharged.update(tick, self.is_discharged).has_reached(FLOOD_S);
        self.has_just_flooded = has_flooded && !had_flooded;
    }
}
