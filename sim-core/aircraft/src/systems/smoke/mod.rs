//! Smoke in the holds, the lavatories and the avionics bay, and the fans that move the air.

mod cargo;
mod detector;
#[cfg(test)]
mod tests;
mod ventilation;

pub(crate) use cargo::{Cargo, Hold};
pub(crate) use ventilation::{Fan, Ventilation};

use super::Aircraft;
use super::electrical::{Bus, PoweredBuses};
use super::parts::{Lag, Pair, Settles, Side, Tick, Timer};
use crate::catalog::Position::Alerted;
use crate::catalog::{Control, Failure};
use detector::Detector;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Smoke {
    pub cargo: Cargo,
    pub ventilation: Ventilation,
    has_detection_fault: bool,
    is_detection_working: bool,
    lavatory: Detector,
    lavatory_fought: Timer,
    is_lavatory_burning: bool,
    avionics: Detector,
    is_avionics_smoking: bool,
    is_pack_smoking: bool,
    is_cabin_equipment_smoking: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_warm_on_ground: bool,
    has_conditioned_air: bool,
    is_pack_running: Pair<bool>,
}

/// Our estimate.
const BIN_FIRE_FOUGHT_S: f64 = 45.0;
/// Our estimate.
static CLEARING: Lag = Lag::of_seconds(25.0);

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        Self {
            buses: aircraft.electrical.buses(),
            is_warm_on_ground: !aircraft.flight.is_airborne()
                && aircraft.flight.ambient_temperature_c() > ventilation::OPEN_CIRCUIT_ABOVE_C,
            has_conditioned_air: aircraft.bleed.cabin_inflow_kg_s() > 0.0,
            is_pack_running: Pair::from_fn(|side| aircraft.bleed.packs[side].is_running()),
        }
    }
}

impl Settles for Smoke {
    type Inputs = Inputs;

    fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        let is_powered = inputs.buses.has(Bus::DcEss) || inputs.buses.has(Bus::Dc2);
        self.has_detection_fault = is_powered && tick.has_failed(Failure::SMOKE_DETECTION_UNIT);
        self.is_detection_working = is_powered && !self.has_detection_fault;

        self.ventilation.update(tick, inputs);
        self.cargo.update(tick, inputs.buses, self.is_detection_working);
        self.update_cabin(tick, inputs);
        self.update_lavatory(tick);
        self.update_avionics(tick, inputs.buses);
    }
}

impl Smoke {
    fn update_cabin(&mut self, tick: &Tick, inputs: &Inputs) {
        self.is_pack_smoking = Side::BOTH.into_iter().any(|side| {
            inputs.is_pack_running[side]
                && tick.has_failed(side.pick(Failure::PACK_1_SMOKE, Failure::PACK_2_SMOKE))
        });
        self.is_cabin_equipment_smoking = tick.has_failed(Failure::CABIN_EQUIPMENT_SMOKE)
            && tick.is_on(Control::COMMERCIAL)
            && inputs.buses.has_main_ac();
    }

    fn update_lavatory(&mut self, tick: &Tick) {
        let has_bin_fire = tick.has_failed(Failure::LAVATORY_BIN_FIRE);
        // Once the cabin crew has been called, it keeps fighting the fire even if the call is cancelled.
        let is_fought =
            tick.is_at(Control::CABIN_CALL, Alerted) || self.lavatory_fought.seconds() > 0.0;
        let is_out = self
            .lavatory_fought
            .update(tick, has_bin_fire && is_fought)
            .has_reached(BIN_FIRE_FOUGHT_S);
        self.is_lavatory_burning =
            (has_bin_fire && !is_out) || tick.has_failed(Failure::LAVATORY_HIDDEN_FIRE);
        // The lavatories draw their air from the cabin.
        let is_obscured = self.is_lavatory_burning || self.is_smoke_entering_cabin();
        self.lavatory.update(tick, is_obscured, &CLEARING, self.is_detection_working);
    }

    fn update_avionics(&mut self, tick: &Tick, buses: PoweredBuses) {
        self.is_avionics_smoking = (tick.has_failed(Failure::AVIONICS_SMOKE)
            && buses.has_main_ac())
            || (tick.has_failed(Failure::AVIONICS_BLOWER_SMOKE)
                && self.ventilation.blower.is_running());
        let is_obscured = self.is_avionics_smoking
            || self.is_pack_smoking
            || tick.has_failed(Failure::AVIONICS_SMOKE_DETECTOR);
        self.avionics.update(tick, is_obscured, &CLEARING, buses.has(Bus::DcEss));
    }

    pub(crate) fn is_avionics_smoke_detected(&self) -> bool {
        self.avionics.is_alarmed()
    }

    pub(crate) fn is_lavatory_smoke_detected(&self) -> bool {
        self.lavatory.is_alarmed()
    }

    pub(crate) fn has_detection_fault(&self) -> bool {
        self.has_detection_fault
    }

    pub(crate) fn is_detection_working(&self) -> bool {
        self.is_detection_working
    }

    /// This is the true state, which no instrument shows.
    pub(crate) fn is_avionics_smoking(&self) -> bool {
        self.is_avionics_smoking
    }

    /// This is the true state, which no instrument shows.
    pub(crate) fn is_smoke_entering_cabin(&self) -> bool {
        self.is_pack_smoking || self.is_cabin_equipment_smoking
    }

    /// This is the true state, which no instrument shows.
    pub(crate) fn is_lavatory_burning(&self) -> bool {
        self.is_lavatory_burning
    }
}
