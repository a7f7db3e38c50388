//! Every display by name, and each one in words.

use a320_names::named_enum;

use super::entries::Entries;
use super::{Cockpit, Pilot};
use crate::ecam::SdPage;

named_enum! {
    /// A display or a panel that the crew can look at.
    pub enum Display as "display" {
        Ewd = "ewd",
        Status = "status",
        Eng = "eng",
        Bleed = "bleed",
        Press = "press",
        Elec = "elec",
        Hyd = "hyd",
        Fuel = "fuel",
        Apu = "apu",
        Cond = "cond",
        Door = "door",
        Wheel = "wheel",
        Fctl = "fctl",
        Cruise = "cruise",
        Pfd = "pfd",
        PfdFirstOfficer = "pfd_fo",
        Nd = "nd",
        Standby = "standby",
        BrakeGauge = "brake_gauge",
        Glareshield = "glareshield",
        Pedestal = "pedestal",
        GearPanel = "gear_panel",
        OverheadElec = "overhead_elec",
        OverheadHyd = "overhead_hyd",
        OverheadFuel = "overhead_fuel",
        OverheadAir = "overhead_air",
        OverheadCabin = "overhead_cabin",
        OverheadFire = "overhead_fire",
        OverheadVent = "overhead_vent",
        OverheadApu = "overhead_apu",
        OverheadFctl = "overhead_fctl",
        OverheadAdirs = "overhead_adirs",
    }
}

impl Display {
    /// What is found there, in a few words.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Ewd => "alerts with their actions, memos, engine gauges, fuel on board, flaps",
            Self::Status => "limits, approach procedures and inoperative systems",
            Self::Eng => "engine oil, vibration, fuel used and starters",
            Self::Bleed => "bleed air, packs and wing anti-ice",
            Self::Press => "cabin altitude, pressure and valves",
            Self::Elec => "buses, generators, rectifiers and batteries",
            Self::Hyd => "hydraulic pressures, pumps and reservoirs",
            Self::Fuel => "tanks, pumps, valves, fuel used and departure fuel",
            Self::Apu => "the APU's speed, temperature, generator and bleed",
            Self::Cond => "cabin and duct temperatures",
            Self::Door => "doors and crew oxygen",
            Self::Wheel => "gear, gear doors, brake temperatures and braking",
            Self::Fctl => "control surfaces and their computers",
            Self::Cruise => "a summary of engines and cabin, air temperature and weight",
            Self::Pfd => "the captain's speed, altitude, modes, speed limits and the safe altitude",
            Self::PfdFirstOfficer => "the same from the first officer's sensors",
            Self::Nd => "the route, the airports, the ground ahead and the radar, in a line check",
            Self::Standby => "standby speed, altitude and attitude",
            Self::BrakeGauge => "accumulator and alternate brake pressure",
            Self::Glareshield => "master lights, selected speed and altitude, AP and A/THR",
            Self::Pedestal => "levers, engine masters, switching, calls and the decision",
            Self::GearPanel => "gear lever and lights, autobrake, anti-skid and brakes",
            Self::OverheadElec => "electrical switches and battery voltages",
            Self::OverheadHyd => "hydraulic switches",
            Self::OverheadFuel => "fuel switches",
            Self::OverheadAir => "bleed, pack and anti-ice switches",
            Self::OverheadCabin => "pressurization, oxygen, signs and the cabin call",
            Self::OverheadFire => "fire pushbuttons and agents",
            Self::OverheadVent => "ventilation and cargo smoke",
            Self::OverheadApu => "APU and manual engine start switches",
            Self::OverheadFctl => "flight control computers",
            Self::OverheadAdirs => "ADR, IR, probe heat and GPWS switches",
        }
    }

    /// The page of the system display that this is, if it is one.
    pub fn page(self) -> Option<SdPage> {
        Some(match self {
            Self::Status => SdPage::Status,
            Self::Eng => SdPage::Eng,
            Self::Bleed => SdPage::Bleed,
            Self::Press => SdPage::Press,
            Self::Elec => SdPage::Elec,
            Self::Hyd => SdPage::Hyd,
            Self::Fuel => SdPage::Fuel,
            Self::Apu => SdPage::Apu,
            Self::Cond => SdPage::Cond,
            Self::Door => SdPage::Door,
            Self::Wheel => SdPage::Wheel,
            Self::Fctl => SdPage::Fctl,
            Self::Cruise => SdPage::Cruise,
            _ => return None,
        })
    }
}

pub(super) const DARK: &str = "dark: it has no power";

impl Cockpit<'_> {
    /// Labels, each with what the crew reads there. No label comes twice, and a dark display has one entry.
    pub fn look(self, display: Display) -> Vec<(String, String)> {
        let mut entries = Entries::default();
        if self.read_out(display, &mut entries).is_none() {
            entries.put("Display", DARK);
        }
        entries.0
    }

    fn read_out(self, display: Display, entries: &mut Entries) -> Option<()> {
        match (display, display.page()) {
            (_, Some(page)) => self.system_display(page)?.read_out(entries),
            (Display::Ewd, _) => self.warning_display()?.read_out(self.screens(), entries),
            (Display::Pfd, _) => self.flight_display(Pilot::Captain)?.read_out(entries),
            (Display::PfdFirstOfficer, _) => {
                self.flight_display(Pilot::FirstOfficer)?.read_out(entries);
            }
            (Display::Nd, _) => self.navigation_display()?.read_out(entries),
            (Display::Standby, _) => self.standby()?.read_out(entries),
            (Display::BrakeGauge, _) => self.brake_gauge()?.read_out(entries),
            (panel, _) => self.read_out_panel(panel, entries),
        }
        Some(())
    }
}
