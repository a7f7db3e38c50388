//! What abuse does to an engine: vibration first, and in the end a seized core.

use super::Inputs;
use super::compressor::Compressor;
use super::gas_generator::GasGenerator;
use super::oil::OilSystem;
use crate::catalog::Failure;
use crate::catalog::markings::{
    HIGH_N1_VIBRATION, HIGH_N2_VIBRATION, N1_LIMIT_PERCENT, N2_LIMIT_PERCENT,
};
use crate::systems::parts::{Curve, Side, Tick};

/// Past this the turbine is taking damage.
const DAMAGING_EGT_C: f64 = 970.0;

/// How long a sound engine survives this at idle. A modelling choice.
const WITHOUT_OIL_S: f64 = 420.0;
/// How long a sound engine survives this at idle. A modelling choice.
const STALLED_S: f64 = 720.0;
/// How long a sound engine survives this at idle. A modelling choice.
const OVER_LIMIT_S: f64 = 480.0;
/// How long a sound engine survives this at idle. A modelling choice.
const ON_FIRE_S: f64 = 300.0;
/// How long a sound engine survives this at idle. A modelling choice.
const HOT_OIL_S: f64 = 1500.0;
/// How long a sound engine survives this at idle. A modelling choice.
const SHAKING_S: f64 = 1500.0;
/// Damage comes this many times faster as the rotors speed up. A modelling choice.
const SEVERITY_BY_SPEED: Curve = Curve(&[(0.0, 1.0), (1.0, 3.0)]);

const VIBRATION_BY_N2: Curve = Curve(&[(0.0, 0.0), (59.5, 0.3), (100.0, 0.8)]);
const DAMAGED_FAN_VIBRATION_BY_N1: Curve = Curve(&[(0.0, 0.0), (40.0, 2.0), (100.0, 9.0)]);
const WRECKED_VIBRATION_BY_N1: Curve = Curve(&[(0.0, 0.0), (15.0, 5.0), (60.0, 9.0)]);
const BEARING_VIBRATION: f64 = 2.5;
const STALL_VIBRATION: f64 = 1.5;
const WORN_OUT_VIBRATION: f64 = 3.0;

#[derive(Debug, Clone)]
pub(crate) struct Wear {
    side: Side,
    /// From 0, sound, to 1, where the core seizes. Nothing mends it.
    pub damage: f64,
    pub is_wrecked: bool,
    pub n1_vibration: f64,
    pub n2_vibration: f64,
}

impl Wear {
    pub(super) fn new(side: Side) -> Self {
        Self { side, damage: 0.0, is_wrecked: false, n1_vibration: 0.0, n2_vibration: 0.0 }
    }

    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        core: &GasGenerator,
        compressor: &Compressor,
        oil: &OilSystem,
    ) {
        let side = self.side;
        let has_failed = |left, right| tick.has_failed(side.pick(left, right));
        if core.is_lit && core.is_at_speed {
            let is_over_limit = core.egt_c > DAMAGING_EGT_C
                || core.n1_percent > N1_LIMIT_PERCENT
                || core.n2_percent > N2_LIMIT_PERCENT;
            let is_shaking = self.is_vibration_high();
            let mut wear_out = |is_abused: bool, life_s: f64| {
                if is_abused {
                    let per_s = SEVERITY_BY_SPEED.at(core.rotor_speed) / life_s;
                    self.damage = tick.ramp(self.damage, 1.0, per_s);
                }
            };
            wear_out(oil.is_pressure_low(), WITHOUT_OIL_S);
            wear_out(compressor.is_stalled(), STALLED_S);
            wear_out(is_over_limit, OVER_LIMIT_S);
            wear_out(inputs.is_on_fire[side], ON_FIRE_S);
            wear_out(oil.is_hot(), HOT_OIL_S);
            wear_out(is_shaking, SHAKING_S);
        }
        self.is_wrecked =
            self.damage >= 1.0 || has_failed(Failure::ENG_1_DAMAGE, Failure::ENG_2_DAMAGE);

        let smooth = VIBRATION_BY_N2.at(core.n2_percent);
        self.n1_vibration = if self.is_wrecked {
            WRECKED_VIBRATION_BY_N1.at(core.n1_percent)
        } else if has_failed(Failure::ENG_1_FAN, Failure::ENG_2_FAN) {
            DAMAGED_FAN_VIBRATION_BY_N1.at(core.n1_percent)
        } else {
            smooth
        };
        let has_bad_bearing = has_failed(Failure::ENG_1_BEARING, Failure::ENG_2_BEARING);
        let roughness = WORN_OUT_VIBRATION * self.damage
            + BEARING_VIBRATION * f64::from(has_bad_bearing)
            + STALL_VIBRATION * f64::from(compressor.is_stalled());
        self.n2_vibration = smooth + roughness * core.n2_percent / 100.0;
    }

    pub(crate) fn is_vibration_high(&self) -> bool {
        self.n1_vibration >= HIGH_N1_VIBRATION || self.n2_vibration >= HIGH_N2_VIBRATION
    }
}
