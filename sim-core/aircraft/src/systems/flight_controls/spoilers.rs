//! Five pairs of spoilers, as speed brake in flight and as lift dumpers on the runway.

use super::Computer::{self, Sec1, Sec2, Sec3};
use super::{Computers, Inputs, Surfaces};
use crate::catalog::Position::{Arm, Full};
use crate::catalog::markings::CLIMB_DETENT_DEG;
use crate::catalog::{Control, Failure};
use crate::systems::hydraulic::Circuit::{self, Blue, Green, Yellow};
use crate::systems::parts::Tick;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Spoilers {
    /// This and the next field list the pairs from the fuselage outwards.
    available: [bool; 5],
    /// 1 is as far as full speed brake raises a panel.
    deflections: [f64; 5],
    has_actuator_fault: bool,
    is_speed_brake_available: bool,
    has_just_landed: bool,
    are_ground_spoilers_out: bool,
}

/// Each pair has one computer and one circuit, with no backup.
const DRIVES: [(Computer, Circuit); 5] =
    [(Sec3, Green), (Sec3, Yellow), (Sec1, Blue), (Sec1, Yellow), (Sec2, Green)];
const IS_SPEED_BRAKE: [bool; 5] = [false, true, true, true, false];
const SPEED_BRAKE_PAIRS: f64 = 3.0;
const TRAVEL_PER_S: f64 = 0.5;
/// Above this speed, closing the levers is a rejected take-off.
pub(super) const REJECTED_TAKEOFF_KT: f64 = 72.0;

impl Spoilers {
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        computers: &Computers,
        surfaces: &Surfaces,
    ) {
        self.has_actuator_fault = tick.has_failed(Failure::FCTL_SPOILER_3);
        self.available =
            DRIVES.map(|(computer, circuit)| computers.is_working(computer) && inputs.has(circuit));
        self.available[2] &= !self.has_actuator_fault;
        self.is_speed_brake_available =
            self.available[1..4].contains(&true) && surfaces.elevators.both();
        self.command_ground_spoilers(tick, inputs);

        let is_allowed = self.is_speed_brake_available && !tick.is_at(Control::FLAPS_LEVER, Full);
        let speed_brake = tick.value(Control::SPEED_BRAKE) * f64::from(is_allowed);
        for (pair, deflection) in self.deflections.iter_mut().enumerate() {
            let target = match (self.available[pair], self.are_ground_spoilers_out) {
                (false, _) => 0.0,
                (true, true) => 1.0,
                (true, false) => speed_brake * f64::from(IS_SPEED_BRAKE[pair]),
            };
            if *deflection != target {
                *deflection = tick.ramp(*deflection, target, TRAVEL_PER_S);
            }
        }
    }

    fn command_ground_spoilers(&mut self, tick: &Tick, inputs: &Inputs) {
        let levers =
            [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2].map(|lever| tick.value(lever));
        let (lowest_deg, highest_deg) = (levers[0].min(levers[1]), levers[0].max(levers[1]));
        let is_fast = inputs.is_rolling_fast;
        self.has_just_landed = inputs.is_airborne || (self.has_just_landed && is_fast);

        let is_wanted = tick.is_at(Control::GROUND_SPOILERS, Arm) || lowest_deg < 0.0;
        let is_stopping = self.has_just_landed || (is_fast && highest_deg <= 0.0);
        self.are_ground_spoilers_out = !inputs.is_airborne
            && is_wanted
            && highest_deg <= CLIMB_DETENT_DEG
            && (is_stopping || self.are_ground_spoilers_out)
            && self.available.contains(&true);
    }

    pub(crate) fn available(&self) -> [bool; 5] {
        self.available
    }

    pub(crate) fn deflections(&self) -> [f64; 5] {
        self.deflections
    }

    pub(super) fn drag_fraction(&self) -> f64 {
        self.deflections.iter().sum::<f64>() / SPEED_BRAKE_PAIRS
    }

    /// 1 is every panel fully up.
    pub(crate) fn raised_share(&self) -> f64 {
        self.deflections.iter().sum::<f64>() / DRIVES.len() as f64
    }

    pub(crate) fn has_actuator_fault(&self) -> bool {
        self.has_actuator_fault
    }

    pub(crate) fn is_speed_brake_available(&self) -> bool {
        self.is_speed_brake_available
    }

    pub(crate) fn are_ground_spoilers_out(&self) -> bool {
        self.are_ground_spoilers_out
    }
}
