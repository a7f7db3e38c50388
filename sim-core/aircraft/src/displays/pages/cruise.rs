//! The CRUISE page: the main readings of the engines and of the cabin.

use super::air_conditioning::{self, Zone};
use super::engine::{self, Engine};
use super::pressurization::Cabin;
use crate::displays::entries::Entries;
use crate::systems::Aircraft;

#[derive(Debug, Clone, PartialEq)]
pub struct CruisePage {
    pub engines: [Engine; 2],
    pub cabin: Cabin,
    pub zones: [Zone; 3],
}

pub(super) fn sense(aircraft: &Aircraft) -> CruisePage {
    CruisePage {
        engines: engine::sense(aircraft).engines,
        cabin: Cabin::sense(aircraft),
        zones: air_conditioning::sense(aircraft).zones,
    }
}

impl CruisePage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        for (number, engine) in (1..).zip(&self.engines) {
            let Engine { fuel_used, oil_quantity, vibration: [n1, n2], .. } = engine;
            let words =
                format!("fuel used {fuel_used}, oil {oil_quantity}, vibration N1 {n1}, N2 {n2}");
            entries.put(format_args!("ENG {number}"), words);
        }
        self.cabin.read_out(entries);
        entries.list("Cabin air", self.zones.map(|zone| format!("{} {}", zone.name, zone.air)));
    }
}
