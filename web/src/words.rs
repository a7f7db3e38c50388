//! The page's wording for things that the catalog and the scenarios name more tersely.

use sim_core::StartState;
use sim_core::card::{Severity, System};

pub fn start(state: StartState) -> &'static str {
    match state {
        StartState::ColdDark => "Cold and dark",
        StartState::ApuRunning => "Parked, on the APU",
        StartState::EnginesRunning => "Parked, engines running",
        StartState::Climb => "Climb",
        StartState::Cruise => "Cruise",
        StartState::Approach => "Approach",
        other => other.name(),
    }
}

pub fn system(system: System) -> &'static str {
    match system {
        System::Elec => "Electrical",
        System::Apu => "APU",
        System::Eng => "Engines",
        System::Fire => "Fire",
        System::Fuel => "Fuel",
        System::Hyd => "Hydraulics",
        System::Bleed => "Bleed air",
        System::Press => "Pressurization",
        System::Smoke => "Smoke",
        System::Fctl => "Flight controls",
        System::Nav => "Navigation",
        System::Gear => "Gear and brakes",
        other => other.name(),
    }
}

pub fn severity(severity: Severity) -> String {
    severity.name().replace('_', "-")
}
