//! Fire protection of the engines and the APU.
//!
//! This module does not isolate an engine or the APU. Each system that a fire pushbutton shuts off reads the
//! pushbutton itself.

mod bottle;
mod detection;
#[cfg(test)]
mod tests;
mod wiring;
mod zone;

pub(crate) use zone::FireZone;

use super::Aircraft;
use super::electrical::PoweredBuses;
use super::parts::{Pair, Settles, Side, Tick, Timer};
use super::smoke::Hold;

/// On the ground the APU's bottle fires by itself this long after detection: FlightGear's figure.
const APU_AUTOMATIC_DISCHARGE_S: f64 = 3.0;
/// How long the airframe survives a fire in flight, wherever it burns. A modelling choice.
const BURNS_THROUGH_S: f64 = 25.0 * 60.0;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fire {
    pub engines: Pair<FireZone>,
    pub apu: FireZone,
    burning_in_flight: Timer,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_airborne: bool,
    is_engine_fuel_shut_off: Pair<bool>,
    is_fuselage_burning: bool,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        Self {
            buses: aircraft.electrical.buses(),
            is_airborne: aircraft.flight.is_airborne(),
            is_engine_fuel_shut_off: Pair::from_fn(|side| {
                aircraft.fuel.lines[side].lp_valve.is_shut()
            }),
            is_fuselage_burning: aircraft.smoke.is_lavatory_burning()
                || Hold::BOTH.into_iter().any(|hold| aircraft.smoke.cargo.is_burning(hold)),
        }
    }
}

impl Settles for Fire {
    type Inputs = Inputs;

    fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        for side in Side::BOTH {
            let zone = &mut self.engines[side];
            zone.fire_bottles(tick, inputs.buses, false);
            zone.update(tick, inputs.buses, inputs.is_engine_fuel_shut_off[side]);
        }
        let is_automatic = !inputs.is_airborne
            && self.apu.detection.warning.has_reached(APU_AUTOMATIC_DISCHARGE_S);
        self.apu.fire_bottles(tick, inputs.buses, is_automatic);
        // Whatever fires the APU's bottle has also stopped the APU, and with it the fuel.
        self.apu.update(tick, inputs.buses, true);

        let is_burning = inputs.is_fuselage_burning
            || self.apu.is_burning
            || self.engines.0.iter().any(|zone| zone.is_burning);
        self.burning_in_flight.update(tick, is_burning && inputs.is_airborne);
    }
}

impl Fire {
    pub(crate) fn new() -> Self {
        Self {
            engines: Pair([FireZone::new(&wiring::ENGINE_1), FireZone::new(&wiring::ENGINE_2)]),
            apu: FireZone::new(&wiring::APU),
            burning_in_flight: Timer::default(),
        }
    }

    pub(crate) fn has_burnt_through(&self) -> bool {
        self.burning_in_flight.has_reached(BURNS_THROUGH_S)
    }

    pub(crate) fn is_apu_fire_detected(&self) -> bool {
        self.apu.detection.is_fire_detected()
    }

    pub(crate) fn is_engine_fire_detected(&self, side: Side) -> bool {
        self.engines[side].detection.is_fire_detected()
    }
}
