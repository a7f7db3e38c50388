//! The standby instrument, which has its own gyros and reads the third pitot without an ADR.

use super::entries::Entries;
use super::flight_display::{ALTITUDE, SPEED};
use super::{Cockpit, Reading};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Standby {
    pub speed: Reading,
    pub altitude: Reading,
}

impl Cockpit<'_> {
    pub fn standby(self) -> Option<Standby> {
        let adirs = &self.aircraft.adirs;
        adirs.is_standby_powered().then(|| Standby {
            speed: SPEED.read(adirs.standby_airspeed_kt()),
            // No failure blocks a static port, so the standby altimeter is always right.
            altitude: ALTITUDE.read(self.aircraft.flight.altitude_ft()),
        })
    }
}

impl Standby {
    pub(super) fn read_out(self, entries: &mut Entries) {
        entries.put("Speed", self.speed);
        entries.put("Altitude", self.altitude);
        entries.put("Attitude", "shown");
    }
}
