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
use super::table::{AlertTable, Table};
use crate::catalog::Position::Off;
use crate::catalog::{Alert, Control, Entry};
use crate::systems::Aircraft;
use crate::systems::parts::Side;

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
    define(&mut table);
    table.alerts.sort_by_key(|rule| {
        let rank = FIRST_WARNINGS.iter().position(|first| *first == rule.alert);
        // The loss of an automatic follows from another failure, which the crew should read first.
        let is_last = [Alert::AUTOPILOT_OFF, Alert::AUTOTHRUST_OFF].contains(&rule.alert);
        (rule.level, is_last, rank.unwrap_or(FIRST_WARNINGS.len()))
    });
    table
});

/// Writes every system's alerts into the table, in the order of their rank.
pub(super) fn define(table: &mut impl Table) {
    engine::define(table);
    fire::define(table);
    hydraulic::define(table);
    electrical::define(table);
    navigation::define(table);
    flight_controls::define(table);
    flight::define(table);
    gear::define(table);
    smoke::define(table);
    fuel::define(table);
    apu::define(table);
    pressurization::define(table);
    bleed::define(table);
}

/// Writes the left side's alerts, and then the right side's.
fn for_each_side<T: Table>(table: &mut T, define: impl Fn(&mut T, Side)) {
    define(table, Side::Left);
    define(table, Side::Right);
}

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
