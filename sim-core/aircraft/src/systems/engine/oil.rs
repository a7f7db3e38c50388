//! An engine's oil: tank, pump, cooler, filter, and the gauge and switch that watch its pressure.

use super::Inputs;
use super::gas_generator::GasGenerator;
use crate::catalog::Failure;
use crate::catalog::markings::{OIL_ADVISORY_C, OIL_HOT_C, OIL_LOW_PSI, OIL_LOW_QT};
use crate::systems::parts::{Curve, Lag, Seed, Side, Tick, Timer};

/// Oil that stays above the advisory temperature for this long raises the caution.
const HOT_FOR_S: f64 = 900.0;

/// A modelling choice.
const FILL_QT: (f64, f64) = (16.5, 18.5);
/// A modelling choice.
const LEAK_QT_PER_S: f64 = 0.06;
/// A modelling choice.
const BURST_QT_PER_S: f64 = 1.0;
/// A modelling choice.
const PRESSURE_PSI_BY_N2: Curve = Curve(&[(0.0, 0.0), (20.0, 9.0), (59.5, 45.0), (100.0, 75.0)]);
/// The pump draws air as the tank runs dry. A modelling choice.
const DELIVERY_BY_QUANTITY: Curve = Curve(&[(0.0, 0.0), (2.0, 1.0)]);
/// A modelling choice.
const TEMPERATURE_C_BY_SPEED: Curve = Curve(&[(0.0, 70.0), (1.0, 105.0)]);
/// A modelling choice.
const BLOCKED_COOLER_EXTRA_C_BY_SPEED: Curve = Curve(&[(0.0, 30.0), (1.0, 90.0)]);
/// A modelling choice.
const FAILING_BEARING_EXTRA_C: f64 = 100.0;
/// A modelling choice.
static TEMPERATURE_LAG: Lag = Lag::of_seconds(45.0);
/// With the engine stopped, no oil passes through the cooler. A modelling choice.
static COOLING_AT_REST: Lag = Lag::of_seconds(1200.0);

#[derive(Debug, Clone)]
pub(crate) struct OilSystem {
    side: Side,
    warm: Timer,
    is_switch_stuck: bool,
    pub quantity_qt: f64,
    pub pressure_psi: f64,
    pub temperature_c: f64,
    pub is_filter_clogged: bool,
}

impl OilSystem {
    pub(super) fn new(side: Side, seed: Seed) -> Self {
        Self {
            side,
            warm: Timer::default(),
            is_switch_stuck: false,
            quantity_qt: seed.draw(side.pick("engine 1 oil", "engine 2 oil"), FILL_QT.0, FILL_QT.1),
            pressure_psi: 0.0,
            temperature_c: 15.0,
            is_filter_clogged: false,
        }
    }

    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        core: &GasGenerator,
        is_wrecked: bool,
    ) {
        let side = self.side;
        let has_failed = |left, right| tick.has_failed(side.pick(left, right));
        if is_wrecked {
            self.quantity_qt = tick.ramp(self.quantity_qt, 0.0, BURST_QT_PER_S);
        } else if core.is_at_speed && has_failed(Failure::ENG_1_OIL_LEAK, Failure::ENG_2_OIL_LEAK) {
            self.quantity_qt = tick.ramp(self.quantity_qt, 0.0, LEAK_QT_PER_S);
        }
        self.pressure_psi = if has_failed(Failure::ENG_1_OIL_PUMP, Failure::ENG_2_OIL_PUMP) {
            0.0
        } else {
            PRESSURE_PSI_BY_N2.at(core.n2_percent) * DELIVERY_BY_QUANTITY.at(self.quantity_qt)
        };
        self.is_switch_stuck = has_failed(Failure::ENG_1_OIL_SWITCH, Failure::ENG_2_OIL_SWITCH);
        self.is_filter_clogged =
            core.is_at_speed && has_failed(Failure::ENG_1_OIL_FILTER, Failure::ENG_2_OIL_FILTER);

        let mut settled_c = inputs.performance.ambient_c;
        if core.is_lit {
            settled_c = TEMPERATURE_C_BY_SPEED.at(core.rotor_speed);
            if has_failed(Failure::ENG_1_OIL_COOLER, Failure::ENG_2_OIL_COOLER) {
                settled_c += BLOCKED_COOLER_EXTRA_C_BY_SPEED.at(core.rotor_speed);
            }
            if has_failed(Failure::ENG_1_BEARING, Failure::ENG_2_BEARING) {
                settled_c += FAILING_BEARING_EXTRA_C;
            }
        }
        let lag = if core.is_lit { &TEMPERATURE_LAG } else { &COOLING_AT_REST };
        self.temperature_c = tick.lag(self.temperature_c, settled_c, lag);
        self.warm.update(tick, self.temperature_c > OIL_ADVISORY_C);
    }

    /// Whether the gauge shows low pressure.
    pub(super) fn is_pressure_low(&self) -> bool {
        self.pressure_psi < OIL_LOW_PSI
    }

    /// The warning comes from a switch of its own, so the gauge can confirm or deny it.
    pub(crate) fn is_low_pressure_switch_closed(&self) -> bool {
        self.is_pressure_low() || self.is_switch_stuck
    }

    pub(crate) fn is_quantity_low(&self) -> bool {
        self.quantity_qt < OIL_LOW_QT
    }

    pub(crate) fn is_warm(&self) -> bool {
        self.temperature_c > OIL_ADVISORY_C
    }

    pub(crate) fn is_hot(&self) -> bool {
        self.temperature_c > OIL_HOT_C || self.warm.has_reached(HOT_FOR_S)
    }
}
