//! Which of the two ECAM screens has power, and what each then shows.

use super::Cockpit;
use crate::ecam::SdPage;
use crate::systems::electrical::Bus;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Screens {
    pub upper: ScreenContent,
    pub lower: ScreenContent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScreenContent {
    Dark,
    /// The engine and warning display.
    Warnings,
    System(SdPage),
}

impl Screens {
    /// Whether the lower screen has taken over from the upper.
    pub fn have_warnings_moved_down(self) -> bool {
        self.upper == ScreenContent::Dark && self.lower != ScreenContent::Dark
    }
}

impl Cockpit<'_> {
    /// A lone screen shows the E/WD, and a system page only while the crew calls for it.
    pub fn screens(self) -> Screens {
        use ScreenContent::{Dark, System, Warnings};
        let ecam = self.ecam.display(self.aircraft);
        let lone = ecam.selected_page.map_or(Warnings, System);
        let (upper, lower) = match (self.is_upper_screen_lit(), self.is_lower_screen_lit()) {
            (true, true) => (Warnings, System(ecam.page)),
            (true, false) => (lone, Dark),
            (false, true) => (Dark, lone),
            (false, false) => (Dark, Dark),
        };
        Screens { upper, lower }
    }

    pub(super) fn has_ecam_screen(self) -> bool {
        self.is_upper_screen_lit() || self.is_lower_screen_lit()
    }

    /// On the aircraft it goes dark on batteries below 50 kt. We keep it lit, as we do the warning system behind it.
    fn is_upper_screen_lit(self) -> bool {
        self.has(Bus::AcEss) || (self.has(Bus::DcEss) && !self.aircraft.electrical.has_main_ac())
    }

    fn is_lower_screen_lit(self) -> bool {
        self.has(Bus::Ac2) && self.ecam.is_powered()
    }
}
