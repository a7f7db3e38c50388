//! One table of alerts per system, in the order of their rank.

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

use std::sync::LazyLock;

use super::lines::Line;
use super::table::AlertTable;
use crate::catalog::Position::Off;
use crate::catalog::{Alert, Control, Entry};
use crate::systems::Aircraft;

/// Warnings whose rank is not that of their system, highest first. They come before all others.
const FIRST_WARNINGS: &[Alert] = &[
    Alert::STALL,
    Alert::PULL_UP,
    Alert::OVERSPEED,
    Alert::ENG_ALL_ENGINES_FAILURE,
    Alert::ENG_1_FIRE,
    Alert::ENG_2_FIRE,
    Alert::APU_FIRE,
    Alert::ALL_ADR_FAULT,
    Alert::EXCESS_CABIN_ALTITUDE,
    Alert::ENG_1_OIL_LO_PR,
    Alert::ENG_2_OIL_LO_PR,
    Alert::FCTL_L_R_ELEV_FAULT,
    Alert::GEAR_NOT_DOWNLOCKED,
    Alert::FORWARD_CARGO_SMOKE,
    Alert::AFT_CARGO_SMOKE,
    Alert::LAVATORY_SMOKE,
    Alert::EMER_CONFIG,
    Alert::ESS_BUSES_ON_BAT,
];

/// Every alert, sorted by level and then by rank. The order in which alerts were raised never matters.
pub(super) static TABLE: LazyLock<AlertTable> = LazyLock::new(|| {
    let mut table = AlertTable::default();
    let by_rank = [
        engine::define,
        fire::define,
        hydraulic::define,
        electrical::define,
        navigation::define,
        flight_controls::define,
        flight::define,
        gear::define,
        smoke::define,
        fuel::define,
        apu::define,
        pressurization::define,
        bleed::define,
    ];
    for define in by_rank {
        define(&mut table);
    }
    table.alerts.sort_by_key(|rule| {
        let rank = FIRST_WARNINGS.iter().position(|first| *first == rule.alert);
        // The loss of an automatic follows from another failure, which the crew should read first.
        let is_last = [Alert::AUTOPILOT_OFF, Alert::AUTOTHRUST_OFF].contains(&rule.alert);
        (rule.level, is_last, rank.unwrap_or(FIRST_WARNINGS.len()))
    });
    table
});

/// The index of an alert in the table. A test checks that every alert has a row.
pub(super) fn row_of(alert: Alert) -> usize {
    static ROWS: LazyLock<[usize; Alert::COUNT]> = LazyLock::new(|| {
        let mut rows = [0; Alert::COUNT];
        for (row, rule) in TABLE.alerts.iter().enumerate() {
            rows[rule.alert.index()] = row;
        }
        rows
    });
    ROWS[alert.index()]
}

/// Whether everything ought to be working, as it should in flight, or on the ground with both engines running.
fn is_in_service(aircraft: &Aircraft) -> bool {
    aircraft.flight.is_airborne() || aircraft.engines.running().both()
}

fn reset_or_leave_off(pushbutton: Control) -> [Line; 2] {
    [Line::cycle(pushbutton), Line::provided("IF UNSUCCESSFUL", [Line::set(pushbutton, Off)])]
}
