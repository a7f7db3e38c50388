//! Compressor stall: when the airflow breaks down, and what that does to the engine.

use super::Inputs;
use super::gas_generator::GasGenerator;
use crate::catalog::Failure;
use crate::systems::parts::{Curve, Hysteresis, Side, Tick, Timer, Trip};

/// An eroded compressor recovers below the first power and stalls from the second, at about 14° and 16° of lever. A
/// modelling choice.
const ERODED_STALL_POWER: (f64, f64) = (0.45, 0.5);
/// The same two powers with contaminated fuel, at about 11° and 13° of lever. A modelling choice.
const CONTAMINATED_STALL_POWER: (f64, f64) = (0.36, 0.4);
/// A passing stall clears once the engine is this close to idle. A modelling choice.
const RECOVERY_POWER: f64 = 0.1;
/// A modelling choice.
const STALLED_THRUST_SHARE: f64 = 0.5;
/// A modelling choice.
const STALLED_EXTRA_EGT_C: f64 = 110.0;
/// The period is no whole number of seconds, so that readings taken at round intervals differ. A modelling choice.
const SURGE_PERIOD_S: f64 = 3.7;
/// A modelling choice.
const FAN_SHARE_THROUGH_SURGE: Curve = Curve(&[(0.0, 0.65), (SURGE_PERIOD_S, 0.95)]);

#[derive(Debug, Clone)]
pub(crate) struct Compressor {
    side: Side,
    passing_stall: Trip,
    beyond_eroded_margin: Hysteresis,
    beyond_contaminated_margin: Hysteresis,
    stalled: Timer,
}

impl Compressor {
    pub(super) fn new(side: Side) -> Self {
        Self {
            side,
            passing_stall: Trip::default(),
            beyond_eroded_margin: Hysteresis::default(),
            beyond_contaminated_margin: Hysteresis::default(),
            stalled: Timer::default(),
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, core: &GasGenerator) {
        let side = self.side;
        let has_failed = |left, right| tick.has_failed(side.pick(left, right));
        let is_beyond = |margin: &mut Hysteresis, (recovers, stalls): (f64, f64)| {
            margin.update(core.power, recovers, stalls)
        };
        let is_fault_present =
            has_failed(Failure::ENG_1_PASSING_STALL, Failure::ENG_2_PASSING_STALL);
        let causes = [
            has_failed(Failure::ENG_1_STALL, Failure::ENG_2_STALL),
            self.passing_stall.update(is_fault_present, core.power < RECOVERY_POWER),
            is_beyond(&mut self.beyond_eroded_margin, ERODED_STALL_POWER)
                && has_failed(Failure::ENG_1_STALL_AT_POWER, Failure::ENG_2_STALL_AT_POWER),
            is_beyond(&mut self.beyond_contaminated_margin, CONTAMINATED_STALL_POWER)
                && inputs.is_fuel_contaminated,
        ];
        self.stalled.update(tick, core.is_lit && core.is_at_speed && causes.contains(&true));
    }

    pub(crate) fn is_stalled(&self) -> bool {
        self.stalled.has_reached(0.0)
    }

    pub(super) fn thrust_share(&self) -> f64 {
        if self.is_stalled() { STALLED_THRUST_SHARE } else { 1.0 }
    }

    pub(super) fn extra_egt_c(&self) -> f64 {
        if self.is_stalled() { STALLED_EXTRA_EGT_C } else { 0.0 }
    }

    /// The share of its normal speed that the fan reaches. It drops at each surge, and recovers until the next.
    pub(super) fn fan_speed_share(&self) -> f64 {
        if self.is_stalled() {
            FAN_SHARE_THROUGH_SURGE.at(libm::fmod(self.stalled.seconds(), SURGE_PERIOD_S))
        } else {
            1.0
        }
    }
}
