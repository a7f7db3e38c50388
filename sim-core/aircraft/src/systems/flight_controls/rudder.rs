//! The rudder, with the yaw damper and travel limiter channel that each FAC runs.

use super::resettable_fault::{FaultCauses, ResettableFault};
use super::{Computer, Computers, Inputs};
use crate::catalog::Failure;
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::{Pair, Seed, Side, Tick};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Rudder {
    pub is_available: bool,
    pub yaw_dampers: Pair<bool>,
    pub yaw_damper_faults: Pair<bool>,
    pub limiters: Pair<bool>,
    pub limiter_faults: Pair<bool>,
    limiter_monitors: Pair<ResettableFault>,
}

const LIMITER_FAILURES: FaultCauses = FaultCauses {
    lasting: Failure::FCTL_RUDDER_LIMITER,
    passing: Failure::FCTL_RUDDER_LIMITER_TRANSIENT,
    recurring: Some(Failure::FCTL_RUDDER_LIMITER_RECURRING),
};

impl Rudder {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            is_available: false,
            yaw_dampers: Pair::default(),
            yaw_damper_faults: Pair::default(),
            limiters: Pair::default(),
            limiter_faults: Pair::default(),
            limiter_monitors: Pair::from_fn(|_| ResettableFault::new(seed, LIMITER_FAILURES)),
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, computers: &Computers) {
        self.is_available = inputs.has_pressure.contains(&true);
        // On the ground the FACs need no airspeed, so they keep working with the ADIRS switched off.
        let has_airspeed = !inputs.is_airborne || inputs.has_air_data.contains(&true);
        for side in Side::BOTH {
            let fac = Computer::fac(side);
            let is_working = computers.is_working(fac);

            let damper = side.pick(Failure::FCTL_YAW_DAMPER_1, Failure::FCTL_YAW_DAMPER_2);
            self.yaw_damper_faults[side] = is_working && tick.has_failed(damper);
            self.yaw_dampers[side] = is_working
                && has_airspeed
                && inputs.has(Circuit::of_engine(side))
                && !self.yaw_damper_faults[side];

            let has_failed =
                self.limiter_monitors[side].update(tick, !tick.is_on(fac.pushbutton()));
            self.limiter_faults[side] = is_working && has_failed;
            self.limiters[side] = is_working && has_airspeed && !has_failed;
        }
    }
}
