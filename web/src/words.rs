//! The page's wording for things that the catalog and the scenarios name more tersely.

use sim_core::StartState;
use sim_core::card::{Severity, System};
use sim_core::unstable::catalog::Control;

/// As an ECAM line has it: `GEN 1 … OFF`.
pub fn movement(control: Control, value: f64) -> String {
    format!("{} … {}", control.spec().caption, control.describe(value))
}

/// Minutes and seconds, with hours once there are any.
pub fn duration(seconds: f64) -> String {
    // The margin keeps a sum of fifths from reading one second short.
    let whole = (seconds + 0.01) as u64;
    match whole / 3600 {
        0 => format!("{}:{:02}", whole / 60, whole % 60),
        hours => format!("{hours}:{:02}:{:02}", whole / 60 % 60, whole % 60),
    }
}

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

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    #[wasm_bindgen_test]
    fn a_difference_of_two_times_does_not_read_a_second_short() {
        assert_eq!(super::duration(1060.1 - 1000.1), "1:00");
        assert_eq!(super::duration(59.8), "0:59");
    }
}
