//! The airborne start states.

use std::ops::RangeInclusive;

use super::Crew;
use crate::catalog::Control;
use crate::catalog::Position::{Arm, Cl, Med, Off, On, TaRa, Unplugged, Up};
use crate::sim::environment::check_range;
use crate::sim::{SimError, StartState};
use crate::systems::parts::{Feet, Knots};

const ALTITUDES_FT: RangeInclusive<f64> = 500.0..=39_000.0;
const CRUISE_FT: f64 = 35_000.0;
const CLIMB_FT: f64 = 12_000.0;
const APPROACH_FT: f64 = 6000.0;
/// An approach levels off here, until the crew configures and selects 0.
const PLATFORM_FT: f64 = 3000.0;
const CRUISE_MACH: f64 = 0.78;
const CRUISE_KT: f64 = 290.0;
/// This airspeed is the cruise Mach number at FL350, so a climb ends at cruising speed.
const CLIMB_KT: f64 = 264.0;
const APPROACH_KT: f64 = 220.0;
/// The usual speed limit below FL100.
const TERMINAL_AREA: (f64, f64) = (10_000.0, 250.0);
const SPOOL_UP_S: f64 = 30.0;
const SETTLING_S: f64 = 60.0;
const ESTABLISHING_S: f64 = 20.0;

impl Crew<'_> {
    pub(super) fn place_in_flight(&mut self, altitude_ft: Option<f64>) -> Result<(), SimError> {
        let (usual_ft, usual_kt) = match self.start {
            StartState::Climb => (CLIMB_FT, CLIMB_KT),
            StartState::Approach => (APPROACH_FT, APPROACH_KT),
            _ => (CRUISE_FT, CRUISE_KT),
        };
        let altitude_ft = altitude_ft.unwrap_or(usual_ft);
        check_range("an airborne start's altitude", altitude_ft, ALTITUDES_FT, "ft")?;
        self.configure_for_flight();

        self.sim.place(Feet(altitude_ft), Knots(usual_kt));
        let limit_kt = if altitude_ft < TERMINAL_AREA.0 { TERMINAL_AREA.1 } else { usual_kt };
        let mach_limit_kt = self.sim.aircraft.flight.airspeed_at_mach_kt(CRUISE_MACH).round();
        let airspeed_kt = usual_kt.min(limit_kt).min(mach_limit_kt);
        // The aircraft is placed twice, because the first time it loses speed while the engines spool up.
        for seconds in [SPOOL_UP_S, SETTLING_S] {
            self.sim.place(Feet(altitude_ft), Knots(airspeed_kt));
            self.wait(seconds);
        }
        let cleared_ft = match self.start {
            StartState::Climb => altitude_ft.max(CRUISE_FT),
            StartState::Approach => altitude_ft.min(PLATFORM_FT),
            _ => altitude_ft,
        };
        self.sim.aircraft.controls.set_value(Control::FCU_ALTITUDE, cleared_ft);
        self.wait(ESTABLISHING_S);
        self.check_engines()
    }

    fn configure_for_flight(&mut self) {
        self.set(Control::EXT_PWR_AVAIL, Unplugged);
        self.set(Control::PARK_BRAKE, Off);
        self.set(Control::GEAR_LEVER, Up);
        self.set_all(&[Control::THRUST_LEVER_1, Control::THRUST_LEVER_2], Cl);
        self.set_all(&[Control::AUTOPILOT, Control::AUTOTHRUST], On);
        self.set(Control::TCAS_MODE, TaRa);
        self.set(Control::SEAT_BELTS, if self.start == StartState::Cruise { Off } else { On });
        if self.start == StartState::Approach {
            self.set(Control::GROUND_SPOILERS, Arm);
            self.set(Control::AUTOBRAKE, Med);
        }
        self.sim.aircraft.gear.place_retracted();
    }
}
