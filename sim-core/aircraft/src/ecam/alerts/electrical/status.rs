//! What the electrical system puts on STATUS and among the memos.
//!
//! Equipment that another system models is listed there, from its own loss of power.

use super::is_live;
use crate::ecam::Colour;
use crate::ecam::alerts::is_in_service;
use crate::ecam::table::Table;
use crate::systems::Aircraft;
use crate::systems::electrical::{Bus, Contactor, Source};
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::Side;

/// Equipment that is not modelled, by the bus that it needs.
const EQUIPMENT: [(Bus, &[&str]); 6] = [
    (Bus::Ac1, &["DMC 3"]),
    (Bus::Ac2, &["FWC 2", "SDAC 2", "DMC 2"]),
    (Bus::AcEss, &["FWC 1", "SDAC 1", "DMC 1"]),
    (Bus::Dc1, &["VHF 3"]),
    (Bus::Dc2, &["VHF 2"]),
    (Bus::DcEss, &["VHF 1", "ACP 1+2"]),
];

pub(super) fn define(table: &mut impl Table) {
    table.right_memo("EMER GEN", Colour::Green, |a| {
        a.electrical.is_closed(Contactor::EmergencyGeneratorLine)
    });
    table.limit("MIN RAT SPEED", "140 KT", |a| {
        a.flight.is_airborne() && a.electrical.is_emergency_configuration()
    });
    table.information("BAT ONLY", |a| {
        a.flight.is_airborne() && a.electrical.is_closed(Contactor::Hot2ToDcEss)
    });
    table.information("APU BAT START NOT AVAIL", |a| {
        Side::BOTH.into_iter().any(|side| is_battery_lost(a, side))
    });

    for side in Side::BOTH {
        let n = side.number();
        table.inoperative(format_args!("GEN {n}"), move |a| is_generator_lost(a, side));
        table.inoperative(format_args!("TR {n}"), move |a| {
            a.electrical.is_converter_faulty(Source::rectifier(side))
        });
        table.inoperative(format_args!("BAT {n}"), move |a| is_battery_lost(a, side));
    }
    table.inoperative("ESS TR", |a| a.electrical.is_converter_faulty(Source::EssentialRectifier));
    table.inoperative("APU GEN", |a| {
        a.apu.is_available() && a.electrical.apu_generator().potential_v() == 0.0
    });
    table.inoperative("EMER GEN", |a| {
        a.flight.is_airborne()
            && a.electrical.commands_rat_extension()
            && !a.hydraulic.is_pressurized(Circuit::Blue)
    });
    table.inoperative("MAIN GALLEY", |a| is_in_service(a) && a.electrical.is_galley_shed());
    for (bus, equipment) in EQUIPMENT {
        for name in equipment {
            table.inoperative(*name, move |a| is_in_service(a) && !is_live(a, bus));
        }
    }
}

fn is_generator_lost(aircraft: &Aircraft, side: Side) -> bool {
    is_in_service(aircraft) && !aircraft.electrical.is_closed(Contactor::generator_line(side))
}

fn is_battery_lost(aircraft: &Aircraft, side: Side) -> bool {
    let limiter = aircraft.electrical.charge_limiter(side);
    limiter.has_seen_runaway() || limiter.has_failed()
}
