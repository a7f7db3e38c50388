//! The integrated drive (IDG), which turns an engine's generator at constant speed.

use super::generator::NOMINAL_HZ;
use crate::catalog::markings::{IDG_ADVISORY_C, IDG_OVERHEAT_C};
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Lag, Side, Tick};

/// Puts the generator in range at 52.7 % N2, near FlightGear's figure for the CFM56.
const GOVERNED_FROM_N2_PERCENT: f64 = 54.0;
/// The clutch can be disconnected only while the shaft turns at least this fast.
const DISCONNECTS_FROM_N2_PERCENT: f64 = 5.0;
const PRESSURE_MONITORED_FROM_N2_PERCENT: f64 = 14.0;

/// A fusible link uncouples the drive at this temperature, by which it is already ruined.
const THERMAL_DISCONNECT_C: f64 = 200.0;

/// With the next two figures, this keeps a sound drive at 90 to 125 °C anywhere in the envelope. Our own fit.
const RISE_PER_N2_PERCENT_C: f64 = 1.15;
/// Our own fit.
const RISE_PER_LOAD_PERCENT_C: f64 = 0.15;
/// Our own fit.
const SHARE_OF_AMBIENT: f64 = 0.1;
/// Our own fit.
static HEATING: Lag = Lag::of_seconds(90.0);
/// Our own fit.
static COOLING: Lag = Lag::of_seconds(300.0);
/// How much hotter a drive runs with a fouled cooler. A failing drive first heats by the same amount, and then goes on
/// slowly. Our own fit.
const POOR_COOLING_C: f64 = 52.0;
/// Our own fit.
const POOR_COOLING_C_PER_S: f64 = 0.5;
/// Our own fit.
const RUNAWAY_C_PER_S: f64 = 0.15;

#[derive(Debug, Clone)]
pub(crate) struct IntegratedDrive {
    side: Side,
    is_connected: bool,
    is_burnt_out: bool,
    has_low_oil_pressure: bool,
    sound_temperature_c: f64,
    excess_temperature_c: f64,
}

pub(super) struct Duty {
    pub n2_percent: f64,
    pub load_percent: f64,
    pub ambient_c: f64,
}

impl IntegratedDrive {
    pub(super) fn new(side: Side) -> Self {
        Self {
            side,
            is_connected: true,
            is_burnt_out: false,
            has_low_oil_pressure: false,
            sound_temperature_c: 15.0,
            excess_temperature_c: 0.0,
        }
    }

    /// Returns the frequency at which it drives the generator.
    pub(super) fn update(&mut self, tick: &Tick, duty: &Duty) -> f64 {
        let is_pressed =
            tick.is_pressed(self.side.pick(Control::IDG_1_DISCONNECT, Control::IDG_2_DISCONNECT));
        self.is_burnt_out |= self.is_connected && self.oil_temperature_c() >= THERMAL_DISCONNECT_C;
        if self.is_burnt_out || (is_pressed && duty.n2_percent >= DISCONNECTS_FROM_N2_PERCENT) {
            self.is_connected = false;
        }
        let n2_percent = if self.is_connected { duty.n2_percent } else { 0.0 };
        self.has_low_oil_pressure = n2_percent >= PRESSURE_MONITORED_FROM_N2_PERCENT
            && tick.has_failed(self.side.pick(Failure::IDG_1_OIL_LOSS, Failure::IDG_2_OIL_LOSS));
        self.heat(tick, duty, n2_percent);
        NOMINAL_HZ * (n2_percent / GOVERNED_FROM_N2_PERCENT).min(1.0)
    }

    fn heat(&mut self, tick: &Tick, duty: &Duty, n2_percent: f64) {
        let working_c = RISE_PER_N2_PERCENT_C * n2_percent
            + RISE_PER_LOAD_PERCENT_C * duty.load_percent
            + SHARE_OF_AMBIENT * duty.ambient_c;
        let target_c =
            if n2_percent > 0.0 { working_c.max(duty.ambient_c) } else { duty.ambient_c };
        let lag = if target_c > self.sound_temperature_c { &HEATING } else { &COOLING };
        self.sound_temperature_c = tick.lag(self.sound_temperature_c, target_c, lag);

        let has = |left, right| {
            n2_percent >= GOVERNED_FROM_N2_PERCENT && tick.has_failed(self.side.pick(left, right))
        };
        let runs_away = has(Failure::IDG_1_OVERHEAT, Failure::IDG_2_OVERHEAT)
            || has(Failure::IDG_1_OIL_LOSS, Failure::IDG_2_OIL_LOSS);
        let excess_c = self.excess_temperature_c;
        self.excess_temperature_c = if runs_away && excess_c >= POOR_COOLING_C {
            excess_c + RUNAWAY_C_PER_S * tick.dt_s
        } else if runs_away || has(Failure::IDG_1_COOLER, Failure::IDG_2_COOLER) {
            tick.ramp(excess_c, POOR_COOLING_C, POOR_COOLING_C_PER_S)
        } else {
            tick.lag(excess_c, 0.0, &COOLING)
        };
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.is_connected
    }

    pub(crate) fn is_burnt_out(&self) -> bool {
        self.is_burnt_out
    }

    pub(crate) fn oil_temperature_c(&self) -> f64 {
        self.sound_temperature_c + self.excess_temperature_c
    }

    pub(crate) fn has_low_oil_pressure(&self) -> bool {
        self.has_low_oil_pressure
    }

    pub(crate) fn is_running_hot(&self) -> bool {
        self.is_connected && self.oil_temperature_c() >= IDG_ADVISORY_C
    }

    pub(crate) fn is_overheated(&self) -> bool {
        self.is_connected && self.oil_temperature_c() > IDG_OVERHEAT_C
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Position::Press;
    use crate::systems::parts::Rig;

    #[test]
    fn a_press_on_a_stopped_drive_is_forgotten_and_one_on_a_turning_drive_is_final() {
        let (mut rig, mut drive) = (Rig::new(), IntegratedDrive::new(Side::Left));
        let duty = |n2_percent| Duty { n2_percent, load_percent: 0.0, ambient_c: 15.0 };

        rig.set(Control::IDG_1_DISCONNECT, Press)
            .run(1.0, |tick| _ = drive.update(tick, &duty(0.0)));
        rig.run(1.0, |tick| assert_eq!(drive.update(tick, &duty(60.0)), NOMINAL_HZ));

        rig.set(Control::IDG_1_DISCONNECT, Press);
        rig.run(60.0, |tick| assert_eq!(drive.update(tick, &duty(60.0)), 0.0));
    }
}
