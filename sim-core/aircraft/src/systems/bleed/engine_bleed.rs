//! One engine's bleed: its regulating valve, its precooler and the protections that shut it.

use super::latch::Latch;
use crate::catalog::markings::BLEED_OVERPRESSURE_PSI;
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Curve, Lag, Seed, Settles, Side, Tick, Timer, Trip, Valve};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct EngineBleed {
    side: Side,
    regulated_psi: f64,
    valve: Valve,
    is_on_high_stage: bool,
    pressure_psi: f64,
    temperature_c: f64,
    passing_overheat: Trip,
    too_hot: [Timer; OVERHEAT_LIMITS.len()],
    too_high: Timer,
    overheat: Latch,
    overpressure: Latch,
    shut_against_order: Timer,
    open_against_order: Timer,
    has_leak: bool,
}

/// What one engine's bleed needs to know of its engine, and of the rest of the bleed system.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct BleedConditions {
    pub is_monitored: bool,
    pub has_leak: bool,
    pub is_on_apu_air: bool,
    pub load_packs: f64,
    /// The pressure at the engine's port, up to [`AMPLE_PSI`].
    pub port_psi: f64,
    pub needs_high_stage: bool,
    pub is_engine_running: bool,
    pub is_start_valve_open: bool,
}

/// Each is a temperature in °C, and the seconds above it after which the bleed trips. The A320ceo's limit, from
/// FlightGear.
const OVERHEAT_LIMITS: [(f64, f64); 3] = [(257.0, 55.0), (270.0, 15.0), (290.0, 5.0)];
/// The A320ceo's limit, from FlightGear.
const OVERPRESSURE_S: f64 = 15.0;
/// The A320ceo's limit, from FlightGear.
const MIN_OPENING_PSI: f64 = 8.0;
/// The A320ceo's limit, from FlightGear.
const LOW_TEMPERATURE_C: f64 = 150.0;

/// A published figure.
const REGULATED_PSI: (f64, f64) = (43.0, 46.0);
/// No regulator is set higher, so any more at the port makes no difference.
pub(super) const AMPLE_PSI: f64 = REGULATED_PSI.1;
/// A published figure.
const HIGH_STAGE_PSI: f64 = 36.0;
/// A published figure.
const REGULATED_C: f64 = 200.0;

/// Our estimate.
const VALVE_TRAVEL_S: f64 = 2.0;
/// Our estimate.
pub(super) const HIGH_STAGE_BELOW_N2_PERCENT: f64 = 78.0;
/// Our estimate.
const UNREGULATED_PSI: f64 = 68.0;
/// Our estimate.
const UNCOOLED_C: f64 = 320.0;
/// Our estimate.
const OVERCOOLED_C: f64 = 125.0;
/// A weak precooler's outlet, by load in packs. One pack on high flow stays well inside the limits. Our estimate.
const WEAK_PRECOOLER_C: Curve = Curve(&[(1.25, REGULATED_C), (1.6, 262.0), (2.4, 268.0)]);
/// Our estimate.
static WARMING: Lag = Lag::of_seconds(3.0);
/// Our estimate.
static COOLING: Lag = Lag::of_seconds(25.0);
/// Our estimate.
const STAGNANT_C: f64 = 40.0;
/// Our estimate.
const DISAGREEMENT_S: f64 = 8.0;

impl Settles for EngineBleed {
    type Inputs = BleedConditions;

    fn update(&mut self, tick: &Tick, conditions: &BleedConditions) {
        let is_on = tick.is_on(self.side.pick(Control::ENG_1_BLEED, Control::ENG_2_BLEED));
        self.has_leak = conditions.has_leak;
        self.drive_valve(tick, conditions, is_on);
        self.regulate_pressure(tick, conditions);
        self.cool(tick, conditions.load_packs, is_on);
        self.protect(tick, conditions.is_monitored && self.is_supplying(), is_on);
    }
}

impl EngineBleed {
    pub(super) fn new(side: Side, seed: Seed) -> Self {
        let name = side.pick("bleed.regulator.1", "bleed.regulator.2");
        Self {
            side,
            regulated_psi: seed.draw(name, REGULATED_PSI.0, REGULATED_PSI.1),
            valve: Valve::shut(VALVE_TRAVEL_S),
            is_on_high_stage: false,
            pressure_psi: 0.0,
            temperature_c: STAGNANT_C,
            passing_overheat: Trip::default(),
            too_hot: Default::default(),
            too_high: Timer::default(),
            overheat: Latch::default(),
            overpressure: Latch::default(),
            shut_against_order: Timer::default(),
            open_against_order: Timer::default(),
            has_leak: false,
        }
    }

    /// The valve is sprung shut and opened by the air itself, so it needs no bus.
    fn drive_valve(&mut self, tick: &Tick, conditions: &BleedConditions, is_on: bool) {
        let side = self.side;
        let may_open = is_on
            && conditions.port_psi >= MIN_OPENING_PSI
            && !(self.has_tripped() || self.has_leak || tick.is_fire_button_pushed(side));
        let must_give_way = conditions.is_on_apu_air || conditions.is_start_valve_open;
        let stays_open =
            self.has(tick, Failure::BLEED_1_AUTO_CLOSURE, Failure::BLEED_2_AUTO_CLOSURE);
        let stays_shut = self.has(tick, Failure::BLEED_1_VALVE_SHUT, Failure::BLEED_2_VALVE_SHUT);
        self.valve.drive(tick, may_open && (stays_open || !must_give_way) && !stays_shut);

        let is_due_open = may_open && !must_give_way && conditions.is_engine_running;
        let is_shut = self.valve.is_shut();
        self.shut_against_order.update(tick, conditions.is_monitored && is_due_open && is_shut);
        self.open_against_order.update(tick, conditions.is_monitored && must_give_way && !is_shut);
    }

    fn regulate_pressure(&mut self, tick: &Tick, conditions: &BleedConditions) {
        self.is_on_high_stage = self.is_supplying() && conditions.needs_high_stage;
        let setting_psi = if self.is_on_high_stage { HIGH_STAGE_PSI } else { self.regulated_psi };
        let is_unregulated =
            self.has(tick, Failure::BLEED_1_OVERPRESSURE, Failure::BLEED_2_OVERPRESSURE);
        let outlet_psi = if is_unregulated && conditions.is_engine_running {
            UNREGULATED_PSI
        } else {
            conditions.port_psi.clamp(0.0, setting_psi)
        };
        self.pressure_psi = outlet_psi * self.valve.position();
    }

    fn cool(&mut self, tick: &Tick, load_packs: f64, is_on: bool) {
        let is_fault_present =
            self.has(tick, Failure::BLEED_1_TRANSIENT, Failure::BLEED_2_TRANSIENT);
        let is_uncooled = self.passing_overheat.update(is_fault_present, !is_on)
            || self.has(tick, Failure::BLEED_1, Failure::BLEED_2);
        let (outlet_c, lag) = if !self.is_supplying() {
            (STAGNANT_C, &COOLING)
        } else if is_uncooled {
            (UNCOOLED_C, &WARMING)
        } else if self.has(tick, Failure::BLEED_1_WEAK, Failure::BLEED_2_WEAK) {
            (WEAK_PRECOOLER_C.at(load_packs), &WARMING)
        } else if self.has(tick, Failure::BLEED_1_OVERCOOLED, Failure::BLEED_2_OVERCOOLED) {
            (OVERCOOLED_C, &WARMING)
        } else {
            (REGULATED_C, &WARMING)
        };
        self.temperature_c = tick.lag(self.temperature_c, outlet_c, lag);
    }

    fn protect(&mut self, tick: &Tick, is_watched: bool, is_on: bool) {
        let mut is_too_hot = false;
        for (timer, (limit_c, seconds)) in self.too_hot.iter_mut().zip(OVERHEAT_LIMITS) {
            let is_over = is_watched && self.temperature_c > limit_c;
            is_too_hot |= timer.update(tick, is_over).has_reached(seconds);
        }
        self.too_high.update(tick, is_watched && self.pressure_psi > BLEED_OVERPRESSURE_PSI);
        self.overheat.update(is_too_hot, is_on, true);
        self.overpressure.update(self.too_high.has_reached(OVERPRESSURE_S), is_on, true);
    }

    fn has(&self, tick: &Tick, left: Failure, right: Failure) -> bool {
        tick.has_failed(self.side.pick(left, right))
    }

    pub(super) fn is_supplying(&self) -> bool {
        !self.valve.is_shut()
    }

    pub(crate) fn is_on_high_stage(&self) -> bool {
        self.is_on_high_stage
    }

    /// The pressure just downstream of the valve.
    pub(crate) fn pressure_psi(&self) -> f64 {
        self.pressure_psi
    }

    pub(crate) fn temperature_c(&self) -> f64 {
        self.temperature_c
    }

    pub(crate) fn has_overheated(&self) -> bool {
        self.overheat.is_set()
    }

    pub(crate) fn has_overpressure(&self) -> bool {
        self.overpressure.is_set()
    }

    pub(crate) fn has_tripped(&self) -> bool {
        self.has_overheated() || self.has_overpressure()
    }

    /// It has tripped at some time, whether or not a reset brought it back.
    pub(crate) fn has_ever_tripped(&self) -> bool {
        self.overheat.times_set() > 0 || self.overpressure.times_set() > 0
    }

    pub(crate) fn is_too_cold(&self) -> bool {
        self.is_supplying() && self.temperature_c < LOW_TEMPERATURE_C
    }

    pub(crate) fn fails_to_open(&self) -> bool {
        self.shut_against_order.has_reached(DISAGREEMENT_S)
    }

    pub(crate) fn fails_to_close(&self) -> bool {
        self.open_against_order.has_reached(DISAGREEMENT_S)
    }

    /// Whether the FAULT light is on, given that the pushbutton is ON.
    pub(crate) fn has_fault(&self) -> bool {
        self.has_tripped() || self.has_leak || self.fails_to_close()
    }
}
