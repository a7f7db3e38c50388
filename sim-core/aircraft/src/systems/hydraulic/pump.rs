//! An engine-driven or electric pump: its delivery, its heat and its FAULT light.

use super::circuit::{PRESSURE_SWITCH_PSI, Pipework};
use super::reservoir::Reservoir;
use crate::catalog::Failure;
use crate::systems::parts::{Curve, Hysteresis, Lag, Seed, Side, Tick, Timer};

#[derive(Debug, Clone)]
pub(crate) struct Pump {
    spec: PumpSpec,
    heating_time_constant_s: f64,
    drive: Drive,
    capacity_gal_s: f64,
    /// From 0 (cool) to 1, as in FlyByWire's heat model.
    heat: f64,
    overheat: Hysteresis,
    overheated_for: Timer,
    is_burnt_out: bool,
    outlet_psi: f64,
    outlet_switch: Hysteresis,
    has_fault: bool,
    failed_when_last_run: bool,
}

/// What differs from pump to pump.
#[derive(Debug, Clone, Copy)]
struct PumpSpec {
    breaks: Failure,
    overheats: Failure,
    outlet_switch_psi: (f64, f64),
    has_overheat_switch: bool,
    /// How fast it heats the fluid once it is overheating.
    fluid_heating_c_s: f64,
}

/// What the pushbutton, the control logic and the shaft give a pump.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Drive {
    pub is_selected: bool,
    pub is_commanded: bool,
    pub is_turning: bool,
    /// An electric pump that is wanted, with a dead bus behind its motor or its relay.
    pub lacks_power: bool,
    /// Whether low pressure counts as a fault. It does not while the pump's engine is stopped on the ground.
    pub is_watched: bool,
    pub offered_gal_s: f64,
}

/// This is 8.7 gal/min. From FlyByWire.
pub(super) const ELECTRIC_PUMP_GAL_S: f64 = 0.145;
/// From FlyByWire.
const ENGINE_PUMP_SWITCH_PSI: (f64, f64) = (1740.0, 2200.0);
/// From FlyByWire.
const HEATING_TIME_CONSTANT_S: (f64, f64) = (27.0, 33.0);
/// From FlyByWire.
static COOLING: Lag = Lag::of_seconds(120.0);
/// From FlyByWire.
const BURNS_OUT_AFTER_S: f64 = 120.0;
/// A pump overheats when its `heat` reaches the second figure, until it falls to the first.
const OVERHEAT: (f64, f64) = (0.3, 0.5);
/// Less than this cannot hold the outlet up against internal leakage.
const MIN_USEFUL_GAL_S: f64 = 0.02;

/// 22 gal/min at 60 % N2 and 36.5 at 100 %, from FlyByWire. A windmilling engine gives next to nothing.
pub(super) fn engine_pump_gal_s(n2_percent: f64) -> f64 {
    Curve(&[(22.0, 0.0), (40.0, 0.245), (100.0, 0.61)]).at(n2_percent)
}

impl Pump {
    pub(super) fn engine_driven(seed: Seed, side: Side) -> Self {
        let (breaks, overheats) = side.pick(
            (Failure::HYD_ENG_PUMP_GREEN, Failure::HYD_ENG_PUMP_OVERHEAT_GREEN),
            (Failure::HYD_ENG_PUMP_YELLOW, Failure::HYD_ENG_PUMP_OVERHEAT_YELLOW),
        );
        let spec = PumpSpec {
            breaks,
            overheats,
            outlet_switch_psi: ENGINE_PUMP_SWITCH_PSI,
            has_overheat_switch: false,
            fluid_heating_c_s: 0.9,
        };
        Self::new(seed, spec)
    }

    pub(super) fn blue_electric(seed: Seed) -> Self {
        Self::electric(seed, Failure::HYD_ELEC_PUMP_BLUE, Failure::HYD_ELEC_PUMP_OVERHEAT_BLUE)
    }

    pub(super) fn yellow_electric(seed: Seed) -> Self {
        Self::electric(seed, Failure::HYD_ELEC_PUMP_YELLOW, Failure::HYD_ELEC_PUMP_OVERHEAT_YELLOW)
    }

    fn electric(seed: Seed, breaks: Failure, overheats: Failure) -> Self {
        let spec = PumpSpec {
            breaks,
            overheats,
            outlet_switch_psi: PRESSURE_SWITCH_PSI,
            has_overheat_switch: true,
            fluid_heating_c_s: 0.45,
        };
        Self::new(seed, spec)
    }

    fn new(seed: Seed, spec: PumpSpec) -> Self {
        let (fastest_s, slowest_s) = HEATING_TIME_CONSTANT_S;
        Self {
            spec,
            heating_time_constant_s: seed.draw(spec.overheats.id(), fastest_s, slowest_s),
            drive: Drive::default(),
            capacity_gal_s: 0.0,
            heat: 0.0,
            overheat: Hysteresis::default(),
            overheated_for: Timer::default(),
            is_burnt_out: false,
            outlet_psi: 0.0,
            outlet_switch: Hysteresis::default(),
            has_fault: false,
            failed_when_last_run: false,
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, drive: Drive, reservoir: &Reservoir) {
        self.drive = drive;
        let is_whole = !self.is_burnt_out && !tick.has_failed(self.spec.breaks);
        let delivers = is_whole && drive.is_commanded && reservoir.primes_pumps();
        self.capacity_gal_s = if delivers { drive.offered_gal_s } else { 0.0 };

        self.heat = if is_whole && drive.is_turning && tick.has_failed(self.spec.overheats) {
            tick.lag(self.heat, 1.0, &Lag::of_seconds(self.heating_time_constant_s))
        } else {
            tick.lag(self.heat, 0.0, &COOLING)
        };
        let is_hot = self.overheat.update(self.heat, OVERHEAT.0, OVERHEAT.1);
        let is_harmed =
            (is_hot && drive.is_turning) || (self.capacity_gal_s > 0.0 && reservoir.harms_pumps());
        self.is_burnt_out |=
            self.overheated_for.update(tick, is_harmed).has_reached(BURNS_OUT_AFTER_S);
    }

    /// A check valve keeps other sources' pressure from the outlet switch.
    pub(super) fn sense_outlet(&mut self, pipework: &Pipework) {
        let delivers = self.capacity_gal_s > MIN_USEFUL_GAL_S;
        self.outlet_psi = if delivers { pipework.pressure_psi() } else { 0.0 };
        let (opens_psi, closes_psi) = self.spec.outlet_switch_psi;
        self.outlet_switch.update(self.outlet_psi, opens_psi, closes_psi);

        let has_own_fault = self.has_low_pressure() || self.is_overheated();
        self.has_fault = has_own_fault || pipework.reservoir.lights_fault(self.drive.is_selected);
        if self.drive.is_commanded && self.drive.is_turning {
            self.failed_when_last_run = has_own_fault;
        }
    }

    pub(super) fn capacity_gal_s(&self) -> f64 {
        self.capacity_gal_s
    }

    pub(super) fn heating_c_s(&self) -> f64 {
        self.spec.fluid_heating_c_s
            * f64::from(self.overheat.is_closed() && self.capacity_gal_s > 0.0)
    }

    pub(crate) fn is_commanded(&self) -> bool {
        self.drive.is_commanded
    }

    pub(crate) fn is_turning(&self) -> bool {
        self.drive.is_turning
    }

    pub(crate) fn lacks_power(&self) -> bool {
        self.drive.lacks_power
    }

    pub(crate) fn outlet_psi(&self) -> f64 {
        self.outlet_psi
    }

    pub(crate) fn is_outlet_pressurized(&self) -> bool {
        self.outlet_switch.is_closed()
    }

    /// Asked to pump, and not pumping.
    pub(crate) fn has_low_pressure(&self) -> bool {
        self.drive.is_commanded && self.drive.is_watched && !self.is_outlet_pressurized()
    }

    /// Whether its overheat switch has closed. An engine pump has no such switch.
    pub(crate) fn is_overheated(&self) -> bool {
        self.spec.has_overheat_switch && self.overheat.is_closed()
    }

    /// Whether the FAULT light on its pushbutton is on.
    pub(crate) fn has_fault(&self) -> bool {
        self.has_fault
    }

    /// Whether it had a fault when it last ran. This outlasts switching it off, so that no procedure asks for it
    /// again.
    pub(crate) fn failed_when_last_run(&self) -> bool {
        self.failed_when_last_run
    }

    pub(crate) fn is_burnt_out(&self) -> bool {
        self.is_burnt_out
    }
}
