//! An engine's thrust reverser.

use super::Inputs;
use super::cockpit_controls::CockpitControls;
use crate::catalog::Failure;
use crate::systems::electrical::Bus;
use crate::systems::parts::{Side, Tick, Valve};

/// A modelling choice.
const TRAVEL_S: f64 = 2.0;
/// A modelling choice.
const REVERSED_THRUST_SHARE: f64 = -0.4;

#[derive(Debug, Clone)]
pub(crate) struct Reverser {
    side: Side,
    doors: Valve,
    /// A door has come off its latch without being asked to.
    pub is_unlatched: bool,
    pub has_fault: bool,
    pub is_available: bool,
}

impl Reverser {
    pub(super) fn new(side: Side) -> Self {
        let doors = Valve::shut(TRAVEL_S);
        Self { side, doors, is_unlatched: false, has_fault: false, is_available: false }
    }

    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        controls: &CockpitControls,
        is_engine_running: bool,
    ) {
        let side = self.side;
        let has_failed = |left, right| tick.has_failed(side.pick(left, right));
        self.has_fault = has_failed(Failure::ENG_1_REVERSER, Failure::ENG_2_REVERSER);
        self.is_unlatched =
            has_failed(Failure::ENG_1_REVERSER_LATCH, Failure::ENG_2_REVERSER_LATCH);
        self.is_available = is_engine_running
            && !self.has_fault
            && inputs.has_reverser_hydraulics[side]
            && inputs.buses.has(Bus::main_ac(side))
            && inputs.buses.has(side.pick(Bus::Dc1, Bus::Dc2))
            && (side == Side::Left || inputs.buses.has(Bus::DcEss));
        if self.is_available {
            self.doors.drive(tick, controls.lever_deg < 0.0 && !inputs.is_airborne);
        }
    }

    /// 0 is stowed and 1 is deployed.
    pub(crate) fn position(&self) -> f64 {
        self.doors.position()
    }

    pub(crate) fn is_deployed(&self) -> bool {
        self.doors.is_open()
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.doors.is_shut() && !self.is_unlatched
    }

    pub(super) fn thrust_share(&self) -> f64 {
        1.0 + (REVERSED_THRUST_SHARE - 1.0) * self.doors.position()
    }
}
