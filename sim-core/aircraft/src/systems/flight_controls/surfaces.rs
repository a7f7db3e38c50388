//! Which computer and circuit can drive the ailerons, the elevators and the stabilizer.

use super::Computer::{Elac1, Elac2, Sec1, Sec2};
use super::{Computers, Inputs};
use crate::catalog::Failure;
use crate::systems::hydraulic::Circuit::{self, Blue, Green, Yellow};
use crate::systems::parts::{Pair, Side, Tick};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Surfaces {
    pub ailerons: Pair<bool>,
    pub elevators: Pair<bool>,
    pub stabilizer: bool,
    /// Faults in the surface's own actuators, as the computers monitor them.
    pub aileron_faults: Pair<bool>,
    pub elevator_faults: Pair<bool>,
    pub is_stabilizer_jammed: bool,
}

impl Surfaces {
    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, computers: &Computers) {
        let [elac_1, elac_2, sec_1, sec_2] =
            [Elac1, Elac2, Sec1, Sec2].map(|computer| computers.is_working(computer));
        for side in Side::BOTH {
            self.aileron_faults[side] =
                tick.has_failed(side.pick(Failure::FCTL_AILERON_LEFT, Failure::FCTL_AILERON_RIGHT));
            self.ailerons[side] = !self.aileron_faults[side]
                && ((elac_1 && inputs.has(side.pick(Blue, Green)))
                    || (elac_2 && inputs.has(side.pick(Green, Blue))));

            self.elevator_faults[side] = tick
                .has_failed(side.pick(Failure::FCTL_ELEVATOR_LEFT, Failure::FCTL_ELEVATOR_RIGHT));
            self.elevators[side] = !self.elevator_faults[side]
                && (((elac_1 || sec_1) && inputs.has(Blue))
                    || ((elac_2 || sec_2) && inputs.has(Circuit::of_engine(side))));
        }
        self.is_stabilizer_jammed = tick.has_failed(Failure::FCTL_STABILIZER_JAM);
        self.stabilizer = !self.is_stabilizer_jammed && (inputs.has(Green) || inputs.has(Yellow));
    }
}
