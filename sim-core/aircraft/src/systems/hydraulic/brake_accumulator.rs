//! The accumulator that yellow charges, and from which alternate and parking brakes draw.

use super::circuit::Pipework;
use crate::catalog::Failure;
use crate::systems::brakes::BrakeDraw;
use crate::systems::parts::Tick;

#[derive(Debug, Clone)]
pub(super) struct BrakeAccumulator {
    fluid_gal: f64,
    precharge_psi: f64,
}

/// From FlyByWire.
const VOLUME_GAL: f64 = 1.0;
/// From FlyByWire.
const PRECHARGE_PSI: f64 = 1000.0;
/// The fluid in a parked aircraft's accumulator. It gives about 2,850 psi, as after a short stop.
const PARKED_GAL: f64 = 0.65;
/// At this rate the accumulator holds the parking brake for 12 hours.
const SEEPAGE_GAL_S: f64 = PARKED_GAL / (12.0 * 3600.0);
/// Our estimate.
const CHARGING_GAL_S: f64 = 0.1;
/// Our estimate.
const GAS_LEAK_PSI_S: f64 = 30.0;
/// Our estimate.
const MIN_PRECHARGE_PSI: f64 = 20.0;
/// Our estimate.
const LINE_LEAK_GAL_S_PER_PSI: f64 = 0.05 / 1000.0;
/// With less fluid than this, the pressure falls from the precharge towards zero.
const NEARLY_EMPTY_GAL: f64 = 0.02;

/// What a holed brake line loses in a tick.
pub(super) fn leak_gal(tick: &Tick, line_psi: f64) -> f64 {
    LINE_LEAK_GAL_S_PER_PSI * line_psi * tick.dt_s
}

impl BrakeAccumulator {
    pub(super) fn charged() -> Self {
        Self { fluid_gal: PARKED_GAL, precharge_psi: PRECHARGE_PSI }
    }

    pub(super) fn update(&mut self, tick: &Tick, draw: BrakeDraw, yellow: &mut Pipework) {
        if tick.has_failed(Failure::BRAKES_ACCUMULATOR_GAS_LEAK) {
            self.precharge_psi = tick.ramp(self.precharge_psi, MIN_PRECHARGE_PSI, GAS_LEAK_PSI_S);
        }
        let seepage_gal = SEEPAGE_GAL_S * tick.dt_s * f64::from(draw.alternate_psi > 0.0);
        self.return_to(yellow, draw.alternate_gal + seepage_gal);
        if tick.has_failed(Failure::BRAKES_LEAK_YELLOW) {
            let leaked_gal = self.return_to(yellow, leak_gal(tick, draw.alternate_psi));
            yellow.reservoir.spill(leaked_gal);
        }
        if yellow.is_pressurized() {
            let full_gal = VOLUME_GAL * (1.0 - self.precharge_psi / yellow.pressure_psi());
            let room_gal = (full_gal - self.fluid_gal).clamp(0.0, CHARGING_GAL_S * tick.dt_s);
            self.fluid_gal += yellow.reservoir.draw(room_gal);
        }
    }

    fn return_to(&mut self, yellow: &mut Pipework, wanted_gal: f64) -> f64 {
        let moved_gal = wanted_gal.min(self.fluid_gal);
        self.fluid_gal += yellow.reservoir.draw(-moved_gal);
        moved_gal
    }

    pub(super) fn pressure_psi(&self) -> f64 {
        let gas_psi = self.precharge_psi * VOLUME_GAL / (VOLUME_GAL - self.fluid_gal);
        gas_psi * (self.fluid_gal / NEARLY_EMPTY_GAL).min(1.0)
    }

    pub(super) fn fluid_gal(&self) -> f64 {
        self.fluid_gal
    }
}
