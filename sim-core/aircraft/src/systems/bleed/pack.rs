//! One air conditioning pack: its flow control valve, its compressor and its overheat protection.

use super::latch::Latch;
use super::{Ducts, Inputs};
use crate::catalog::Position::{Hi, IgnStart, Lo};
use crate::catalog::{Control, Failure};
use crate::systems::apu;
use crate::systems::electrical::{Bus, PoweredBuses};
use crate::systems::parts::{Curve, Lag, Settles, Side, Tick, Timer, Trip, Valve};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Pack {
    side: Side,
    valve: Valve,
    is_regulated: bool,
    flow_ratio: f64,
    compressor_c: f64,
    outlet_c: f64,
    start_selected: Timer,
    start_pause_left_s: f64,
    passing_overheat: Trip,
    overheat: Latch,
    shut_against_order: Timer,
    valve_fault: Latch,
}

/// One pack's normal flow, by cabin altitude in feet. From FlyByWire.
pub(super) const NORMAL_FLOW_KG_S: Curve = Curve(&[(0.0, 0.57), (8000.0, 0.71)]);
/// As a share of normal flow. From FlyByWire.
const LOW_FLOW: f64 = 0.8;
/// As a share of normal flow. From FlyByWire.
const HIGH_FLOW: f64 = 1.2;

/// From FlightGear.
const MIN_DUCT_PSI: f64 = 13.8;
/// From FlightGear.
const OVERHEAT_C: f64 = 260.0;

/// How much air the APU can supply, in packs at normal flow: two packs on high flow up to 15,000 ft, and one up to
/// its limit. A published figure.
const APU_CAPACITY_PACKS: Curve =
    Curve(&[(15_000.0, 2.0 * HIGH_FLOW), (apu::BLEED_LIMIT_FT, HIGH_FLOW)]);
/// A published figure.
const START_PAUSE_S: f64 = 30.0;

/// Our estimate.
const VALVE_TRAVEL_S: f64 = 3.0;
/// Our estimate.
const DISAGREEMENT_S: f64 = 5.0;
/// Our estimate.
const COMPRESSOR_C_PER_FLOW: f64 = 110.0;
/// Our estimate.
const OVERHEATING_C: f64 = 310.0;
/// Our estimate.
const COOLED_C: f64 = 180.0;
/// Our estimate.
const STOPPED_C: f64 = 25.0;
/// Our estimate.
const OUTLET_C: f64 = 10.0;
/// Our estimate.
static WARMING: Lag = Lag::of_seconds(12.0);
/// Our estimate.
static COOLING: Lag = Lag::of_seconds(120.0);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PackConditions {
    buses: PoweredBuses,
    is_airborne: bool,
    are_engines_running: bool,
    has_air: bool,
    /// Whether a starter draws on its duct.
    is_starting: bool,
    has_partner: bool,
    /// Its share of what the APU can supply, while it runs on APU air.
    apu_flow: Option<f64>,
}

impl PackConditions {
    pub(super) fn of(side: Side, inputs: &Inputs, ducts: &Ducts, has_partner: bool) -> Self {
        let starts =
            if inputs.is_airborne { inputs.is_start_valve_open } else { inputs.is_engine_starting };
        let packs_on_apu = if has_partner && ducts.has_apu_air(side.other()) { 2.0 } else { 1.0 };
        Self {
            buses: inputs.buses,
            is_airborne: inputs.is_airborne,
            are_engines_running: inputs.is_engine_running.both(),
            has_air: ducts.pressure_psi(side) > MIN_DUCT_PSI,
            is_starting: starts[side] || (starts[side.other()] && !ducts.crossbleed().is_shut()),
            has_partner,
            apu_flow: ducts
                .has_apu_air(side)
                .then(|| APU_CAPACITY_PACKS.at(inputs.altitude_ft) / packs_on_apu),
        }
    }
}

impl Settles for Pack {
    type Inputs = PackConditions;

    fn update(&mut self, tick: &Tick, conditions: &PackConditions) {
        let has = |bus| conditions.buses.has(bus);
        self.is_regulated = (has(Bus::Ac1) && has(Bus::Dc1))
            || (has(Bus::Ac2) && has(self.side.pick(Bus::DcEss, Bus::Dc2)));
        let is_on = tick.is_on(self.side.pick(Control::PACK_1, Control::PACK_2));
        self.drive_valve(tick, conditions, is_on);
        self.meter_flow(tick, conditions);
        self.heat(tick, is_on);
    }
}

impl Pack {
    pub(super) fn new(side: Side) -> Self {
        Self {
            side,
            valve: Valve::shut(VALVE_TRAVEL_S),
            is_regulated: false,
            flow_ratio: 0.0,
            compressor_c: STOPPED_C,
            outlet_c: STOPPED_C,
            start_selected: Timer::default(),
            start_pause_left_s: 0.0,
            passing_overheat: Trip::default(),
            overheat: Latch::default(),
            shut_against_order: Timer::default(),
            valve_fault: Latch::default(),
        }
    }

    /// Air opens the valve and a solenoid shuts it, so without its bus it follows the air alone.
    fn drive_valve(&mut self, tick: &Tick, conditions: &PackConditions, is_on: bool) {
        let side = self.side;
        let is_paused = self.pauses_for_start(tick, conditions);
        let is_ordered_shut = !is_on
            || is_paused
            || self.overheat.is_set()
            || tick.is_fire_button_pushed(side)
            || tick.is_on(Control::DITCHING);
        let is_powered = conditions.buses.has(side.pick(Bus::DcEssShed, Bus::Dc2));
        let is_due_open = conditions.has_air && !(is_powered && is_ordered_shut);
        let has_failed = tick.has_failed(side.pick(Failure::PACK_1, Failure::PACK_2));
        self.valve.drive(tick, is_due_open && !has_failed);

        self.shut_against_order.update(tick, is_due_open && self.valve.is_shut());
        let disagrees = self.shut_against_order.has_reached(DISAGREEMENT_S);
        self.valve_fault.update(disagrees, is_on, true);
        if self.valve.is_open() {
            self.valve_fault = Latch::default();
        }
    }

    /// A pack shuts during an engine start, because the starter needs all the air in its duct.
    fn pauses_for_start(&mut self, tick: &Tick, conditions: &PackConditions) -> bool {
        let is_starting = conditions.is_starting;
        if conditions.is_airborne {
            self.start_pause_left_s = 0.0;
            return is_starting;
        }
        self.start_pause_left_s =
            if is_starting { START_PAUSE_S } else { tick.ramp(self.start_pause_left_s, 0.0, 1.0) };
        let is_selected =
            tick.is_at(Control::ENG_MODE, IgnStart) && !conditions.are_engines_running;
        let awaits_master =
            !self.start_selected.update(tick, is_selected).has_reached(START_PAUSE_S);
        self.start_pause_left_s > 0.0 || (is_selected && awaits_master)
    }

    fn meter_flow(&mut self, tick: &Tick, conditions: &PackConditions) {
        let setting = if let Some(apu_flow) = conditions.apu_flow {
            HIGH_FLOW.min(apu_flow)
        } else if !self.is_regulated {
            1.0
        } else if conditions.has_partner {
            match tick.position(Control::PACK_FLOW) {
                Some(Lo) => LOW_FLOW,
                Some(Hi) => HIGH_FLOW,
                _ => 1.0,
            }
        } else {
            HIGH_FLOW
        };
        self.flow_ratio = setting * self.valve.position();
    }

    fn heat(&mut self, tick: &Tick, is_on: bool) {
        let (lasting, passing) = self.side.pick(
            (Failure::PACK_1_OVERHEAT, Failure::PACK_1_OVERHEAT_TRANSIENT),
            (Failure::PACK_2_OVERHEAT, Failure::PACK_2_OVERHEAT_TRANSIENT),
        );
        let overheats = self.passing_overheat.update(tick.has_failed(passing), !is_on)
            || tick.has_failed(lasting);
        let (compressor_c, outlet_c, lag) = match (self.is_running(), overheats) {
            (false, _) => (STOPPED_C, STOPPED_C, &COOLING),
            (true, true) => (OVERHEATING_C, OUTLET_C, &WARMING),
            (true, false) => {
                (STOPPED_C + COMPRESSOR_C_PER_FLOW * self.flow_ratio, OUTLET_C, &WARMING)
            }
        };
        self.compressor_c = tick.lag(self.compressor_c, compressor_c, lag);
        self.outlet_c = tick.lag(self.outlet_c, outlet_c, &WARMING);
        self.overheat.update(self.compressor_c > OVERHEAT_C, is_on, self.has_cooled());
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.valve.is_shut()
    }

    /// One of its controller's two lanes has power.
    pub(crate) fn is_regulated(&self) -> bool {
        self.is_regulated
    }

    /// The flow as a share of normal flow.
    pub(crate) fn flow_ratio(&self) -> f64 {
        self.flow_ratio
    }

    pub(crate) fn compressor_c(&self) -> f64 {
        self.compressor_c
    }

    pub(crate) fn outlet_c(&self) -> f64 {
        self.outlet_c
    }

    pub(crate) fn has_overheated(&self) -> bool {
        self.overheat.is_set()
    }

    pub(crate) fn has_overheated_again(&self) -> bool {
        self.overheat.times_set() > 1
    }

    pub(crate) fn has_cooled(&self) -> bool {
        self.compressor_c < COOLED_C
    }

    pub(crate) fn has_valve_fault(&self) -> bool {
        self.valve_fault.is_set()
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.has_overheated() || self.has_valve_fault()
    }

    /// After an overheat, the light needs both OFF and a cool compressor to go out.
    pub(crate) fn is_fault_lit(&self) -> bool {
        self.valve_fault.is_awaiting_switch_off()
            || self.overheat.is_awaiting_switch_off()
            || (self.has_overheated() && !self.has_cooled())
    }
}
