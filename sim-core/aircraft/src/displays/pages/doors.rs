//! The DOOR/OXY page: the crew's oxygen. The doors are not modelled, and stay shut.

use super::pressurization::Cabin;
use crate::catalog::Control;
use crate::displays::entries::{Entries, named, when};
use crate::displays::{Limits, Reading, Scale};
use crate::systems::Aircraft;

const OXYGEN: Scale = Scale::new(10.0, "PSI").amber_unless(Limits::at_least(400.0));

#[derive(Debug, Clone, PartialEq)]
pub struct DoorsPage {
    pub crew_oxygen: Reading,
    pub is_oxygen_supplied: bool,
    /// Shown in flight only.
    pub cabin_rate: Option<Reading>,
}

pub(super) fn sense(aircraft: &Aircraft) -> DoorsPage {
    let crew_oxygen = OXYGEN.read(aircraft.pressurization.oxygen.bottle_psi());
    DoorsPage {
        crew_oxygen,
        is_oxygen_supplied: crew_oxygen.is_normal()
            && aircraft.controls.is_on(Control::CREW_OXYGEN_SUPPLY),
        cabin_rate: aircraft.flight.is_airborne().then(|| Cabin::sense(aircraft).rate),
    }
}

impl DoorsPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        entries.put("Doors", "all shut");
        let supply = when(!self.is_oxygen_supplied, "supply off or low (amber)");
        entries.list("Crew oxygen", [self.crew_oxygen.to_string(), supply]);
        entries.put("Cabin rate", named("", self.cabin_rate));
    }
}
