//! The monitors in the APU's control box that stop it by themselves.

use super::Inputs;
use super::rotor::{Rotor, Stage};
use crate::catalog::Position::{Off, Push};
use crate::catalog::markings::APU_OVERSPEED_PERCENT;
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Tick, Timer, Trip};

pub(super) const RUNNING_EGT_LIMIT_C: f64 = 682.0;
/// From this speed the APU's own small generator powers the control box.
pub(super) const SELF_POWERED_PERCENT: f64 = 70.0;

/// The sources name this monitor, but the time is ours.
const FLAP_TIMEOUT_S: f64 = 30.0;
/// The sources name this monitor, but the time is ours.
const NO_ROTATION_S: f64 = 5.0;
/// The sources name this monitor, but the time is ours.
const NO_FLAME_S: f64 = 15.0;
/// The sources name this monitor, but the time is ours.
const STARTER_UNPOWERED_S: f64 = 1.0;
/// The sources name this monitor, but the time is ours.
const LOW_FUEL_PRESSURE_S: f64 = 3.0;
/// The sources name this monitor, but the time is ours.
const LOW_OIL_PRESSURE_S: f64 = 10.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shutdown {
    /// A shutdown because of a fire.
    Emergency,
    LowFuelPressure,
    /// A shutdown for any other cause. The cockpit is not told which.
    Automatic,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Protection {
    passing_fault: Trip,
    awaiting_flap: Timer,
    starter_unpowered: Timer,
    low_fuel_pressure: Timer,
    low_oil_pressure: Timer,
}

pub(super) struct StartProgress {
    pub is_awaiting_flap: bool,
    pub is_alight: bool,
}

impl Protection {
    pub(super) fn watch(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        rotor: &Rotor,
        start: &StartProgress,
    ) -> Option<Shutdown> {
        let is_starved = rotor.has_fuel_on() && rotor.n_percent > 0.0 && !inputs.has_fuel_pressure;
        let is_starved =
            self.low_fuel_pressure.update(tick, is_starved).has_reached(LOW_FUEL_PRESSURE_S);
        let has_start_failed = self.has_start_failed(tick, inputs, rotor, start);
        let has_run_failed = self.has_run_failed(tick, inputs, rotor);
        let is_in_use = rotor.has_fuel_on() || tick.is_on(Control::APU_MASTER);
        let is_on_fire = tick.is_at(Control::APU_FIRE_PB, Push)
            || (inputs.is_fire_detected && !inputs.is_airborne);
        if is_in_use && is_on_fire {
            Some(Shutdown::Emergency)
        } else if is_starved {
            Some(Shutdown::LowFuelPressure)
        } else {
            (has_start_failed || has_run_failed).then_some(Shutdown::Automatic)
        }
    }

    fn has_start_failed(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        rotor: &Rotor,
        start: &StartProgress,
    ) -> bool {
        let is_flap_late =
            self.awaiting_flap.update(tick, start.is_awaiting_flap).has_reached(FLAP_TIMEOUT_S);
        let lacks_power = rotor.starter_demand_w() > 0.0 && !inputs.is_starter_powered;
        let lacks_power =
            self.starter_unpowered.update(tick, lacks_power).has_reached(STARTER_UNPOWERED_S);
        let has_lasted = |seconds| rotor.stage == Stage::Starting && rotor.in_stage_s >= seconds;
        let has_stalled = rotor.starter_demand_w() > 0.0 && tick.has_failed(Failure::APU_STARTER);
        is_flap_late
            || lacks_power
            || (has_lasted(NO_ROTATION_S) && has_stalled)
            || (has_lasted(NO_FLAME_S) && !start.is_alight)
    }

    fn has_run_failed(&mut self, tick: &Tick, inputs: &Inputs, rotor: &Rotor) -> bool {
        let is_running = rotor.stage == Stage::Running;
        let lacks_oil = is_running && tick.has_failed(Failure::APU_OIL_PRESSURE);
        let lacks_oil =
            self.low_oil_pressure.update(tick, lacks_oil).has_reached(LOW_OIL_PRESSURE_S);
        let is_being_reset = !tick.is_on(Control::APU_MASTER);
        let has_tripped = self
            .passing_fault
            .update(tick.has_failed(Failure::APU_CONTROL_BOX_TRIP), is_being_reset);
        let has_bad_signal = has_tripped || tick.has_failed(Failure::APU_CONTROL_BOX);
        // A running APU survives a dead DC BAT bus, unless both batteries are switched off as well.
        let is_switched_off = !inputs.has_dc_power
            && tick.is_at(Control::BAT_1, Off)
            && tick.is_at(Control::BAT_2, Off);
        let is_past_limit =
            rotor.n_percent >= APU_OVERSPEED_PERCENT || rotor.egt_c > RUNNING_EGT_LIMIT_C;
        lacks_oil
            || (is_running && (is_switched_off || is_past_limit))
            || (rotor.has_fuel_on() && rotor.n_percent >= SELF_POWERED_PERCENT && has_bad_signal)
    }
}
