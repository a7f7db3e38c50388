//! The outflow valve, with its two automatic motors and its slow manual one.

use super::schedule::ValveOrder;
use super::{Controllers, Inputs};
use crate::catalog::Position::{Dn, Man, Up};
use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;
use crate::systems::parts::Tick;

#[derive(Debug, Clone, Copy)]
pub(super) struct OutflowValve {
    /// 0 is shut and 1 is open.
    opening: f64,
}

/// In full travels a second. From FlyByWire.
const AUTOMATIC_RATE: f64 = 1.0 / 4.0;
/// In full travels a second. From FlyByWire.
const MANUAL_RATE: f64 = 1.0 / 55.0;

/// Our estimate.
const DRIFT_RATE: f64 = 1.0 / 600.0;
/// Our estimate.
const CREEP_RATE: f64 = 1.0 / 3000.0;
/// Our estimate.
const TYPICAL_IN_FLIGHT: f64 = 0.14;

impl OutflowValve {
    pub(super) fn open() -> Self {
        Self { opening: 1.0 }
    }

    pub(super) fn regulating() -> Self {
        Self { opening: TYPICAL_IN_FLIGHT }
    }

    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        controllers: &Controllers,
        order: ValveOrder,
    ) {
        let rate = if tick.has_failed(Failure::OUTFLOW_VALVE_JAM) {
            0.0
        } else if tick.has_failed(Failure::OUTFLOW_VALVE_BROKEN_OPEN) {
            DRIFT_RATE
        } else if tick.is_at(Control::CABIN_PRESS_MODE, Man) {
            let direction = match tick.position(Control::CABIN_MAN_VS) {
                Some(Up) => 1.0,
                Some(Dn) => -1.0,
                _ => 0.0,
            };
            direction * MANUAL_RATE * f64::from(inputs.buses.has(Bus::DcBat))
        } else if controllers.in_command().is_none() {
            0.0
        } else if controllers.is_active_one_frozen() {
            CREEP_RATE
        } else if tick.has_failed(Failure::OUTFLOW_VALVE_RUNS_OPEN) {
            DRIFT_RATE
        } else if tick.has_failed(Failure::OUTFLOW_VALVE_RUNS_SHUT) {
            -MANUAL_RATE
        } else {
            match order {
                ValveOrder::MoveAt(rate) => rate.clamp(-AUTOMATIC_RATE, AUTOMATIC_RATE),
                ValveOrder::MoveTo(opening) => {
                    self.opening = tick.ramp(self.opening, opening, AUTOMATIC_RATE);
                    return;
                }
            }
        };
        self.opening = (self.opening + rate * tick.dt_s).clamp(0.0, 1.0);
    }

    pub(super) fn opening(self) -> f64 {
        self.opening
    }
}
