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

use super::table::AlertTable;

/// Warnings whose rank is not that of their system, highest first. They come before all others.
const FIRST_WARNINGS: &[&str] = &[
    "OVERSPEED",
    "ENG ALL ENGINES FAILURE",
    "ENG 1 FIRE",
    "ENG 2 FIRE",
    "APU FIRE",
    "NAV ADR 1+2+3 FAULT",
    "CAB PR EXCESS CAB ALT",
    "ENG 1 OIL LO PR",
    "ENG 2 OIL LO PR",
    "F/CTL L+R ELEV FAULT",
    "L/G GEAR NOT DOWNLOCKED",
    "SMOKE FWD CARGO SMOKE",
    "SMOKE AFT CARGO SMOKE",
    "SMOKE LAVATORY SMOKE",
    "ELEC EMER CONFIG",
    "ELEC ESS BUSES ON BAT",
];

/// Every alert, sorted by level and then by rank. Arrival time never matters.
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
    table.alerts.sort_by_key(|definition| {
        let rank = FIRST_WARNINGS.iter().position(|title| *title == definition.alert.title());
        (definition.level, rank.unwrap_or(FIRST_WARNINGS.len()))
    });
    table
});
