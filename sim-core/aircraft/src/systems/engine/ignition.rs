//! An engine's two igniters, each on its own bus.

use super::Inputs;
use crate::catalog::Failure;
use crate::systems::electrical::Bus;
use crate::systems::parts::{Side, Tick};

#[derive(Debug, Clone)]
pub(crate) struct Ignition {
    side: Side,
    demand: IgnitionDemand,
    /// Ground starts use the two igniters in turn, so that a dead one is found.
    is_turn_of_b: bool,
    pub a: Igniter,
    pub b: Igniter,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Igniter {
    pub is_sparking: bool,
    /// Found dead when ignition was last wanted.
    pub has_fault: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum IgnitionDemand {
    #[default]
    None,
    One,
    Both,
}

impl Ignition {
    pub(super) fn new(side: Side) -> Self {
        let (a, b) = Default::default();
        Self { side, demand: IgnitionDemand::None, is_turn_of_b: false, a, b }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, demand: IgnitionDemand) {
        if self.demand == IgnitionDemand::One && demand != IgnitionDemand::One {
            self.is_turn_of_b = !self.is_turn_of_b;
        }
        self.demand = demand;

        let has_failed = |left, right| tick.has_failed(self.side.pick(left, right));
        let is_b_dead = has_failed(Failure::ENG_1_IGNITION, Failure::ENG_2_IGNITION);
        let is_a_dead = is_b_dead || has_failed(Failure::ENG_1_IGNITER_A, Failure::ENG_2_IGNITER_A);
        let is_wanted = demand != IgnitionDemand::None;
        self.a.has_fault = is_a_dead && (is_wanted || self.a.has_fault);
        self.b.has_fault = is_b_dead && (is_wanted || self.b.has_fault);

        let buses = inputs.buses;
        let can_a = !is_a_dead && (buses.has(Bus::AcEss) || buses.has(Bus::AcStatInv));
        let can_b = !is_b_dead && buses.has(Bus::main_ac(self.side));
        (self.a.is_sparking, self.b.is_sparking) = match demand {
            IgnitionDemand::None => (false, false),
            IgnitionDemand::One if can_b && (self.is_turn_of_b || !can_a) => (false, true),
            IgnitionDemand::One => (can_a, false),
            IgnitionDemand::Both => (can_a, can_b),
        };
    }

    pub(crate) fn is_sparking(&self) -> bool {
        self.a.is_sparking || self.b.is_sparking
    }
}
