//! The landing gear: three legs and their doors, moved by green pressure or let fall by gravity.

#[cfg(test)]
mod tests;

use super::Aircraft;
use super::adirs::Adiru;
use super::electrical::{Bus, PoweredBuses};
use super::hydraulic::Circuit;
use super::parts::{Pair, Settles, Side, Tick, Timer, Trip};
use crate::catalog::Position::{Down, Turn};
use crate::catalog::{Control, Failure};
use crate::performance::speeds::{DAMAGED_AFTER_S, DAMAGING_EXCESS_KT, GEAR_LIMIT_KT};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Gear {
    /// For each leg, 0 is locked up and 1 is locked down.
    legs: [f64; 3],
    /// 0 is shut and 1 is open. They all move together.
    doors: f64,
    is_selected_down: bool,
    is_safety_valve_open: bool,
    has_airspeed: bool,
    crank_turns: f64,
    is_driven: bool,
    /// Landing gear control and interface units.
    is_lgciu_powered: Pair<bool>,
    is_lgciu_working: Pair<bool>,
    extension_trip: Trip,
    uplock_trip: Trip,
    retraction_trip: Trip,
    door_trip: Trip,
    do_doors_hang: bool,
    overloaded: Timer,
    are_doors_damaged: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leg {
    Nose,
    Left,
    Right,
}

/// Above this speed the safety valve cuts green pressure from the gear.
const SAFETY_VALVE_KT: f64 = 260.0;
/// Chosen with the legs' times to give FlightGear's 16 s down and 9 s up.
const DOOR_TRAVEL_S: f64 = 2.0;
/// For the nose, left and right legs. With the doors, these give FlightGear's 16 s.
const EXTENSION_S: [f64; 3] = [8.0, 12.0, 12.0];
/// For the nose, left and right legs. With the doors, these give about FlightGear's 9 s.
const RETRACTION_S: [f64; 3] = [6.5, 5.0, 5.0];
/// For the nose, left and right legs. Our estimate.
const FREE_FALL_S: [f64; 3] = [20.0, 16.0, 16.0];
/// Our estimate.
const CRANK_TURNS_PER_S: f64 = 0.5;
/// The first turn of the crank isolates green, the second frees the doors, and the third the legs.
const TURNS_TO_ISOLATE: f64 = 1.0;
const TURNS_TO_FREE_DOORS: f64 = 2.0;
const TURNS_TO_FREE_LEGS: f64 = 3.0;
/// Where a leg stops when it misses its uplock and rests on the door.
const RESTING_ON_DOOR: f64 = 0.02;
/// Where a leg stops when it is too far out for the doors to shut.
const BLOCKING_THE_DOORS: f64 = 0.3;
/// Where a jammed leg stops on its way down.
const JAMMED_AT: f64 = 0.7;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_airborne: bool,
    /// Whether ADR 1 or 3 works.
    has_airspeed: bool,
    is_below_safety_valve_speed: bool,
    is_far_over_the_limit: bool,
    green_supply: f64,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let has_airspeed = aircraft.adirs.is_air_data_valid(Adiru::One)
            || aircraft.adirs.is_air_data_valid(Adiru::Three);
        let airspeed_kt = aircraft.flight.airspeed_kt();
        Self {
            buses: aircraft.electrical.buses(),
            is_airborne: aircraft.flight.is_airborne(),
            has_airspeed,
            is_below_safety_valve_speed: airspeed_kt < SAFETY_VALVE_KT,
            is_far_over_the_limit: airspeed_kt > GEAR_LIMIT_KT + DAMAGING_EXCESS_KT,
            green_supply: aircraft.hydraulic.priority_valve_opening(Circuit::Green),
        }
    }
}

impl Leg {
    pub(crate) const ALL: [Self; 3] = [Self::Nose, Self::Left, Self::Right];

    fn jam(self) -> Failure {
        match self {
            Self::Nose => Failure::GEAR_LEG_JAM_NOSE,
            Self::Left => Failure::GEAR_LEG_JAM_LEFT,
            Self::Right => Failure::GEAR_LEG_JAM_RIGHT,
        }
    }
}

impl Settles for Gear {
    type Inputs = Inputs;

    fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        let was_selected_down = self.is_selected_down;
        // With weight on the wheels an interlock keeps the lever from raising the gear.
        self.is_selected_down =
            tick.is_at(Control::GEAR_LEVER, Down) || (!inputs.is_airborne && was_selected_down);
        self.update_controls(tick, inputs);

        let went_up = was_selected_down && !self.is_selected_down;
        let went_down = !was_selected_down && self.is_selected_down;
        let ignores_down = tick.has_failed(Failure::GEAR_EXTENSION)
            | self
                .extension_trip
                .update(tick.has_failed(Failure::GEAR_EXTENSION_TRANSIENT), went_up);
        let misses_uplock = tick.has_failed(Failure::GEAR_UPLOCK)
            | self.uplock_trip.update(tick.has_failed(Failure::GEAR_UPLOCK_TRANSIENT), went_down);
        let stops_short = tick.has_failed(Failure::GEAR_RETRACTION)
            | self
                .retraction_trip
                .update(tick.has_failed(Failure::GEAR_RETRACTION_TRANSIENT), went_down);
        let left = if stops_short {
            BLOCKING_THE_DOORS
        } else {
            RESTING_ON_DOOR * f64::from(misses_uplock)
        };
        let highest = [0.0, left, 0.0];
        self.watch_doors(tick, inputs, went_down);
        self.legs[Leg::Left as usize] = self.position(Leg::Left).max(highest[Leg::Left as usize]);

        let is_powered = inputs.green_supply > 0.0
            && self.is_safety_valve_open
            && self.crank_turns < TURNS_TO_ISOLATE
            && self.is_lgciu_working.either()
            && !(ignores_down && self.is_selected_down);
        let before = (self.legs, self.doors);
        // A leg that has the aircraft's weight on it cannot swing down.
        if !inputs.is_airborne && !self.is_down_and_locked() {
            self.is_driven = false;
            return;
        }
        if is_powered {
            let targets = if self.is_selected_down { self.lowest(tick) } else { highest };
            self.drive(tick, targets, inputs.green_supply);
        }
        self.is_driven = before != (self.legs, self.doors);
        self.fall(tick, is_powered);
    }
}

impl Gear {
    pub(crate) fn new() -> Self {
        Self {
            legs: [1.0; 3],
            doors: 0.0,
            is_selected_down: true,
            is_safety_valve_open: true,
            has_airspeed: false,
            crank_turns: 0.0,
            is_driven: false,
            is_lgciu_powered: Pair::default(),
            is_lgciu_working: Pair::default(),
            extension_trip: Trip::default(),
            uplock_trip: Trip::default(),
            retraction_trip: Trip::default(),
            door_trip: Trip::default(),
            do_doors_hang: false,
            overloaded: Timer::default(),
            are_doors_damaged: false,
        }
    }

    fn watch_doors(&mut self, tick: &Tick, inputs: &Inputs, went_down: bool) {
        let is_overloaded = self.is_a_leg_downlocked() && inputs.is_far_over_the_limit;
        self.are_doors_damaged |=
            self.overloaded.update(tick, is_overloaded).has_reached(DAMAGED_AFTER_S);
        self.do_doors_hang = self.are_doors_damaged
            | tick.has_failed(Failure::GEAR_DOORS)
            | self.door_trip.update(tick.has_failed(Failure::GEAR_DOORS_TRANSIENT), went_down);
    }

    fn update_controls(&mut self, tick: &Tick, inputs: &Inputs) {
        for side in Side::BOTH {
            let (bus, failure) =
                side.pick((Bus::DcEss, Failure::GEAR_LGCIU_1), (Bus::Dc2, Failure::GEAR_LGCIU_2));
            self.is_lgciu_powered[side] = inputs.buses.has(bus);
            self.is_lgciu_working[side] = inputs.buses.has(bus) && !tick.has_failed(failure);
        }
        self.has_airspeed = inputs.has_airspeed;
        // Once the safety valve has shut, it stays shut until the lever is down.
        let is_slow = inputs.has_airspeed && inputs.is_below_safety_valve_speed;
        self.is_safety_valve_open = !inputs.is_airborne
            || (is_slow && (self.is_safety_valve_open || self.is_selected_down));
        let turns = if tick.is_at(Control::GEAR_GRAVITY_EXTENSION, Turn) {
            TURNS_TO_FREE_LEGS
        } else {
            0.0
        };
        self.crank_turns = tick.ramp(self.crank_turns, turns, CRANK_TURNS_PER_S);
    }

    /// How far down each leg can go. A jam does not lift a leg that is already past it.
    fn lowest(&self, tick: &Tick) -> [f64; 3] {
        Leg::ALL.map(|leg| {
            if tick.has_failed(leg.jam()) { self.position(leg).max(JAMMED_AT) } else { 1.0 }
        })
    }

    /// The doors open, the legs move, and the doors shut.
    fn drive(&mut self, tick: &Tick, targets: [f64; 3], supply: f64) {
        if self.legs != targets && self.doors >= 1.0 {
            let travel_s = if self.is_selected_down { EXTENSION_S } else { RETRACTION_S };
            self.move_legs(tick, targets, travel_s.map(|seconds| seconds / supply));
            return;
        }
        let is_in_the_way = self.legs != targets || self.is_a_leg_in_the_doorway();
        if is_in_the_way || !self.do_doors_hang {
            self.doors = tick.ramp(self.doors, f64::from(is_in_the_way), supply / DOOR_TRAVEL_S);
        }
    }

    fn is_a_leg_in_the_doorway(&self) -> bool {
        self.legs.iter().any(|leg| RESTING_ON_DOOR < *leg && *leg < 1.0)
    }

    /// Doors and legs that nothing holds up come down by their own weight.
    fn fall(&mut self, tick: &Tick, is_powered: bool) {
        if self.crank_turns >= TURNS_TO_FREE_DOORS
            || self.do_doors_hang
            || self.is_a_leg_in_the_doorway()
        {
            self.doors = tick.ramp(self.doors, 1.0, 1.0 / DOOR_TRAVEL_S);
        }
        if !is_powered && self.doors >= 1.0 {
            let mut targets = self.lowest(tick);
            if self.crank_turns < TURNS_TO_FREE_LEGS {
                for leg in Leg::ALL.into_iter().filter(|leg| self.is_uplocked(*leg)) {
                    targets[leg as usize] = 0.0;
                }
            }
            self.move_legs(tick, targets, FREE_FALL_S);
        }
    }

    fn move_legs(&mut self, tick: &Tick, targets: [f64; 3], travel_s: [f64; 3]) {
        for ((leg, target), seconds) in self.legs.iter_mut().zip(targets).zip(travel_s) {
            *leg = tick.ramp(*leg, target, 1.0 / seconds);
        }
    }

    /// For start states that are placed in the air.
    pub(crate) fn place_retracted(&mut self) {
        (self.legs, self.doors) = ([0.0; 3], 0.0);
        self.is_selected_down = false;
        self.is_safety_valve_open = false;
    }

    pub(crate) fn position(&self, leg: Leg) -> f64 {
        self.legs[leg as usize]
    }

    pub(crate) fn extension_fraction(&self) -> f64 {
        self.legs.iter().sum::<f64>() / 3.0
    }

    pub(crate) fn is_downlocked(&self, leg: Leg) -> bool {
        self.position(leg) >= 1.0
    }

    pub(crate) fn is_uplocked(&self, leg: Leg) -> bool {
        self.position(leg) <= 0.0
    }

    pub(crate) fn is_down_and_locked(&self) -> bool {
        self.legs == [1.0; 3]
    }

    pub(crate) fn is_a_leg_downlocked(&self) -> bool {
        self.legs.contains(&1.0)
    }

    pub(crate) fn is_up_and_locked(&self) -> bool {
        self.legs == [0.0; 3]
    }

    pub(crate) fn is_selected_down(&self) -> bool {
        self.is_selected_down
    }

    pub(crate) fn door_position(&self) -> f64 {
        self.doors
    }

    pub(crate) fn crank_turns(&self) -> f64 {
        self.crank_turns
    }

    pub(crate) fn is_safety_valve_open(&self) -> bool {
        self.is_safety_valve_open
    }

    /// Whether the gear is given an airspeed. Without one, the safety valve stays shut in flight.
    pub(crate) fn has_airspeed(&self) -> bool {
        self.has_airspeed
    }

    /// Whether green pressure is moving a leg or a door.
    pub(crate) fn is_driven(&self) -> bool {
        self.is_driven
    }

    pub(crate) fn is_lgciu_working(&self, side: Side) -> bool {
        self.is_lgciu_working[side]
    }

    /// Whether the computer has failed although it has power.
    pub(crate) fn has_lgciu_fault(&self, side: Side) -> bool {
        self.is_lgciu_powered[side] && !self.is_lgciu_working[side]
    }
}
