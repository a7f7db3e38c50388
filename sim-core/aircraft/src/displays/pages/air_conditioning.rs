//! The COND page: the three zones' temperatures, and the hot air that trims them.

use super::CELSIUS;
use crate::catalog::Control;
use crate::displays::entries::{Entries, when};
use crate::displays::{Limits, Reading, Scale, Valve};
use crate::systems::parts::Side;
use crate::systems::{Aircraft, bleed};

const DUCT: Scale = CELSIUS.amber_unless(Limits::at_most(80.0));
const TRIM: Scale = Scale::new(5.0, "%");

#[derive(Debug, Clone, PartialEq)]
pub struct AirConditioningPage {
    pub zones: [Zone; 3],
    pub hot_air: Valve,
    pub is_fan_stopped: [bool; 2],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Zone {
    pub name: &'static str,
    pub air: Reading,
    pub duct: Reading,
    pub trim_valve: Reading,
}

pub(super) fn sense(aircraft: &Aircraft) -> AirConditioningPage {
    let zones = &aircraft.bleed.zones;
    let zone = |index: usize| {
        let zone = bleed::Zone::ALL[index];
        Zone {
            name: ["CKPT", "FWD", "AFT"][index],
            air: CELSIUS.read(zones.air_c(zone)),
            duct: DUCT.read(zones.duct_c(zone)),
            trim_valve: TRIM.read(100.0 * zones.trim_opening(zone)),
        }
    };
    let is_open = !zones.hot_air_valve().is_shut();
    AirConditioningPage {
        zones: std::array::from_fn(zone),
        hot_air: Valve::open_if(is_open)
            .amber_if(!is_open || !aircraft.controls.is_on(Control::HOT_AIR)),
        is_fan_stopped: Side::BOTH
            .map(|side| !aircraft.smoke.ventilation.cabin_fans[side].is_running()),
    }
}

impl AirConditioningPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        for Zone { name, air, duct, trim_valve } in self.zones {
            entries.put(name, format_args!("air {air}, duct {duct}, trim valve {trim_valve} open"));
        }
        entries.put("Hot air valve", self.hot_air);
        for (number, is_stopped) in (1..).zip(self.is_fan_stopped) {
            entries.put(format_args!("Cabin fan {number}"), when(is_stopped, "stopped (amber)"));
        }
    }
}
