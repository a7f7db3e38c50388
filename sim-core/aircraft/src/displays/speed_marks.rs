//! The marks on a PFD's speed tape, and the back-up scale that takes the tape's place.

use super::Reading;
use super::entries::{Entries, named, when};
use super::flight_display::SPEED;
use crate::catalog::Control;
use crate::catalog::Position::{Flaps0, Flaps1, Flaps2, Flaps3};
use crate::systems::Aircraft;
use crate::systems::flight::BackupSpeed;
use crate::systems::flight_controls::Computer;
use crate::systems::parts::Side;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SpeedMarks {
    /// The lowest selectable speed (VLS): the top of the amber strip.
    pub lowest: Reading,
    /// The foot of the upper red strip.
    pub maximum: Reading,
    /// The top of the lower red strip, shown outside normal law.
    pub stall_warning: Option<Reading>,
    /// The speed to manoeuvre at, by the flap lever: green dot, S or F.
    pub manoeuvring: Option<(&'static str, Reading)>,
    /// The amber and black strip of the stall protection has risen past the present speed.
    pub is_in_stall_protection: bool,
}

impl SpeedMarks {
    pub const GREEN_DOT: &str = "green dot";

    /// Either FAC works them out for both pilots.
    pub(super) fn sense(aircraft: &Aircraft) -> Option<Self> {
        let Aircraft { flight, flight_controls, .. } = aircraft;
        let works = |side| flight_controls.computers.is_working(Computer::fac(side));
        let manoeuvring = match aircraft.controls.position(Control::FLAPS_LEVER) {
            Some(Flaps0) => Some((Self::GREEN_DOT, flight.green_dot_kt())),
            Some(Flaps1) => Some(("S", flight.s_speed_kt())),
            Some(Flaps2 | Flaps3) => Some(("F", flight.f_speed_kt())),
            _ => None,
        };
        let is_normal_law = flight_controls.is_normal_law();
        Side::BOTH.into_iter().any(works).then(|| Self {
            lowest: SPEED.read(flight.lowest_selectable_kt()),
            maximum: SPEED.read(flight.maximum_speed_kt()),
            stall_warning: (!is_normal_law).then(|| SPEED.read(flight.stall_warning_kt())),
            manoeuvring: manoeuvring.map(|(name, knots)| (name, SPEED.read(knots))),
            is_in_stall_protection: is_normal_law && aircraft.adirs.is_stall_protection_triggered(),
        })
    }

    pub(super) fn read_out(self, entries: &mut Entries) {
        let parts = [
            named("stall warning", self.stall_warning),
            format!("lowest (VLS) {}", self.lowest),
            self.manoeuvring.map(|(name, speed)| format!("{name} {speed}")).unwrap_or_default(),
            format!("maximum {}", self.maximum),
            when(
                self.is_in_stall_protection,
                "the alpha protection strip covers the speed (amber)",
            ),
        ];
        entries.list("Speed marks", parts);
    }
}

impl BackupSpeed {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Slow => "SLOW (red)",
            Self::Green => "in the green",
            Self::Fast => "FAST (red)",
        }
    }
}
