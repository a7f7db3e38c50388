//! The auxiliary power unit, an APS 3200, as its control box sequences it.

mod protection;
mod rotor;
#[cfg(test)]
mod tests;

pub(crate) use protection::Shutdown;
use protection::{Protection, RUNNING_EGT_LIMIT_C, SELF_POWERED_PERCENT, StartProgress};
use rotor::{Rotor, RotorConditions, Stage};

use super::Aircraft;
use super::electrical::{Bus, Contactor};
use super::parts::{Curve, Seed, Tick, Timer, Trip, Valve};
use crate::catalog::Position::Push;
use crate::catalog::{Control, Failure};

pub(crate) const AT_SPEED_PERCENT: f64 = 95.0;
/// The published ceiling of a start on batteries alone.
pub(crate) const BATTERY_START_LIMIT_FT: f64 = 25_000.0;
/// The published ceiling for its air, with one pack.
pub(crate) const BLEED_LIMIT_FT: f64 = 22_500.0;
const AVAILABLE_AFTER_S: f64 = 2.0;
const FLAP_CLOSES_BELOW_PERCENT: f64 = 7.0;
/// The APU runs on for this long after it last supplied bleed air.
const COOL_DOWN_S: f64 = 120.0;
/// A press of START counts for this long, so that a control box that is still powering up sees it.
const PRESS_HELD_S: f64 = 3.0;
const CONTROL_BOX_W: f64 = 105.0;

/// The APU does not light above this, which is just over its certified ceiling of 39,000 ft.
const START_CEILING_FT: f64 = 39_500.0;
/// The same for a start on batteries.
const BATTERY_START_CEILING_FT: f64 = BATTERY_START_LIMIT_FT + 500.0;
const HIGH_START_FT: f64 = 25_000.0;
const START_EGT_LIMIT_C: f64 = 900.0;
const HIGH_START_EGT_LIMIT_C: f64 = 982.0;
/// Gauge pressure by altitude: our curve, from FlyByWire's sea-level figure to the limit.
const BLEED_PSI: Curve =
    Curve(&[(0.0, 36.0), (20_000.0, 28.0), (BLEED_LIMIT_FT, 25.0), (23_500.0, 0.0)]);
/// The low end of the 100 to 130 kg/h that is usually quoted. The split is ours.
const UNLOADED_FUEL_KG_H: f64 = 100.0;
/// What bleed air adds, to reach the high end of the 100 to 130 kg/h that is usually quoted. The split is ours.
const BLEED_FUEL_KG_H: f64 = 30.0;

#[derive(Debug, Clone)]
pub(crate) struct Apu {
    rotor: Rotor,
    flap: Valve,
    protection: Protection,
    shutdown: Option<Shutdown>,
    is_awake: bool,
    is_master_on: bool,
    press_left_s: f64,
    is_start_selected: bool,
    is_alight: bool,
    failed_light_up: Trip,
    start_attempts: u32,
    at_speed: Timer,
    cool_down_left_s: f64,
    is_giving_air: bool,
    has_low_oil_level: bool,
    altitude_ft: f64,
}

pub(crate) struct Inputs {
    has_dc_power: bool,
    has_main_ac: bool,
    is_starter_powered: bool,
    has_electrical_load: bool,
    has_fuel_pressure: bool,
    is_bleed_valve_open: bool,
    is_fire_detected: bool,
    is_airborne: bool,
    altitude_ft: f64,
    ambient_c: f64,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let Aircraft { electrical, flight, .. } = aircraft;
        Self {
            has_dc_power: electrical.is_powered(Bus::DcBat),
            has_main_ac: electrical.has_main_ac(),
            is_starter_powered: electrical.is_closed(Contactor::ApuStarter),
            has_electrical_load: electrical.is_closed(Contactor::ApuGeneratorLine),
            has_fuel_pressure: aircraft.fuel.is_apu_fed(),
            is_bleed_valve_open: aircraft.bleed.is_apu_valve_open(),
            is_fire_detected: aircraft.fire.is_apu_fire_detected(),
            is_airborne: flight.is_airborne(),
            altitude_ft: flight.altitude_ft(),
            ambient_c: flight.ambient_temperature_c(),
        }
    }
}

impl Apu {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            rotor: Rotor::new(seed),
            flap: Valve::shut(seed.draw("apu.flap_travel", 6.0, 12.0)),
            protection: Protection::default(),
            shutdown: None,
            is_awake: false,
            is_master_on: false,
            press_left_s: 0.0,
            is_start_selected: false,
            is_alight: false,
            failed_light_up: Trip::default(),
            start_attempts: 0,
            at_speed: Timer::default(),
            cool_down_left_s: 0.0,
            is_giving_air: false,
            has_low_oil_level: false,
            altitude_ft: 0.0,
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        self.is_master_on = tick.is_on(Control::APU_MASTER);
        self.altitude_ft = inputs.altitude_ft;
        let is_powered = inputs.has_dc_power || self.rotor.n_percent >= SELF_POWERED_PERCENT;
        self.is_awake = is_powered
            && (self.is_master_on || !self.flap.is_shut() || self.rotor.stage != Stage::Stopped);
        self.has_low_oil_level =
            self.is_awake && self.is_master_on && tick.has_failed(Failure::APU_OIL_LEVEL);

        if inputs.has_dc_power && !tick.has_failed(Failure::APU_FLAP) {
            self.flap.drive(
                tick,
                self.is_master_on || self.rotor.n_percent >= FLAP_CLOSES_BELOW_PERCENT,
            );
        }
        self.sequence_start(tick, inputs);
        self.sequence_stop(tick, inputs);
        let conditions = RotorConditions {
            is_starter_turning: inputs.is_starter_powered && !tick.has_failed(Failure::APU_STARTER),
            is_alight: self.is_alight,
            has_electrical_load: inputs.has_electrical_load,
            has_bleed_load: inputs.is_bleed_valve_open,
            ambient_c: inputs.ambient_c,
        };
        self.rotor.update(tick, &conditions);
        self.at_speed.update(tick, self.is_at_speed());
    }

    fn sequence_start(&mut self, tick: &Tick, inputs: &Inputs) {
        self.press_left_s = if tick.is_pressed(Control::APU_START) {
            PRESS_HELD_S
        } else {
            (self.press_left_s - tick.dt_s).max(0.0)
        };
        let may_start =
            self.is_awake && self.is_master_on && self.shutdown.is_none() && !self.is_available();
        self.is_start_selected = may_start && (self.is_start_selected || self.press_left_s > 0.0);

        if self.is_start_selected && self.flap.is_open() && self.rotor.stage == Stage::Stopped {
            self.start_attempts = self.start_attempts.saturating_add(1);
            self.is_alight = self.lights(tick, inputs);
            self.rotor.start();
        }
    }

    fn lights(&mut self, tick: &Tick, inputs: &Inputs) -> bool {
        let ceiling_ft =
            if inputs.has_main_ac { START_CEILING_FT } else { BATTERY_START_CEILING_FT };
        // This runs once for each start attempt, so the second attempt resets the fault that spoilt the first.
        let misfires =
            self.failed_light_up.update(tick.has_failed(Failure::APU_NO_LIGHT_ONCE), true);
        inputs.altitude_ft <= ceiling_ft && !misfires && !tick.has_failed(Failure::APU_NO_LIGHT)
    }

    fn sequence_stop(&mut self, tick: &Tick, inputs: &Inputs) {
        let is_awaiting_flap = self.is_start_selected && !self.flap.is_open();
        let start = StartProgress { is_awaiting_flap, is_alight: self.is_alight };
        let cause = self.protection.watch(tick, inputs, &self.rotor, &start);
        self.shutdown = self.shutdown.filter(|_| self.is_master_on).or(cause);

        self.is_giving_air = inputs.is_bleed_valve_open && self.is_available();
        self.cool_down_left_s = if self.is_giving_air {
            COOL_DOWN_S
        } else {
            (self.cool_down_left_s - tick.dt_s).max(0.0)
        };
        let is_cooling_down = self.rotor.stage == Stage::Running && self.cool_down_left_s > 0.0;
        if self.shutdown.is_some() || !self.is_awake || !(self.is_master_on || is_cooling_down) {
            self.rotor.cut_fuel();
            self.cool_down_left_s = 0.0;
        }
    }

    fn is_at_speed(&self) -> bool {
        self.rotor.has_fuel_on() && self.rotor.n_percent > AT_SPEED_PERCENT
    }

    pub(crate) fn n_percent(&self) -> f64 {
        self.rotor.n_percent
    }

    pub(crate) fn egt_c(&self) -> f64 {
        self.rotor.egt_c
    }

    /// The red line of the gauge, which is higher during a start.
    pub(crate) fn egt_limit_c(&self) -> f64 {
        match self.rotor.stage {
            Stage::Starting if self.altitude_ft < HIGH_START_FT => START_EGT_LIMIT_C,
            Stage::Starting => HIGH_START_EGT_LIMIT_C,
            _ => RUNNING_EGT_LIMIT_C,
        }
    }

    pub(crate) fn is_available(&self) -> bool {
        self.at_speed.has_reached(AVAILABLE_AFTER_S)
    }

    /// The control box is powered and has something to do, so the APU page has data.
    pub(crate) fn is_awake(&self) -> bool {
        self.is_awake
    }

    pub(crate) fn is_start_selected(&self) -> bool {
        self.is_start_selected
    }

    pub(crate) fn start_attempts(&self) -> u32 {
        self.start_attempts
    }

    pub(crate) fn flap_open_fraction(&self) -> f64 {
        self.flap.position()
    }

    /// Why the APU shut itself down. MASTER OFF clears this.
    pub(crate) fn shutdown(&self) -> Option<Shutdown> {
        self.shutdown
    }

    pub(crate) fn has_shut_down_automatically(&self) -> bool {
        self.shutdown.is_some_and(|cause| cause != Shutdown::Emergency)
    }

    pub(crate) fn has_low_oil_level(&self) -> bool {
        self.has_low_oil_level
    }

    pub(crate) fn fuel_flow_kg_h(&self) -> f64 {
        let at_speed_kg_h = UNLOADED_FUEL_KG_H + BLEED_FUEL_KG_H * f64::from(self.is_giving_air);
        if self.rotor.has_fuel_on() { at_speed_kg_h * self.rotor.n_percent / 100.0 } else { 0.0 }
    }

    /// Gauge pressure offered to the APU bleed valve.
    pub(crate) fn bleed_pressure_psi(&self) -> f64 {
        if self.is_master_on && self.is_at_speed() { BLEED_PSI.at(self.altitude_ft) } else { 0.0 }
    }

    /// The generator is geared straight to the rotor, and is cut off with the fuel.
    pub(crate) fn generator_speed_fraction(&self) -> f64 {
        if self.rotor.has_fuel_on() { self.rotor.n_percent / 100.0 } else { 0.0 }
    }

    pub(crate) fn control_load_w(&self) -> f64 {
        CONTROL_BOX_W * f64::from(self.is_awake && self.rotor.n_percent < SELF_POWERED_PERCENT)
    }

    pub(crate) fn starter_load_w(&self) -> f64 {
        self.rotor.starter_demand_w()
    }
}

impl Aircraft {
    pub(crate) fn is_apu_inoperative(&self) -> bool {
        self.apu.shutdown.is_some() || self.controls.is_at(Control::APU_FIRE_PB, Push)
    }
}
