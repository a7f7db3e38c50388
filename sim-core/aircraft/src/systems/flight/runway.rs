//! The take-off and landing rolls, and the record of a touchdown.

use super::autoflight::THRUST_LEVERS;
use super::{Accident, FlightPath, GRAVITY_M_S2, Inputs, Terrain};
use crate::catalog::Control;
use crate::systems::parts::{Knots, Pair, Tick};
use crate::world::Navigator;

const ROLLING_FRICTION: f64 = 0.02;
/// With a leg folded, the nose or an engine slides along the runway.
const SCRAPING_FRICTION: f64 = 0.35;
/// The share of the weight that the wing still carries at speed with no spoiler up. The brakes lose as much. Our own
/// fit to the landing factors.
const UNDUMPED_LIFT: f64 = 0.5;
/// The lift-off speed over the stall speed.
const LIFT_OFF_MARGIN: f64 = 1.2;
/// The time from the threshold to the touchdown. Our own fit to the landing distances.
const FLARE_S: f64 = 6.5;
/// The gear gives way at about twice its design sink rate. Our estimate.
const CRASHING_SINK_M_S: f64 = 6.0;
/// An aircraft that has been faster than this is on the runway until it stops.
const TAXI_KT: f64 = 30.0;

/// The record of the last touchdown.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Touchdown {
    pub airspeed_kt: f64,
    pub flaps_deg: f64,
    pub was_gear_down: bool,
}

impl FlightPath {
    pub(super) fn roll(&mut self, tick: &Tick, inputs: &Inputs, drag_n: f64) {
        // The pilot flying closes the thrust in the flare. Each engine stays so until its lever is moved.
        for (demand, lever) in self.thrust_demand.0.iter_mut().zip(THRUST_LEVERS) {
            if tick.controls.was_touched(lever) {
                *demand = 1.0;
            }
        }
        let is_on_wheels = self.touchdown.is_none_or(|touchdown| touchdown.was_gear_down);
        let friction_m_s2 = if is_on_wheels {
            let grip_m_s2 =
                self.navigator.as_ref().map_or(f64::INFINITY, |n| n.weather.grip_m_s2());
            let braking_m_s2 = inputs.braking_m_s2.min(grip_m_s2);
            ROLLING_FRICTION * GRAVITY_M_S2 + braking_m_s2 * self.weight_on_wheels(inputs)
        } else {
            SCRAPING_FRICTION * GRAVITY_M_S2
        };
        let acceleration_m_s2 =
            (inputs.thrust_n - drag_n) / inputs.airframe.mass_kg - friction_m_s2;
        self.true_m_s = (self.true_m_s + acceleration_m_s2 * tick.dt_s).max(0.0);
        self.use_runway(tick);

        self.is_airborne = acceleration_m_s2 > 0.0
            && is_on_wheels
            && tick.value(Control::FCU_ALTITUDE) > self.field_elevation_ft()
            && self.airspeed_kt() >= LIFT_OFF_MARGIN * inputs.airframe.stall_speed_kt();
    }

    fn weight_on_wheels(&self, inputs: &Inputs) -> f64 {
        let speed_ratio = (self.airspeed_kt() / inputs.airframe.stall_speed_kt()).min(1.0);
        1.0 - UNDUMPED_LIFT * (1.0 - inputs.lift_dumped) * speed_ratio * speed_ratio
    }

    fn use_runway(&mut self, tick: &Tick) {
        let rolled_m = self.true_m_s * tick.dt_s;
        self.runway_used_m += rolled_m;
        self.this_roll_m = match self.this_roll_m {
            Some(before_m) if self.true_m_s > 0.0 => Some(before_m + rolled_m),
            _ => (self.ground_speed_kt() > TAXI_KT).then_some(0.0),
        };
        if self.this_roll_m.is_some_and(|roll_m| roll_m > tick.value(Control::RUNWAY_LENGTH)) {
            self.end_in(Accident::Overrun);
        }
    }

    pub(super) fn touch_down(&mut self, inputs: &Inputs) {
        self.touchdown = Some(Touchdown {
            airspeed_kt: self.airspeed_kt(),
            flaps_deg: inputs.airframe.flaps_deg,
            was_gear_down: inputs.is_gear_down,
        });
        self.altitude_ft = self.field_elevation_ft();
        let navigator = self.navigator.as_ref();
        let is_on_a_runway = navigator.is_none_or(Navigator::is_over_the_runway);
        let ground_m_s =
            navigator.map_or(self.true_m_s, |n| Knots(n.ground_speed_kt).to_metres_per_second().0);
        self.runway_used_m = FLARE_S * ground_m_s;
        self.this_roll_m = Some(self.runway_used_m);
        // A go-around begun in the flare may touch the runway. It keeps its thrust, and flies on.
        let is_going_around = self.autoflight.go_around_ft.is_some();
        let is_meant = is_on_a_runway && (self.is_landing || is_going_around);
        if !is_meant || self.vertical_m_s < -CRASHING_SINK_M_S {
            self.end_in(Accident::Crash);
        } else if !inputs.is_a_leg_down {
            self.end_in(Accident::GearUpLanding);
        } else if is_going_around && !self.is_stalled && self.ordered_m_s > 0.0 {
            self.vertical_m_s = 0.0;
        } else {
            // The roll is worked out in still air, from the speed over the ground.
            self.true_m_s = ground_m_s;
            self.come_down();
        }
    }

    pub(super) fn end_in(&mut self, accident: Accident) {
        self.accident = Some(accident);
        self.true_m_s = 0.0;
        self.come_down();
    }

    fn come_down(&mut self) {
        self.is_airborne = false;
        self.is_stalled = false;
        self.vertical_m_s = 0.0;
        self.thrust_demand = Pair([0.0; 2]);
        self.terrain = Terrain::default();
    }

    pub(crate) fn touchdown(&self) -> Option<Touchdown> {
        self.touchdown
    }

    /// The distance rolled. It counts from the threshold after a landing, and from the parking stand before the first
    /// landing.
    pub(crate) fn runway_used_m(&self) -> f64 {
        self.runway_used_m
    }
}
