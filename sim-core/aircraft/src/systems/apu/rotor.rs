//! The APU's rotor and exhaust.

use crate::catalog::Failure;
use crate::systems::parts::{Curve, Lag, Seed, Tick};

/// By seconds since the starter engaged. Samples of FlyByWire's fit to the APS 3200.
const START_N_PERCENT: Curve = Curve(&[
    (1.5, 0.0),
    (3.0, 7.0),
    (5.0, 16.0),
    (10.0, 26.0),
    (15.0, 34.0),
    (20.0, 42.0),
    (25.0, 53.0),
    (30.0, 64.0),
    (35.0, 74.0),
    (40.0, 84.0),
    (45.0, 97.5),
    (START_S, 100.0),
]);
/// By seconds since the starter engaged. Samples of FlyByWire's fit to the APS 3200.
const START_EGT_C: Curve = Curve(&[
    (3.0, -60.0),
    (5.0, 214.0),
    (10.0, 596.0),
    (15.0, 692.0),
    (20.0, 717.0),
    (25.0, 687.0),
    (30.0, 633.0),
    (35.0, 541.0),
    (40.0, 461.0),
    (45.0, 405.0),
    (START_S, 396.0),
]);
/// By seconds since the starter engaged. Samples of FlyByWire's fit to the APS 3200.
const STARTER_W: Curve = Curve(&[
    (0.0, 9900.0),
    (1.5, 8400.0),
    (3.0, 7400.0),
    (5.0, 6500.0),
    (10.0, 4900.0),
    (15.0, 3600.0),
    (20.0, 2600.0),
    (25.0, 1700.0),
]);
/// By seconds since the fuel was cut, as a share of the speed then. Samples of FlyByWire's fit to the APS 3200.
const RUN_DOWN_PERCENT: Curve = Curve(&[
    (0.0, 100.0),
    (0.2, 95.0),
    (1.0, 78.0),
    (2.0, 61.0),
    (3.0, 48.0),
    (5.0, 32.0),
    (10.0, 17.0),
    (15.0, 11.0),
    (20.0, 8.0),
    (30.0, 4.4),
    (40.0, 2.4),
    (RUN_DOWN_S, 0.0),
]);
const START_S: f64 = 46.4;
const RUN_DOWN_S: f64 = 49.0;
const EGT_PEAK_S: f64 = 20.0;
const STARTER_CUT_OUT_PERCENT: f64 = 55.0;
const EGT_SETTLING_C_PER_S: f64 = 1.0;
const EGT_LOADING_C_PER_S: f64 = 2.5;
const GENERATOR_EGT_C: f64 = 12.0;
const BLEED_EGT_C: f64 = 90.0;

/// A modelling choice.
const DRY_CRANK_PERCENT: f64 = 20.0;
/// A modelling choice.
const RUNAWAY_PERCENT_PER_S: f64 = 1.5;
/// A modelling choice.
const RUNAWAY_C_PER_S: f64 = 20.0;
/// The time constant of the exhaust's cooling while the rotor runs down, in which it loses about a third of its heat.
/// A modelling choice.
static RUN_DOWN_COOLING: Lag = Lag::of_seconds(110.0);
/// The time constant of the exhaust's cooling once the rotor has stopped. A modelling choice.
static SOAK_COOLING: Lag = Lag::of_seconds(400.0);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Stopped,
    Starting,
    Running,
    /// The fuel is cut. No new start is possible until the rotor has stopped.
    RunningDown {
        from_percent: f64,
    },
}

#[derive(Debug, Clone)]
pub(super) struct Rotor {
    pub stage: Stage,
    pub in_stage_s: f64,
    pub n_percent: f64,
    pub egt_c: f64,
    unloaded_egt_c: f64,
}

pub(super) struct RotorConditions {
    pub is_starter_turning: bool,
    pub is_alight: bool,
    pub has_electrical_load: bool,
    pub has_bleed_load: bool,
    pub ambient_c: f64,
}

impl Rotor {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            stage: Stage::Stopped,
            in_stage_s: 0.0,
            n_percent: 0.0,
            egt_c: 15.0,
            unloaded_egt_c: seed.draw("apu.unloaded_egt", 340.0, 350.0),
        }
    }

    pub(super) fn start(&mut self) {
        self.enter(Stage::Starting);
    }

    pub(super) fn cut_fuel(&mut self) {
        if self.has_fuel_on() {
            self.enter(Stage::RunningDown { from_percent: self.n_percent });
        }
    }

    pub(super) fn has_fuel_on(&self) -> bool {
        matches!(self.stage, Stage::Starting | Stage::Running)
    }

    /// The power that the starter draws, which is zero once it has cut out.
    pub(super) fn starter_demand_w(&self) -> f64 {
        let is_engaged = self.stage == Stage::Starting && self.n_percent < STARTER_CUT_OUT_PERCENT;
        if is_engaged { STARTER_W.at(self.in_stage_s) } else { 0.0 }
    }

    pub(super) fn update(&mut self, tick: &Tick, conditions: &RotorConditions) {
        self.in_stage_s += tick.dt_s;
        match self.stage {
            Stage::Stopped => {
                self.egt_c = tick.lag(self.egt_c, conditions.ambient_c, &SOAK_COOLING)
            }
            Stage::Starting => self.accelerate(conditions),
            Stage::Running => self.run(tick, conditions),
            Stage::RunningDown { from_percent } => {
                self.n_percent = from_percent * RUN_DOWN_PERCENT.at(self.in_stage_s) / 100.0;
                self.egt_c = tick.lag(self.egt_c, conditions.ambient_c, &RUN_DOWN_COOLING);
                if self.n_percent == 0.0 {
                    self.enter(Stage::Stopped);
                }
            }
        }
    }

    fn accelerate(&mut self, conditions: &RotorConditions) {
        if self.starter_demand_w() > 0.0 && !conditions.is_starter_turning {
            return;
        }
        self.n_percent = START_N_PERCENT.at(self.in_stage_s);
        if !conditions.is_alight {
            self.n_percent = self.n_percent.min(DRY_CRANK_PERCENT);
            return;
        }
        let egt_c = START_EGT_C.at(self.in_stage_s);
        // An exhaust that is still warm keeps its temperature until the start curve rises above it.
        self.egt_c = if self.in_stage_s < EGT_PEAK_S { self.egt_c.max(egt_c) } else { egt_c };
        if self.in_stage_s >= START_S {
            self.enter(Stage::Running);
        }
    }

    fn run(&mut self, tick: &Tick, conditions: &RotorConditions) {
        self.n_percent = if tick.has_failed(Failure::APU_OVERSPEED) {
            self.n_percent + RUNAWAY_PERCENT_PER_S * tick.dt_s
        } else {
            tick.ramp(self.n_percent, 100.0, RUNAWAY_PERCENT_PER_S)
        };
        let settled_c = self.unloaded_egt_c
            + GENERATOR_EGT_C * f64::from(conditions.has_electrical_load)
            + BLEED_EGT_C * f64::from(conditions.has_bleed_load);
        self.egt_c = if tick.has_failed(Failure::APU_OVERTEMPERATURE) {
            self.egt_c + RUNAWAY_C_PER_S * tick.dt_s
        } else {
            let rate =
                if settled_c > self.egt_c { EGT_LOADING_C_PER_S } else { EGT_SETTLING_C_PER_S };
            tick.ramp(self.egt_c, settled_c, rate)
        };
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.in_stage_s) = (stage, 0.0);
    }
}
