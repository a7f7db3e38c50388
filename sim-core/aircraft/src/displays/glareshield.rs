//! The master lights and the FCU, and the keys of the ECAM control panel, which light up with them.

use super::entries::Entries;
use super::flight_display::SPEED;
use super::{Cockpit, Reading, Scale, ScreenContent};
use crate::catalog::Control;
use crate::ecam::{EcamKey, SdPage};
use crate::systems::electrical::Bus;

impl Cockpit<'_> {
    /// The master lights and the ECAM keys that are lit.
    pub fn lit_keys(self) -> Vec<EcamKey> {
        let ecam = self.ecam.display(self.aircraft);
        let screens = self.screens();
        let shows = |page| [screens.upper, screens.lower].contains(&ScreenContent::System(page));
        let keys = [
            (ecam.master_warning, EcamKey::MasterWarning),
            (ecam.master_caution, EcamKey::MasterCaution),
            (ecam.is_clear_lit, EcamKey::Clear),
            (shows(SdPage::Status), EcamKey::Status),
        ];
        let page = ecam.selected_page.filter(|page| shows(*page)).map(EcamKey::Page);
        keys.into_iter().filter(|key| key.0).map(|key| key.1).chain(page).collect()
    }

    /// Either of the FCU's two channels lights its windows.
    pub fn is_fcu_lit(self) -> bool {
        self.has(Bus::DcEss) || self.has(Bus::Dc2)
    }

    /// What the window of the FCU's speed or altitude knob shows. Any other control has none.
    pub(super) fn fcu_window(self, control: Control) -> Option<Reading> {
        let scale = match control {
            Control::FCU_SPEED => SPEED,
            Control::FCU_ALTITUDE => Scale::new(1.0, "FT"),
            _ => return None,
        };
        Some(scale.read_if(self.is_fcu_lit(), self.aircraft.controls.value(control)))
    }

    pub(super) fn read_out_master_lights(self, entries: &mut Entries) {
        let lit = self.lit_keys();
        for (key, words) in
            [(EcamKey::MasterWarning, "flashing (red)"), (EcamKey::MasterCaution, "lit (amber)")]
        {
            entries.put(key.name(), if lit.contains(&key) { words } else { "out" });
        }
    }
}
