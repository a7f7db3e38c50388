//! Lands the aircraft as it is, with the controls that any crew would use. It reads true values, since it tests the scenario.

use super::holes::is_in_flight;
use crate::agents::seat::Seat;
use crate::agents::value_of;
use crate::episode::Episode;
use crate::input::Input;
use a320_aircraft::catalog::{Control, Position};

/// The speed of the descent. It is under the limit for the gear, and for every failure that limits the speed.
const DESCENT_KT: f64 = 240.0;
const CONFIGURE_BELOW_FT: f64 = 6000.0;
/// The limits of the flap lever's positions 1 to 3.
const FLAP_LIMITS_KT: [f64; 3] = [230.0, 200.0, 185.0];
const MARGIN_KT: f64 = 5.0;
/// How long slats, flaps and gear are given to move, and the speed to settle.
const SETTLE_S: f64 = 40.0;
/// How long the slats and flaps are given to start moving.
const FLAPS_START_S: f64 = 5.0;
/// Without anti-skid, the tyres take this share of the pedals' travel.
const GENTLE_PEDALS: f64 = 40.0;
const FULL_PEDALS: f64 = 100.0;

pub(super) fn land(episode: &mut Episode) {
    let mut pilot = Pilot(episode);
    // Flown by hand, the aircraft does not chase a wrong airspeed.
    pilot.put(Control::AUTOPILOT, Position::Off);
    pilot.put(Control::AUTOTHRUST, Position::Off);
    pilot.put(Control::SPEED_BRAKE, Position::Ret);
    pilot.set(Control::FCU_SPEED, pilot.position(Control::FCU_SPEED).min(DESCENT_KT));
    pilot.set(Control::FCU_ALTITUDE, 0.0);
    pilot.wait_until(f64::INFINITY, |pilot| pilot.read("ALTITUDE_FT") < CONFIGURE_BELOW_FT);
    pilot.configure();
    pilot.wait_until(f64::INFINITY, |pilot| !is_in_flight(pilot.0.sim()));
    pilot.stop();
}

pub(super) fn shut_down(episode: &mut Episode) {
    let mut pilot = Pilot(episode);
    pilot.put(Control::ENG_MASTER_1, Position::Off);
    pilot.put(Control::ENG_MASTER_2, Position::Off);
}

struct Pilot<'a>(&'a mut Episode);

impl Pilot<'_> {
    fn configure(&mut self) {
        for (lever, limit_kt) in (1..).map(f64::from).zip(FLAP_LIMITS_KT) {
            if self.position(Control::FLAPS_LEVER) >= lever {
                continue;
            }
            self.slow_to(limit_kt - 2.0 * MARGIN_KT);
            let is_slow = |pilot: &Self| pilot.read("AIRSPEED_KT") < limit_kt - MARGIN_KT;
            self.wait_until(2.0 * SETTLE_S, is_slow);
            if is_slow(self) {
                self.set(Control::FLAPS_LEVER, lever);
                self.wait_until(FLAPS_START_S, |_| false);
                self.wait_until(SETTLE_S, |pilot| pilot.read("FLAPS_ARE_MOVING") == 0.0);
            }
        }
        self.slow_to(0.0);
        self.put(Control::GEAR_LEVER, Position::Down);
        let is_down = |pilot: &Self| pilot.read("GEAR_IS_DOWN_AND_LOCKED") == 1.0;
        self.wait_until(SETTLE_S, is_down);
        if !is_down(self) {
            self.put(Control::GEAR_GRAVITY_EXTENSION, Position::Turn);
        }
        self.put(Control::GROUND_SPOILERS, Position::Arm);
        self.slow_to(0.0);
    }

    fn stop(&mut self) {
        let has_anti_skid = self.read("BRAKE_ANTI_SKID_IS_AVAILABLE") == 1.0;
        self.set(Control::BRAKE_PEDALS, if has_anti_skid { FULL_PEDALS } else { GENTLE_PEDALS });
        self.wait_until(f64::INFINITY, |pilot| pilot.read("GROUND_SPEED_KT") < 1.0);
    }

    /// Selects this speed, or the lowest that is safe if that is higher.
    fn slow_to(&mut self, wanted_kt: f64) {
        let wanted_kt = wanted_kt.min(self.position(Control::FCU_SPEED));
        self.set(Control::FCU_SPEED, wanted_kt.max(self.read("SPEEDS_VLS") + MARGIN_KT).ceil());
    }

    fn read(&self, variable: &str) -> f64 {
        self.0.sim().read(variable).unwrap_or(f64::NAN)
    }

    fn position(&self, control: Control) -> f64 {
        self.0.sim().position(control)
    }

    fn put(&mut self, control: Control, position: Position) {
        self.set(control, value_of(control, position));
    }

    fn set(&mut self, control: Control, value: f64) {
        if self.position(control) != value && Seat::new(self.0).can_spend(1) {
            Seat::new(self.0).set(control, value);
        }
    }

    /// Lets the clock run a second at a time, which costs no calls.
    fn wait_until(&mut self, max_s: f64, holds: impl Fn(&Self) -> bool) {
        let end_s = self.0.sim().time_s() + max_s;
        while !holds(self) && self.0.sim().time_s() < end_s && Seat::new(self.0).can_spend(0) {
            self.0.apply(&Input::wait(std::time::Duration::from_secs(1)));
        }
    }
}
