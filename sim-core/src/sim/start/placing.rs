//! Putting the aircraft in the air, without flying it there.

use std::ops::RangeInclusive;

use super::Crew;
use crate::aircraft::flight::standard_temperature_c;
use crate::catalog::Control;
use crate::sim::{Sim, SimError, StartState};

const ALTITUDES_FT: RangeInclusive<f64> = 500.0..=39_000.0;
const CRUISE_FT: f64 = 35_000.0;
const CLIMB_FT: f64 = 12_000.0;
const APPROACH_FT: f64 = 6000.0;
/// An approach levels off here, until the crew configures and selects 0.
const PLATFORM_FT: f64 = 3000.0;
const CRUISE_MACH: f64 = 0.78;
const CRUISE_KT: f64 = 290.0;
/// The cruise Mach number at FL350, so that a climb ends as a cruise.
const CLIMB_KT: f64 = 264.0;
const APPROACH_KT: f64 = 220.0;
/// The usual speed limit below FL100.
const TERMINAL_AREA: (f64, f64) = (10_000.0, 250.0);
const CLIMB_DETENT_DEG: f64 = 25.0;
const TCAS_TA_RA: f64 = 2.0;
const AUTOBRAKE_MED: f64 = 2.0;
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

        self.sim.place(altitude_ft, usual_kt);
        let limit_kt = if altitude_ft < TERMINAL_AREA.0 { TERMINAL_AREA.1 } else { usual_kt };
        let mach_limit_kt = self.sim.aircraft.flight.airspeed_at_mach_kt(CRUISE_MACH).round();
        let airspeed_kt = usual_kt.min(limit_kt).min(mach_limit_kt);
        // Placed twice: the first time it loses speed while the engines spool up.
        for seconds in [SPOOL_UP_S, SETTLING_S] {
            self.sim.place(altitude_ft, airspeed_kt);
            self.wait(seconds);
        }
        let cleared_ft = match self.start {
            StartState::Climb => altitude_ft.max(CRUISE_FT),
            StartState::Approach => altitude_ft.min(PLATFORM_FT),
            _ => altitude_ft,
        };
        self.set(Control::FCU_ALTITUDE, cleared_ft);
        self.wait(ESTABLISHING_S);
        self.check_engines()
    }

    fn configure_for_flight(&mut self) {
        self.set_all(&[Control::EXT_PWR_AVAIL, Control::PARK_BRAKE, Control::GEAR_LEVER], 0.0);
        self.set_all(&[Control::THRUST_LEVER_1, Control::THRUST_LEVER_2], CLIMB_DETENT_DEG);
        self.set_all(&[Control::AUTOPILOT, Control::AUTOTHRUST], 1.0);
        self.set(Control::TCAS_MODE, TCAS_TA_RA);
        self.set(Control::SEAT_BELTS, f64::from(self.start != StartState::Cruise));
        if self.start == StartState::Approach {
            self.set(Control::GROUND_SPOILERS, 1.0);
            self.set(Control::AUTOBRAKE, AUTOBRAKE_MED);
        }
        self.sim.aircraft.gear.place_retracted();
    }
}

impl Sim {
    /// Moves the aircraft, as it is, to this altitude and speed in this weather, and selects both on
    /// the FCU. It flies on from there as its thrust allows.
    #[doc(hidden)]
    pub fn set_environment(
        &mut self,
        altitude_ft: f64,
        airspeed_kt: f64,
        outside_c: f64,
        qnh_hpa: f64,
    ) -> Result<(), SimError> {
        check_range("the altitude", altitude_ft, travel(Control::FCU_ALTITUDE), "ft")?;
        check_range("the airspeed", airspeed_kt, 0.0..=*travel(Control::FCU_SPEED).end(), "kt")?;
        check_range("the QNH", qnh_hpa, travel(Control::QNH), "hPa")?;
        let standard_c = standard_temperature_c(altitude_ft);
        let (coldest_c, hottest_c) = travel(Control::ISA_DEVIATION).into_inner();
        let temperatures_c = (standard_c + coldest_c).ceil()..=(standard_c + hottest_c).floor();
        check_range("the temperature at that altitude", outside_c, temperatures_c, "deg C")?;

        self.aircraft.controls.set(Control::ISA_DEVIATION, outside_c - standard_c);
        self.aircraft.controls.set(Control::QNH, qnh_hpa);
        self.place(altitude_ft, airspeed_kt);
        Ok(())
    }

    fn place(&mut self, altitude_ft: f64, airspeed_kt: f64) {
        let aircraft = &mut self.aircraft;
        aircraft.controls.set(Control::FCU_ALTITUDE, altitude_ft);
        aircraft
            .controls
            .set(Control::FCU_SPEED, airspeed_kt.max(*travel(Control::FCU_SPEED).start()));
        aircraft.flight.place(&aircraft.controls, altitude_ft, airspeed_kt);
        aircraft.pressurization.place(altitude_ft);
    }
}

fn travel(control: Control) -> RangeInclusive<f64> {
    control.spec().travel.map_or(0.0..=0.0, |travel| travel.min..=travel.max)
}

fn check_range(
    what: &str,
    value: f64,
    range: RangeInclusive<f64>,
    unit: &str,
) -> Result<(), SimError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (low, high) = range.into_inner();
    Err(SimError::OutOfRange(format!("{what} cannot be {value}; give {low} to {high} {unit}")))
}
