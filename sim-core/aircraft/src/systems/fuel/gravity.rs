//! Gravity feed. Fuel gives up its dissolved air as the aircraft climbs, and until it has, suction fails at height.

use super::Inputs;
use crate::systems::parts::{Micros, Tick, Timer};

const HIGH_CEILING_FT: f64 = 30_000.0;
const LOW_CEILING_FT: f64 = 15_000.0;
const LOW_CEILING_ABOVE_FIELD_FT: f64 = 7000.0;
const DEAERATED_AFTER: Micros = Micros::from_seconds(1800.0);
/// A margin, so that an aircraft that levels off at the ceiling counts as below it.
const CEILING_TOLERANCE_FT: f64 = 300.0;
/// How long suction lasts above the ceiling. No source gives a figure.
const VAPOUR_LOCK_AFTER_S: f64 = 480.0;

/// How long the fuel has been at height, which decides how much dissolved air it has lost.
#[derive(Debug, Clone, Default)]
pub(crate) struct Aeration {
    pub above_fl300: Micros,
}

/// One engine's suction feed.
#[derive(Debug, Clone, Default)]
pub(crate) struct Suction {
    /// The highest altitude at which suction works. It is fixed when the pumps are lost, and is `None` while a pump
    /// feeds the line.
    ceiling_ft: Option<f64>,
    above_ceiling: Timer,
}

impl Aeration {
    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        if !inputs.is_airborne {
            self.above_fl300 = Micros::ZERO;
        } else if inputs.altitude_ft > HIGH_CEILING_FT {
            self.above_fl300 += tick.dt;
        }
    }

    fn ceiling_ft(&self, inputs: &Inputs) -> f64 {
        if self.above_fl300 >= DEAERATED_AFTER {
            inputs.altitude_ft.max(HIGH_CEILING_FT)
        } else if self.above_fl300 > Micros::ZERO {
            HIGH_CEILING_FT
        } else {
            LOW_CEILING_FT.max(inputs.field_elevation_ft + LOW_CEILING_ABOVE_FIELD_FT)
        }
    }
}

impl Suction {
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        is_unpumped: bool,
        aeration: &Aeration,
    ) {
        let kept_ft = self.ceiling_ft.filter(|_| inputs.is_airborne);
        self.ceiling_ft =
            is_unpumped.then(|| kept_ft.unwrap_or_else(|| aeration.ceiling_ft(inputs)));
        let is_above = |ceiling_ft| inputs.altitude_ft > ceiling_ft + CEILING_TOLERANCE_FT;
        self.above_ceiling.update(tick, self.ceiling_ft.is_some_and(is_above));
    }

    pub(crate) fn is_above_ceiling(&self) -> bool {
        self.above_ceiling.has_reached(0.0)
    }

    pub(super) fn is_vapour_locked(&self) -> bool {
        self.above_ceiling.has_reached(VAPOUR_LOCK_AFTER_S)
    }
}
