//! The rudder, with the yaw damper and travel limiter channel that each FAC runs.

use super::resettable_fault::{FaultCauses, ResettableFault};
use super::{Computer, Computers, Inputs};
use crate::catalog::Position::Flaps0;
use crate::catalog::{Control, Failure};
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::{Curve, Pair, Seed, Side, Tick};

#[derive(Debug, Clone)]
pub(crate) struct Rudder {
    pub is_available: bool,
    pub yaw_dampers: Pair<bool>,
    pub yaw_damper_faults: Pair<bool>,
    pub limiters: Pair<bool>,
    pub limiter_faults: Pair<bool>,
    pub travel_limit_deg: f64,
    limiter_monitors: Pair<ResettableFault>,
}

const FULL_TRAVEL_DEG: f64 = 25.0;
/// The limit closes in from 160 kt. The points beyond are estimates.
const TRAVEL_DEG_BY_AIRSPEED_KT: Curve =
    Curve(&[(160.0, FULL_TRAVEL_DEG), (200.0, 14.5), (250.0, 8.5), (380.0, 3.4)]);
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
            travel_limit_deg: FULL_TRAVEL_DEG,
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
        // With both channels lost the limit stays where it was, until the slats are selected.
        if self.limiters.either() {
            self.travel_limit_deg = TRAVEL_DEG_BY_AIRSPEED_KT.at(inputs.airspeed_kt);
        } else if !tick.is_at(Control::FLAPS_LEVER, Flaps0) {
            self.travel_limit_deg = FULL_TRAVEL_DEG;
        }
    }
}
