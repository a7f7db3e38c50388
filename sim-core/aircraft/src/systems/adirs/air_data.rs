//! One air data reference, with its pitot and angle of attack probes.

use super::{Adiru, Inputs};
use crate::catalog::Position::Off;
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Curve, Lag, Seed, Tick};

#[derive(Debug, Clone)]
pub(crate) struct AirDataReference {
    adiru: Adiru,
    has_fault: bool,
    is_switched_off: bool,
    is_valid: bool,
    /// The share of the real airspeed that this pitot reports when it is healthy. The next two fields are the share
    /// when it is blocked, and the share now.
    calibration: f64,
    blocked_share: f64,
    speed_share: f64,
    pitot_airspeed_kt: f64,
    altitude_ft: f64,
    angle_of_attack_deg: f64,
    is_pitot_heated: bool,
    has_heater_fault: bool,
}

/// The range from which each pitot's share of the real airspeed is drawn. Our estimate.
const CALIBRATION: (f64, f64) = (0.997, 1.003);
/// The range of that share for each pitot when it is blocked. They differ, so that two blocked probes disagree. Our
/// estimate.
const BLOCKED_SHARES: [(f64, f64); 3] = [(0.58, 0.62), (0.38, 0.42), (0.76, 0.8)];
/// The share when all three ice up alike. Our estimate.
const ICED_SHARE: f64 = 0.85;
/// Our estimate.
static BLOCKING: Lag = Lag::of_seconds(6.0);
/// With no flight dynamics, the angle of attack follows from the airspeed alone. Our estimate.
const ANGLE_OF_ATTACK_DEG: Curve = Curve(&[(130.0, 8.0), (200.0, 4.5), (250.0, 2.6), (350.0, 1.3)]);
/// Our estimate.
const FROZEN_ANGLE_DEG: f64 = 5.5;

impl AirDataReference {
    pub(super) fn new(adiru: Adiru, seed: Seed) -> Self {
        let draw =
            |part, (low, high)| seed.draw(&format!("pitot.{part}.{}", adiru.number()), low, high);
        let calibration = draw("calibration", CALIBRATION);
        Self {
            adiru,
            has_fault: false,
            is_switched_off: false,
            is_valid: false,
            calibration,
            blocked_share: draw("blockage", BLOCKED_SHARES[adiru as usize]),
            speed_share: calibration,
            pitot_airspeed_kt: 0.0,
            altitude_ft: 0.0,
            angle_of_attack_deg: 0.0,
            is_pitot_heated: false,
            has_heater_fault: false,
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, is_powered: bool) {
        let adiru = self.adiru;
        let has = |one, two, three| tick.has_failed(adiru.pick(one, two, three));
        self.has_fault = is_powered && has(Failure::ADR_1, Failure::ADR_2, Failure::ADR_3);
        self.is_switched_off =
            !tick.is_on(adiru.air_data_button()) || tick.is_at(adiru.mode_selector(), Off);
        self.is_valid = is_powered && !self.has_fault && !self.is_switched_off;

        let is_blocked =
            has(Failure::PITOT_1_BLOCKED, Failure::PITOT_2_BLOCKED, Failure::PITOT_3_BLOCKED);
        let share = match (is_blocked, tick.has_failed(Failure::PITOTS_ICED)) {
            (true, _) => self.blocked_share,
            (false, true) => ICED_SHARE * self.calibration,
            (false, false) => self.calibration,
        };
        self.speed_share = tick.lag(self.speed_share, share, &BLOCKING);
        self.pitot_airspeed_kt = inputs.airspeed_kt * self.speed_share;
        self.altitude_ft = inputs.altitude_ft;

        let is_frozen = has(Failure::AOA_1_FROZEN, Failure::AOA_2_FROZEN, Failure::AOA_3_FROZEN);
        self.angle_of_attack_deg = match (inputs.is_airborne, is_frozen) {
            (_, true) => FROZEN_ANGLE_DEG,
            (true, false) => ANGLE_OF_ATTACK_DEG.at(inputs.airspeed_kt),
            (false, false) => 0.0,
        };

        let is_heat_due = inputs.buses.has(adiru.main_bus())
            && (inputs.is_airborne
                || inputs.is_engine_running
                || tick.is_on(Control::PROBE_WINDOW_HEAT));
        let is_burnt_out = has(Failure::PITOT_1_HEAT, Failure::PITOT_2_HEAT, Failure::PITOT_3_HEAT);
        self.has_heater_fault = is_heat_due && is_burnt_out;
        self.is_pitot_heated = is_heat_due && !is_burnt_out;
    }

    /// Whether it sends data. The data may still be wrong.
    pub(crate) fn is_valid(&self) -> bool {
        self.is_valid
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.has_fault
    }

    pub(crate) fn is_switched_off(&self) -> bool {
        self.is_switched_off
    }

    pub(crate) fn airspeed_kt(&self) -> f64 {
        self.output(self.pitot_airspeed_kt)
    }

    pub(crate) fn altitude_ft(&self) -> f64 {
        self.output(self.altitude_ft)
    }

    pub(crate) fn angle_of_attack_deg(&self) -> f64 {
        self.output(self.angle_of_attack_deg)
    }

    pub(crate) fn is_pitot_heated(&self) -> bool {
        self.is_pitot_heated
    }

    pub(crate) fn has_heater_fault(&self) -> bool {
        self.has_heater_fault
    }

    /// The pitot's speed over what it would read if it were clear.
    pub(super) fn error_ratio(&self) -> f64 {
        self.speed_share / self.calibration
    }

    pub(super) fn pitot_airspeed_kt(&self) -> f64 {
        self.pitot_airspeed_kt
    }

    fn output(&self, value: f64) -> f64 {
        if self.is_valid { value } else { 0.0 }
    }
}
