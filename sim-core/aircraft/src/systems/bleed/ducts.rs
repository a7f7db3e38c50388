//! The two ducts, the crossbleed valve between them, and the APU valve into the left one.

use super::{EngineBleed, Inputs, LeakDetection, LeakZone};
use crate::catalog::Position::{Auto, Open, Push};
use crate::catalog::{Control, Failure};
use crate::systems::apu;
use crate::systems::electrical::Bus;
use crate::systems::parts::{Pair, Settling, Side, Tick, Timer, Valve};

#[derive(Debug, Clone)]
pub(crate) struct Ducts {
    pressure_psi: Pair<f64>,
    apu_valve: Valve,
    apu_valve_disagrees: Timer,
    crossbleed: Valve,
    crossbleed_disagrees: Timer,
}

/// From FlyByWire.
const CROSSBLEED_TRAVEL_S: f64 = 2.5;
/// A valve that is not where it was sent after this long is reported. From FlightGear.
const DISAGREEMENT_S: f64 = 10.0;
/// Our estimate.
const APU_VALVE_TRAVEL_S: f64 = 1.0;

impl Ducts {
    pub(super) fn new() -> Self {
        Self {
            pressure_psi: Pair::default(),
            apu_valve: Valve::shut(APU_VALVE_TRAVEL_S),
            apu_valve_disagrees: Timer::default(),
            crossbleed: Valve::shut(CROSSBLEED_TRAVEL_S),
            crossbleed_disagrees: Timer::default(),
        }
    }

    pub(super) fn drive_valves(&mut self, tick: &Tick, inputs: &Inputs, leaks: &LeakDetection) {
        // A leak does not close the valves while an engine is starting, so that the starter keeps its air.
        let isolates = !inputs.is_engine_starting.either();
        let leaks_apu_air = leaks.is_detected(LeakZone::Apu) || leaks.is_on_side(Side::Left);
        self.drive_apu_valve(tick, inputs, isolates && leaks_apu_air);
        let has_leak = leaks_apu_air || leaks.is_on_side(Side::Right);
        self.drive_crossbleed(tick, inputs, isolates && has_leak);
    }

    fn drive_apu_valve(&mut self, tick: &Tick, inputs: &Inputs, is_isolated: bool) {
        let is_due_open = tick.is_on(Control::APU_BLEED)
            && tick.is_on(Control::APU_MASTER)
            && !tick.is_at(Control::APU_FIRE_PB, Push)
            && inputs.is_apu_available
            && inputs.altitude_ft <= apu::BLEED_LIMIT_FT
            && inputs.buses.has(Bus::DcEssShed)
            && !is_isolated;
        self.apu_valve.drive(tick, is_due_open && !tick.has_failed(Failure::APU_BLEED_VALVE));
        self.apu_valve_disagrees.update(tick, is_due_open && self.apu_valve.is_shut());
    }

    fn drive_crossbleed(&mut self, tick: &Tick, inputs: &Inputs, is_isolated: bool) {
        let is_automatic = tick.is_at(Control::XBLEED, Auto);
        let (is_due_open, bus) = if is_automatic {
            (!self.apu_valve.is_shut() && !is_isolated, Bus::Dc2)
        } else {
            (tick.is_at(Control::XBLEED, Open), Bus::DcEssShed)
        };
        let is_powered = inputs.buses.has(bus);
        let is_stuck = tick.has_failed(Failure::CROSSBLEED_JAM)
            || (is_automatic && tick.has_failed(Failure::CROSSBLEED_AUTO_MOTOR));
        if is_powered && !is_stuck {
            self.crossbleed.drive(tick, is_due_open);
        }
        let disagrees = self.crossbleed.position() != f64::from(is_due_open);
        self.crossbleed_disagrees.update(tick, is_powered && disagrees);
    }

    /// Each duct takes the pressure of its strongest source, since check valves keep air from flowing back into the
    /// others.
    pub(super) fn settle(&mut self, inputs: &Inputs, engines: &Pair<Settling<EngineBleed>>) {
        let apu_psi = inputs.apu_pressure_psi * self.apu_valve.position();
        let own_psi =
            Pair::from_fn(|side| engines[side].pressure_psi().max(side.pick(apu_psi, 0.0)));
        let opening = self.crossbleed.position();
        self.pressure_psi =
            Pair::from_fn(|side| own_psi[side].max(own_psi[side.other()] * opening));
    }

    pub(crate) fn pressure_psi(&self, side: Side) -> f64 {
        self.pressure_psi[side]
    }

    pub(super) fn has_apu_air(&self, side: Side) -> bool {
        !self.apu_valve.is_shut() && (side == Side::Left || !self.crossbleed.is_shut())
    }

    pub(crate) fn apu_valve(&self) -> Valve {
        self.apu_valve
    }

    pub(crate) fn has_apu_valve_fault(&self) -> bool {
        self.apu_valve_disagrees.has_reached(DISAGREEMENT_S)
    }

    pub(crate) fn crossbleed(&self) -> Valve {
        self.crossbleed
    }

    pub(crate) fn has_crossbleed_fault(&self) -> bool {
        self.crossbleed_disagrees.has_reached(DISAGREEMENT_S)
    }
}
