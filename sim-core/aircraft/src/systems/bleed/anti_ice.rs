//! Wing and engine anti-ice valves.

use super::{Ducts, Inputs};
use crate::catalog::{Control, Failure};
use crate::systems::electrical::{Bus, PoweredBuses};
use crate::systems::parts::{Pair, Settles, Side, Tick, Timer, Valve};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct AntiIce {
    pub wings: Pair<AntiIceValve>,
    pub engines: Pair<AntiIceValve>,
    ground_test: Timer,
    lacks_wing_air: bool,
}

/// An anti-ice valve, with a monitor that compares its position with its command.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct AntiIceValve {
    valve: Valve,
    disagrees: Timer,
}

/// From FlightGear.
const WING_TRAVEL_S: f64 = 3.0;
/// From FlightGear.
const ENGINE_TRAVEL_S: f64 = 2.0;
/// From FlightGear.
const GROUND_TEST_S: f64 = 30.0;

/// Our estimate.
const MIN_DUCT_PSI: f64 = 10.0;
/// Our estimate.
const DISAGREEMENT_S: f64 = 8.0;
/// Our estimate.
const WING_LOAD_PACKS: f64 = 0.3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct AntiIceConditions {
    buses: PoweredBuses,
    is_airborne: bool,
    is_engine_running: Pair<bool>,
    has_air: Pair<bool>,
}

impl AntiIceConditions {
    pub(super) fn of(inputs: &Inputs, ducts: &Ducts) -> Self {
        let Inputs { buses, is_airborne, is_engine_running, .. } = *inputs;
        let has_air = Pair::from_fn(|side| ducts.pressure_psi(side) > MIN_DUCT_PSI);
        Self { buses, is_airborne, is_engine_running, has_air }
    }
}

impl Settles for AntiIce {
    type Inputs = AntiIceConditions;

    fn update(&mut self, tick: &Tick, conditions: &AntiIceConditions) {
        self.update_wings(tick, conditions);
        for side in Side::BOTH {
            self.update_engine(tick, conditions, side);
        }
    }
}

impl AntiIce {
    pub(super) fn new() -> Self {
        let shut =
            |travel_s| AntiIceValve { valve: Valve::shut(travel_s), disagrees: Timer::default() };
        Self {
            wings: Pair([shut(WING_TRAVEL_S); 2]),
            engines: Pair([shut(ENGINE_TRAVEL_S); 2]),
            ground_test: Timer::default(),
            lacks_wing_air: false,
        }
    }

    /// These valves close without power or air.
    fn update_wings(&mut self, tick: &Tick, conditions: &AntiIceConditions) {
        let is_selected =
            tick.is_on(Control::WING_ANTI_ICE) && conditions.buses.has(Bus::DcEssShed);
        self.ground_test.update(tick, is_selected && !conditions.is_airborne);
        let is_ordered = is_selected && !self.ground_test.has_reached(GROUND_TEST_S);
        let has_air = conditions.has_air;
        self.lacks_wing_air = is_ordered && !has_air.both();

        for side in Side::BOTH {
            let (stays_shut, stays_open) = side.pick(
                (Failure::LEFT_WING_ANTI_ICE_SHUT, Failure::LEFT_WING_ANTI_ICE_OPEN),
                (Failure::RIGHT_WING_ANTI_ICE_SHUT, Failure::RIGHT_WING_ANTI_ICE_OPEN),
            );
            let opens = (is_ordered || tick.has_failed(stays_open)) && !tick.has_failed(stays_shut);
            self.wings[side].valve.drive(tick, opens && has_air[side]);
            self.wings[side].compare(tick, has_air[side], is_ordered);
        }
    }

    /// These valves have their own tapping on the engine, and open without power.
    fn update_engine(&mut self, tick: &Tick, conditions: &AntiIceConditions, side: Side) {
        let is_on = tick.is_on(side.pick(Control::ENG_1_ANTI_ICE, Control::ENG_2_ANTI_ICE));
        let is_powered = conditions.buses.has(side.pick(Bus::Dc1, Bus::Dc2));
        let is_running = conditions.is_engine_running[side];
        let jam = side.pick(Failure::ENGINE_1_ANTI_ICE_JAM, Failure::ENGINE_2_ANTI_ICE_JAM);
        if !tick.has_failed(jam) {
            self.engines[side].valve.drive(tick, is_running && (is_on || !is_powered));
        }
        self.engines[side].compare(tick, is_running && is_powered, is_on);
    }

    pub(super) fn load_packs(&self, side: Side) -> f64 {
        WING_LOAD_PACKS * self.wings[side].valve.position()
    }

    pub(crate) fn has_wing_fault(&self) -> bool {
        self.lacks_wing_air || self.wings.0.iter().any(|wing| wing.has_fault())
    }
}

impl AntiIceValve {
    fn compare(&mut self, tick: &Tick, is_watched: bool, is_due_open: bool) {
        self.disagrees.update(tick, is_watched && self.valve.position() != f64::from(is_due_open));
    }

    pub(crate) fn is_open(self) -> bool {
        !self.valve.is_shut()
    }

    pub(crate) fn has_fault(self) -> bool {
        self.disagrees.has_reached(DISAGREEMENT_S)
    }

    pub(crate) fn fails_to_open(self) -> bool {
        self.has_fault() && !self.is_open()
    }

    pub(crate) fn fails_to_close(self) -> bool {
        self.has_fault() && self.is_open()
    }
}
