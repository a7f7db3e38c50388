//! The pages of the system display, one a file, and the line of permanent data under them all.

pub mod air_conditioning;
pub mod apu;
pub mod bleed;
pub mod cruise;
pub mod doors;
pub mod electrical;
pub mod engine;
pub mod flight_controls;
pub mod fuel;
pub mod hydraulic;
pub mod power_source;
pub mod pressurization;
mod status;
pub mod wheels;

use super::entries::Entries;
use super::{Cockpit, Reading, Scale};
use crate::catalog::Control;
use crate::ecam::{SdPage, Status};
use crate::systems::adirs::Adiru;

const CELSIUS: Scale = Scale::new(1.0, "°C");
const WEIGHT: Scale = Scale::new(100.0, "KG");

#[derive(Debug, Clone, PartialEq)]
pub struct SystemDisplay {
    pub page: Page,
    pub footer: Footer,
}

#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "one page exists at a time, and briefly")]
pub enum Page {
    Engine(engine::EnginePage),
    Bleed(bleed::BleedPage),
    Pressurization(pressurization::PressurizationPage),
    Electrical(electrical::ElectricalPage),
    Hydraulic(hydraulic::HydraulicPage),
    Fuel(fuel::FuelPage),
    Apu(apu::ApuPage),
    AirConditioning(air_conditioning::AirConditioningPage),
    Doors(doors::DoorsPage),
    Wheels(wheels::WheelsPage),
    FlightControls(flight_controls::FlightControlsPage),
    Cruise(cruise::CruisePage),
    Status(Status),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Footer {
    pub total_temperature: Reading,
    pub static_temperature: Reading,
    /// Hours and minutes. The aircraft has no time of day, so it counts from when it was cold and dark.
    pub clock: (u32, u32),
    pub gross_weight: Reading,
}

impl Cockpit<'_> {
    /// A page as its key would show it, on whichever screen is lit.
    pub fn system_display(self, page: SdPage) -> Option<SystemDisplay> {
        self.has_ecam_screen()
            .then(|| SystemDisplay { page: self.page(page), footer: self.footer() })
    }

    fn page(self, page: SdPage) -> Page {
        let aircraft = self.aircraft;
        match page {
            SdPage::Eng => Page::Engine(engine::sense(aircraft)),
            SdPage::Bleed => Page::Bleed(bleed::sense(aircraft)),
            SdPage::Press => Page::Pressurization(pressurization::sense(aircraft)),
            SdPage::Elec => Page::Electrical(electrical::sense(aircraft)),
            SdPage::Hyd => Page::Hydraulic(hydraulic::sense(aircraft)),
            SdPage::Fuel => Page::Fuel(fuel::sense(aircraft)),
            SdPage::Apu => Page::Apu(apu::sense(aircraft)),
            SdPage::Cond => Page::AirConditioning(air_conditioning::sense(aircraft)),
            SdPage::Door => Page::Doors(doors::sense(aircraft)),
            SdPage::Wheel => Page::Wheels(wheels::sense(aircraft)),
            SdPage::Fctl => Page::FlightControls(flight_controls::sense(aircraft)),
            SdPage::Cruise => Page::Cruise(cruise::sense(aircraft)),
            SdPage::Status => Page::Status(self.ecam.status(aircraft)),
        }
    }

    fn footer(self) -> Footer {
        let aircraft = self.aircraft;
        let has_air_data =
            Adiru::ALL.into_iter().any(|unit| aircraft.adirs.is_air_data_valid(unit));
        let minutes = (self.time_s / 60.0) as u32;
        let empty_kg = aircraft.controls.value(Control::ZERO_FUEL_WEIGHT);
        Footer {
            total_temperature: CELSIUS.read_if(has_air_data, aircraft.flight.total_temperature_c()),
            static_temperature: CELSIUS
                .read_if(has_air_data, aircraft.flight.ambient_temperature_c()),
            clock: (minutes / 60 % 24, minutes % 60),
            gross_weight: WEIGHT.read(empty_kg + aircraft.fuel.on_board_kg()),
        }
    }
}

impl SystemDisplay {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        match &self.page {
            Page::Engine(page) => page.read_out(entries),
            Page::Bleed(page) => page.read_out(entries),
            Page::Pressurization(page) => page.read_out(entries),
            Page::Electrical(page) => page.read_out(entries),
            Page::Hydraulic(page) => page.read_out(entries),
            Page::Fuel(page) => page.read_out(entries),
            Page::Apu(page) => page.read_out(entries),
            Page::AirConditioning(page) => page.read_out(entries),
            Page::Doors(page) => page.read_out(entries),
            Page::Wheels(page) => page.read_out(entries),
            Page::FlightControls(page) => page.read_out(entries),
            Page::Cruise(page) => page.read_out(entries),
            Page::Status(status) => status::read_out(status, entries),
        }
        let Footer { total_temperature, static_temperature, gross_weight, .. } = self.footer;
        entries.put("Outside", format_args!("TAT {total_temperature}, SAT {static_temperature}"));
        entries.put("Gross weight", gross_weight);
    }
}
