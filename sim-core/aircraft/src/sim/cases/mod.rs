//! Every failure's physical effect and alert, as data. A failure or an alert with no case fails the tests.

mod case;

mod apu;
mod bleed;
mod electrical;
mod engine;
mod fire;
mod flight;
mod flight_controls;
mod fuel;
mod gear;
mod hydraulic;
mod navigation;
mod pressurization;
mod smoke;

use case::Case;

use crate::catalog::{Alert, Failure};

macro_rules! check_systems {
    ($($system:ident),+) => {
        $(#[test]
        fn $system() {
            case::check($system::cases());
        })+

        fn all_cases() -> Vec<Case> {
            [$($system::cases()),+].into_iter().flatten().collect()
        }
    };
}

check_systems!(
    apu,
    bleed,
    electrical,
    engine,
    fire,
    flight,
    flight_controls,
    fuel,
    gear,
    hydraulic,
    navigation,
    pressurization,
    smoke
);

#[test]
fn every_failure_has_a_case_of_its_effect_and_of_its_alert() {
    let cases = all_cases();
    let untested: Vec<Failure> =
        Failure::all().filter(|failure| !cases.iter().any(|case| case.proves(*failure))).collect();
    assert!(
        untested.is_empty(),
        "no case has an `effect`, and `raises` or `silent`, for {untested:?}"
    );
}

#[test]
fn every_alert_is_raised_by_a_case() {
    let cases = all_cases();
    let untested: Vec<Alert> =
        Alert::all().filter(|alert| !cases.iter().any(|case| case.shows(*alert))).collect();
    assert!(untested.is_empty(), "no case raises {untested:?}");
}
