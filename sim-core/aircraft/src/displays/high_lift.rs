//! The slats and flaps, as the E/WD shows them.

use super::entries::{Entries, when};
use super::{Reading, Scale};
use crate::catalog::markings::{FLAP_NOTCHES_DEG, SLAT_NOTCHES_DEG};
use crate::systems::Aircraft;
use crate::systems::flight_controls::HighLiftDrive;

/// In the order of the configurations.
const NAMES: [&str; 6] = ["0", "1", "1+F", "2", "3", "FULL"];
const NOTCHES: Scale = Scale::new(0.1, "");

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HighLift {
    /// The name of the configuration that the lever selects.
    pub selected: &'static str,
    pub slats: Surface,
    pub flaps: Surface,
    /// With the wing clean and selected so, the display leaves out the name and the notches.
    pub is_in_use: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Surface {
    /// In notches, which the display spaces evenly.
    pub position: Reading,
    pub selected_notch: u8,
    pub last_notch: u8,
    pub is_locked: bool,
}

impl HighLift {
    pub(super) fn sense(aircraft: &Aircraft) -> Self {
        let system = &aircraft.flight_controls.high_lift;
        let selected = NAMES[system.configuration() as usize];
        let (slat_notch, flap_notch) = system.configuration().notches();
        let slats = Surface::sense(&system.slats, &SLAT_NOTCHES_DEG, slat_notch);
        let flaps = Surface::sense(&system.flaps, &FLAP_NOTCHES_DEG, flap_notch);
        let is_in_use = slat_notch > 0 || !slats.is_as_selected() || !flaps.is_as_selected();
        Self { selected, slats, flaps, is_in_use }
    }

    pub fn is_as_selected(self) -> bool {
        self.slats.is_as_selected() && self.flaps.is_as_selected()
    }

    pub(super) fn read_out(self, entries: &mut Entries) {
        let state = if self.is_as_selected() { "reached" } else { "selected, not reached" };
        entries.put("Configuration", format_args!("{} {state}", self.selected));
        for (name, surface) in [("Slats", self.slats), ("Flaps", self.flaps)] {
            if !surface.is_as_selected() || !surface.position.is_normal() {
                let place = format!("at notch {}, of {}", surface.position, surface.last_notch);
                entries.list(name, [place, when(surface.is_locked, "LOCKED")]);
            }
        }
    }
}

impl Surface {
    fn sense(drive: &HighLiftDrive, notches_deg: &[f64], selected_notch: u8) -> Self {
        let starts = [0.0].iter().chain(notches_deg);
        let share = |(from, to): (&f64, &f64)| (drive.angle_deg() - from) / (to - from);
        let notches = starts.zip(notches_deg).map(|span| share(span).clamp(0.0, 1.0)).sum();
        Self {
            position: NOTCHES.read(notches).amber_if(!drive.is_available() || drive.is_locked()),
            selected_notch,
            last_notch: notches_deg.len() as u8,
            is_locked: drive.is_locked(),
        }
    }

    pub fn is_as_selected(self) -> bool {
        let selected = f64::from(self.selected_notch);
        self.position.value.is_some_and(|notches| (notches - selected).abs() < NOTCHES.step / 2.0)
    }
}
