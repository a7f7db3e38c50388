//! What each display and panel shows, decided once: the page draws these structs, and [`Cockpit::look`] prints them.
//!
//! They are built from the sensors when someone asks, never in a tick. A display that is dark is `None`.

mod brake_gauge;
mod entries;
mod flight_display;
mod glareshield;
mod high_lift;
mod look;
mod modes;
mod navigation_display;
pub mod pages;
mod panels;
mod reading;
mod scenery;
mod screens;
mod speed_marks;
mod standby;
mod switches;
mod symbols;
#[cfg(test)]
mod tests;
mod warning_display;

pub use brake_gauge::BrakeGauge;
pub use flight_display::{Flag, FlightDisplay, Pilot};
pub use high_lift::{HighLift, Surface};
pub use look::Display;
pub use modes::Modes;
pub use navigation_display::{Echo, LOOK_AHEAD_NM, Map, NavigationDisplay};
pub use reading::{Limits, Reading, Scale};
pub use scenery::{Area, Mark, Offset, Scenery};
pub use screens::{ScreenContent, Screens};
pub use speed_marks::SpeedMarks;
pub use standby::Standby;
pub(crate) use switches::has_lamps;
pub use switches::{Lamp, Legend};
pub use symbols::{Message, Opening, Pump, Valve};
pub use warning_display::{EngineGauges, WarningDisplay};

use crate::ecam::Ecam;
use crate::systems::Aircraft;
use crate::systems::electrical::Bus;
pub use crate::systems::flight::BackupSpeed;

/// Everything that the crew can see. It has no way to reach the failures.
#[derive(Clone, Copy)]
pub struct Cockpit<'a> {
    pub(crate) aircraft: &'a Aircraft,
    pub(crate) ecam: &'a Ecam,
    pub(crate) time_s: f64,
}

impl Cockpit<'_> {
    fn has(self, bus: Bus) -> bool {
        self.aircraft.electrical.is_powered(bus)
    }
}
