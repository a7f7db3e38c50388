//! Moves the aircraft to an altitude and a speed, without flying it there.

use std::ops::RangeInclusive;

use super::{Sim, SimError};
use crate::catalog::Control;
use crate::systems::flight::standard_temperature_c;
use crate::systems::parts::{Feet, Knots};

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

        self.aircraft.controls.set_value(Control::ISA_DEVIATION, outside_c - standard_c);
        self.aircraft.controls.set_value(Control::QNH, qnh_hpa);
        self.place(Feet(altitude_ft), Knots(airspeed_kt));
        Ok(())
    }

    pub(super) fn place(&mut self, altitude: Feet, airspeed: Knots) {
        let aircraft = &mut self.aircraft;
        aircraft.controls.set_value(Control::FCU_ALTITUDE, altitude.0);
        aircraft
            .controls
            .set_value(Control::FCU_SPEED, airspeed.0.max(*travel(Control::FCU_SPEED).start()));
        aircraft.flight.place(&aircraft.controls, altitude, airspeed);
        aircraft.pressurization.place(altitude.0);
    }
}

fn travel(control: Control) -> RangeInclusive<f64> {
    control.spec().travel.map_or(0.0..=0.0, |travel| travel.min..=travel.max)
}

pub(super) fn check_range(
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
