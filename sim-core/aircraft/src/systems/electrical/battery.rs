//! A 23 Ah nickel-cadmium battery.

use crate::catalog::Failure;
use crate::systems::parts::{Curve, Side, Tick, Timer};

pub(super) const DC_BUS_V: f64 = 28.0;
const CAPACITY_AH: f64 = 23.0;
/// Volts at rest by ampere-hours left: samples of FlyByWire's fit.
const RESTING_V: Curve = Curve(&[
    (0.0, 0.0),
    (1.0, 12.0),
    (2.0, 19.9),
    (2.67, 23.0),
    (3.5, 24.3),
    (22.4, 27.0),
    (CAPACITY_AH, DC_BUS_V),
]);
/// The lowest voltage on which the inverter, or anything else, runs.
const USABLE_V: f64 = 16.0;
const CHARGING_OHM: f64 = 0.15;
const MAX_CHARGE_A: f64 = 10.0;
/// With this resistance, an APU start lowers the battery's voltage by about 3 V. A modelling choice.
const DISCHARGING_OHM: f64 = 0.015;
/// A modelling choice.
const SHORTED_CELL_V: f64 = 2.6;
/// At this rate, a shorted cell trips the charge limiter in seconds. A modelling choice.
const RUNAWAY_A_PER_S: f64 = 12.0;

#[derive(Debug, Clone)]
pub(crate) struct Battery {
    side: Side,
    charge_ah: f64,
    resting_v: f64,
    /// The current is negative while the battery discharges.
    current_a: f64,
    running_away: Timer,
}

impl Battery {
    pub(super) fn full(side: Side) -> Self {
        Self {
            side,
            charge_ah: CAPACITY_AH,
            resting_v: DC_BUS_V,
            current_a: 0.0,
            running_away: Timer::default(),
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, is_on_charge: bool, load_w: f64) {
        let has_shorted_cell =
            tick.has_failed(self.side.pick(Failure::BATTERY_1, Failure::BATTERY_2));
        let runaway_a = RUNAWAY_A_PER_S
            * self.running_away.update(tick, has_shorted_cell && is_on_charge).seconds();
        let stored_a = if is_on_charge {
            ((DC_BUS_V - self.resting_v) / CHARGING_OHM).min(MAX_CHARGE_A)
        } else {
            0.0 - load_w / self.resting_v.max(USABLE_V)
        };
        self.current_a = stored_a + runaway_a;
        self.charge_ah = (self.charge_ah + stored_a * tick.dt_s / 3600.0).clamp(0.0, CAPACITY_AH);
        self.resting_v =
            (RESTING_V.at(self.charge_ah) - SHORTED_CELL_V * f64::from(has_shorted_cell)).max(0.0);
    }

    pub(super) fn has_charge(&self) -> bool {
        self.resting_v >= USABLE_V
    }

    pub(super) fn resting_v(&self) -> f64 {
        self.resting_v
    }

    pub(crate) fn potential_v(&self) -> f64 {
        if self.current_a > 0.0 {
            (self.resting_v + self.current_a * CHARGING_OHM).min(DC_BUS_V)
        } else {
            (self.resting_v + self.current_a * DISCHARGING_OHM).max(0.0)
        }
    }

    pub(crate) fn current_a(&self) -> f64 {
        self.current_a
    }

    pub(crate) fn charge_ah(&self) -> f64 {
        self.charge_ah
    }

    #[cfg(test)]
    pub(super) fn flatten(&mut self) {
        (self.charge_ah, self.resting_v) = (0.0, 0.0);
    }
}
