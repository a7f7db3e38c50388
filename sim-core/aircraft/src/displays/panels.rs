//! Which panel each control is on, and a panel in words.

use super::entries::{Entries, joined, when};
use super::reading::remark;
use super::{Cockpit, Display, Lamp, Legend, has_lamps};
use crate::catalog::{Control, Domain, Group};

pub(super) const NO_LIGHTS: &str = "all dark: they have no power";

impl Display {
    /// The panel that holds a control. A control of the world is on none.
    pub fn holding(control: Control) -> Option<Self> {
        let panel = match (control, control.group()) {
            (Control::SEAT_BELTS | Control::CABIN_CALL, _) => Self::OverheadCabin,
            (Control::ENG_1_MAN_START | Control::ENG_2_MAN_START, _) => Self::OverheadApu,
            (
                Control::FLAPS_LEVER
                | Control::SPEED_BRAKE
                | Control::GROUND_SPOILERS
                | Control::AIR_DATA_SWITCHING
                | Control::ATT_HDG_SWITCHING
                | Control::ATC_SYSTEM
                | Control::TCAS_MODE
                | Control::ATC_CALL
                | Control::FLIGHT_DECISION,
                _,
            )
            | (_, Group::Engine) => Self::Pedestal,
            (_, Group::Electrical) => Self::OverheadElec,
            (_, Group::Apu) => Self::OverheadApu,
            (_, Group::Fire) => Self::OverheadFire,
            (_, Group::Fuel) => Self::OverheadFuel,
            (_, Group::Hydraulic) => Self::OverheadHyd,
            (_, Group::Bleed) => Self::OverheadAir,
            (_, Group::Pressurization) => Self::OverheadCabin,
            (_, Group::Smoke) => Self::OverheadVent,
            (_, Group::FlightControls) => Self::OverheadFctl,
            (_, Group::Navigation) => Self::OverheadAdirs,
            (_, Group::Gear) => Self::GearPanel,
            (_, Group::Flight) => Self::Glareshield,
        };
        (control.spec().domain == Domain::Cockpit).then_some(panel)
    }
}

impl Cockpit<'_> {
    /// A switch goes by the name that moves it. Its position can be seen with no power, and its lights cannot.
    pub(super) fn read_out_panel(self, panel: Display, entries: &mut Entries) {
        entries.put("Lights", when(!has_lamps(self.aircraft), NO_LIGHTS));
        match panel {
            Display::Glareshield => self.read_out_master_lights(entries),
            Display::OverheadElec => entries.list("Battery 1 and 2", self.voltmeters()),
            Display::OverheadAdirs => entries.put("ADIRS", lit(&self.lamp(Lamp::AdirsOnBattery))),
            Display::GearPanel => {
                let legs = [
                    ("Left", Lamp::LeftGear),
                    ("Nose", Lamp::NoseGear),
                    ("Right", Lamp::RightGear),
                ];
                for (leg, lamp) in legs {
                    let lights = lit(&self.lamp(lamp));
                    let words = if lights.is_empty() { "no light" } else { &lights };
                    entries.put(format_args!("{leg} gear"), words);
                }
                entries.put("Autobrake", lit(&self.lamp(Lamp::Deceleration)));
            }
            _ => {}
        }
        for control in Control::all().filter(|control| Display::holding(*control) == Some(panel)) {
            entries.list(control.name(), [self.setting(control), lit(&self.legends(control))]);
        }
    }

    fn setting(self, control: Control) -> String {
        let position = control.describe(self.aircraft.controls.value(control));
        match (self.fcu_window(control), self.is_engaged(control)) {
            (Some(window), _) => window.to_string(),
            (_, Some(true)) => format!("{position}, engaged"),
            (_, Some(false)) => format!("{position}, not engaged"),
            _ => position,
        }
    }
}

fn lit(legends: &[Legend]) -> String {
    let lit = legends.iter().filter(|legend| legend.is_lit && !legend.is_selection);
    joined(lit.map(|legend| format!("{} light{}", legend.word, remark(legend.colour))), ", ")
}
