//! The flame and the two rotors: speeds, exhaust temperature and fuel flow.

use super::Inputs;
use super::performance::{Performance, rotor_speed_at};
use crate::catalog::Failure;
use crate::systems::parts::{Curve, Lag, Seed, Side, Tick, Timer, Trip};

/// The core counts as up to speed from the first figure until it falls below the second.
const AT_SPEED_N2_PERCENT: (f64, f64) = (58.0, 57.0);

/// A core still turning this fast relights at any altitude.
pub(super) const QUICK_RELIGHT_N2_PERCENT: f64 = 50.0;
/// The top of the relight envelope, which is FL270, with some margin.
pub(crate) const RELIGHT_CEILING_FT: f64 = 27_500.0;
const MIN_LIGHT_UP_N2_PERCENT: f64 = 12.0;
const LIGHT_UP_DELAY_S: f64 = 2.0;

const CRANK_N2_BY_STARTER_PSI: Curve = Curve(&[(5.0, 0.0), (18.0, 24.0), (35.0, 30.0)]);
static CRANK_LAG: Lag = Lag::of_seconds(10.0);
/// Below this a lit core cannot accelerate without the starter or the airflow.
const SELF_SUSTAINING_N2_PERCENT: f64 = 42.0;
const HUNG_N2_PERCENT: f64 = 38.0;
const START_PERCENT_PER_S: f64 = 1.1;
const START_EGT_RISE_BY_N2: Curve = Curve(&[(15.0, 250.0), (45.0, 520.0), (58.0, 400.0)]);
const HOT_START_EXTRA_C: f64 = 450.0;
/// The fan's speed as a share of its idle speed, while the core is below idle.
const FAN_SHARE_BY_N2: Curve = Curve(&[(10.0, 0.0), (30.0, 0.2), (58.0, 1.0)]);

/// The time constant of a core that is running down. The lags below 55 % are FlyByWire's. Above that, a core slows
/// much faster.
const RUN_DOWN_LAG_S_BY_N2: Curve = Curve(&[(25.0, 19.0), (30.0, 12.0), (50.0, 12.0), (56.0, 5.0)]);
static FAN_RUN_DOWN_LAG: Lag = Lag::of_seconds(6.0);
static COOLING_LAG: Lag = Lag::of_seconds(39.0);
static SEIZURE_LAG: Lag = Lag::of_seconds(3.0);
static POWER_LAG: Lag = Lag::of_seconds(1.5);
static ROTOR_LAG: Lag = Lag::of_seconds(0.8);
static EGT_LAG: Lag = Lag::of_seconds(3.0);

/// The most by which the seed moves an engine's EGT from the nominal one.
const EGT_SCATTER_C: f64 = 10.0;
/// What a worn turbine adds to the EGT at take-off speed.
const WORN_TURBINE_EXTRA_C: f64 = 200.0;
/// What stator vanes that are off schedule add to N2 at take-off speed.
const STATOR_VANES_EXTRA_N2_PERCENT: f64 = 17.0;

#[derive(Debug, Clone)]
pub(crate) struct GasGenerator {
    side: Side,
    egt_offset_c: f64,
    passing_flameout: Trip,
    igniting: Timer,
    pub is_lit: bool,
    pub is_at_speed: bool,
    /// From 0 at idle to 1 at take-off thrust.
    pub(super) power: f64,
    /// From 0 at idle to 1 at take-off speed.
    pub(super) rotor_speed: f64,
    pub n1_percent: f64,
    pub n2_percent: f64,
    pub egt_c: f64,
    pub fuel_flow_kg_h: f64,
}

/// What reaches the core this tick.
pub(super) struct CoreSupplies {
    pub has_fuel: bool,
    pub has_spark: bool,
    pub starter_psi: f64,
    pub power_target: f64,
    pub is_master_off: bool,
}

/// What damage and a stall do to the core this tick.
pub(super) struct Health {
    pub is_wrecked: bool,
    /// The share of its normal speed that the fan reaches.
    pub fan_speed_share: f64,
    pub extra_egt_c: f64,
}

impl GasGenerator {
    pub(super) fn new(side: Side, seed: Seed) -> Self {
        let name = side.pick("engine 1 egt", "engine 2 egt");
        Self {
            side,
            egt_offset_c: seed.draw(name, -EGT_SCATTER_C, EGT_SCATTER_C),
            passing_flameout: Trip::default(),
            igniting: Timer::default(),
            is_lit: false,
            is_at_speed: false,
            power: 0.0,
            rotor_speed: 0.0,
            n1_percent: 0.0,
            n2_percent: 0.0,
            egt_c: 15.0,
            fuel_flow_kg_h: 0.0,
        }
    }

    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        supplies: &CoreSupplies,
        health: &Health,
    ) {
        self.update_flame(tick, inputs, supplies, health);
        let is_governed = self.is_lit && self.is_at_speed;
        let power_target = if is_governed { supplies.power_target } else { 0.0 };
        self.power = tick.lag(self.power, power_target, &POWER_LAG);
        self.rotor_speed = rotor_speed_at(self.power);

        let performance = &inputs.performance;
        let driven_n2_percent =
            CRANK_N2_BY_STARTER_PSI.at(supplies.starter_psi).max(performance.windmill_n2_percent);
        if is_governed {
            self.run(tick, performance, health);
        } else if self.is_lit {
            self.accelerate_to_idle(tick, performance, driven_n2_percent);
        } else {
            self.coast(tick, performance, driven_n2_percent, health.is_wrecked);
        }
        self.is_at_speed = if self.is_at_speed {
            self.n2_percent >= AT_SPEED_N2_PERCENT.1
        } else {
            self.is_lit && self.n2_percent >= AT_SPEED_N2_PERCENT.0
        };
    }

    fn update_flame(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        supplies: &CoreSupplies,
        health: &Health,
    ) {
        let is_fault_present =
            self.has_failed(tick, Failure::ENG_1_PASSING_FLAMEOUT, Failure::ENG_2_PASSING_FLAMEOUT);
        let is_blown_out = self.passing_flameout.update(is_fault_present, supplies.is_master_off)
            || self.has_failed(tick, Failure::ENG_1_FLAMEOUT, Failure::ENG_2_FLAMEOUT);
        let can_burn = supplies.has_fuel && !is_blown_out && !health.is_wrecked;
        let is_in_envelope = self.n2_percent > QUICK_RELIGHT_N2_PERCENT
            || (self.n2_percent >= MIN_LIGHT_UP_N2_PERCENT
                && inputs.altitude_ft <= RELIGHT_CEILING_FT);
        let can_light =
            can_burn && supplies.has_spark && is_in_envelope && !inputs.is_fuel_contaminated;
        let lights_up = self.igniting.update(tick, can_light).has_reached(LIGHT_UP_DELAY_S);
        self.is_lit = can_burn && (self.is_lit || lights_up);
    }

    fn run(&mut self, tick: &Tick, performance: &Performance, health: &Health) {
        let speed = self.rotor_speed;
        let n1_percent = performance.n1_percent(speed) * health.fan_speed_share;
        let mut n2_percent = performance.n2_percent(speed);
        let mut egt_c =
            performance.egt_c(self.power, speed) + self.egt_offset_c + health.extra_egt_c;
        if self.has_failed(tick, Failure::ENG_1_STATOR_VANES, Failure::ENG_2_STATOR_VANES) {
            n2_percent += STATOR_VANES_EXTRA_N2_PERCENT * speed;
        }
        if self.has_failed(tick, Failure::ENG_1_TURBINE, Failure::ENG_2_TURBINE) {
            egt_c += WORN_TURBINE_EXTRA_C * speed;
        }
        self.n1_percent = tick.lag(self.n1_percent, n1_percent, &ROTOR_LAG);
        self.n2_percent = tick.lag(self.n2_percent, n2_percent, &ROTOR_LAG);
        self.egt_c = tick.lag(self.egt_c, egt_c, &EGT_LAG);
        self.fuel_flow_kg_h = performance.fuel_flow_kg_h(self.power);
    }

    fn accelerate_to_idle(&mut self, tick: &Tick, performance: &Performance, driven_percent: f64) {
        let is_helped = driven_percent >= MIN_LIGHT_UP_N2_PERCENT;
        let reach_percent =
            if self.has_failed(tick, Failure::ENG_1_HUNG_START, Failure::ENG_2_HUNG_START) {
                HUNG_N2_PERCENT
            } else if is_helped || self.n2_percent >= SELF_SUSTAINING_N2_PERCENT {
                performance.idle_n2_percent
            } else {
                self.n2_percent
            };
        self.n2_percent = tick.ramp(self.n2_percent, reach_percent, START_PERCENT_PER_S);
        self.turn_fan(tick, performance, &ROTOR_LAG);

        let mut egt_c = performance.ambient_c + START_EGT_RISE_BY_N2.at(self.n2_percent);
        if self.has_failed(tick, Failure::ENG_1_HOT_START, Failure::ENG_2_HOT_START) {
            egt_c += HOT_START_EXTRA_C;
        }
        self.egt_c = tick.lag(self.egt_c, egt_c, &EGT_LAG);
        self.fuel_flow_kg_h =
            performance.idle_flow_kg_h * self.n2_percent / performance.idle_n2_percent;
    }

    fn coast(
        &mut self,
        tick: &Tick,
        performance: &Performance,
        driven_percent: f64,
        is_seized: bool,
    ) {
        self.n2_percent = if is_seized {
            tick.lag(self.n2_percent, 0.0, &SEIZURE_LAG)
        } else if driven_percent > self.n2_percent {
            tick.lag(self.n2_percent, driven_percent, &CRANK_LAG)
        } else {
            tick.lag(
                self.n2_percent,
                driven_percent,
                &Lag::of_seconds(RUN_DOWN_LAG_S_BY_N2.at(self.n2_percent)),
            )
        };
        self.turn_fan(tick, performance, &FAN_RUN_DOWN_LAG);
        self.egt_c = tick.lag(self.egt_c, performance.ambient_c, &COOLING_LAG);
        self.fuel_flow_kg_h = 0.0;
    }

    fn turn_fan(&mut self, tick: &Tick, performance: &Performance, lag: &Lag) {
        let by_core = performance.idle_n1_percent * FAN_SHARE_BY_N2.at(self.n2_percent);
        self.n1_percent =
            tick.lag(self.n1_percent, by_core.max(performance.windmill_n1_percent), lag);
    }

    fn has_failed(&self, tick: &Tick, left: Failure, right: Failure) -> bool {
        tick.has_failed(self.side.pick(left, right))
    }
}
