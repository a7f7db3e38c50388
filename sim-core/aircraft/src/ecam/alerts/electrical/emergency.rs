//! The alerts for the loss of the whole AC or DC network.

use super::{CONFIRMATION_S, is_live};
use crate::catalog::Position::{Auto, ManOn, Off, On, Ovrd, Start};
use crate::catalog::{Alert, Control};
use crate::ecam::alerts::engine::ignition_on;
use crate::ecam::inhibitions::FAST_ON_THE_RUNWAY;
use crate::ecam::lines::Line;
use crate::ecam::phase::FlightPhase::{
    FastLandingRoll, FastTakeoffRoll, Parked, ShutDown, SlowTakeoffRoll, TaxiIn, TaxiOut,
};
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::apu;
use crate::systems::electrical::{Bus, Contactor};

/// The warning waits this long, which is more than the emergency generator needs to come on line.
const COUPLING_OVERDUE_S: f64 = 12.0;

pub(super) fn define(table: &mut impl Table) {
    table
        .warning(Alert::EMER_CONFIG, |a| a.electrical.is_emergency_configuration())
        .confirmed_for(CONFIRMATION_S)
        .inhibited_in(FAST_ON_THE_RUNWAY)
        .calls(SdPage::Elec)
        .land_asap(Colour::Red)
        .lines(emergency_lines)
        .means(
            "Both main AC buses are dead. The RAT and its generator carry the essential buses, and \
             only above 140 kt. Try to get a generator back. If a plain reset fails, a short on one \
             bus may be tripping both: open the bus tie, reset again, and leave the tie open if that \
             works. The APU starts on batteries only below FL250, and each attempt spends some of them. \
             See FLIGHT IN EMERGENCY ELECTRICAL CONFIGURATION.",
        );

    table
        .warning(Alert::ESS_BUSES_ON_BAT, |a| {
            a.flight.is_airborne() && a.electrical.is_closed(Contactor::Hot2ToDcEss)
        })
        .confirmed_for(COUPLING_OVERDUE_S)
        .inhibited_in(&[
            Parked,
            TaxiOut,
            SlowTakeoffRoll,
            FastTakeoffRoll,
            FastLandingRoll,
            TaxiIn,
            ShutDown,
        ])
        .calls(SdPage::Elec)
        .land_asap(Colour::Red)
        .lines(|| {
            [Line::advice("MIN RAT SPEED", "140 KT"), Line::set(Control::EMER_ELEC_MAN_ON, ManOn)]
        })
        .means(
            "The emergency generator is not on line, so the batteries alone carry the essential \
             buses, for about half an hour. MAN ON starts it if only the automatic start failed.",
        );

    table
        .caution(Alert::DC_EMER_CONFIG, |a| {
            a.electrical.has_main_ac()
                && ![Bus::Dc1, Bus::Dc2, Bus::DcEss].iter().any(|bus| is_live(a, *bus))
        })
        .confirmed_for(CONFIRMATION_S)
        .inhibited_in(FAST_ON_THE_RUNWAY)
        .calls(SdPage::Elec)
        .land_asap(Colour::Amber)
        .lines(|| {
            [Line::set(Control::EMER_ELEC_MAN_ON, ManOn), Line::advice("MAX BRK PR", "1000 PSI")]
        })
        .means(
            "DC 1, DC 2 and DC ESS are all dead. The emergency generator can bring DC ESS back if \
             the essential rectifier is sound and has only lost its supply.",
        );
}

fn emergency_lines() -> impl IntoIterator<Item = Line> {
    let reset_both = || [Line::cycle(Control::GEN_1), Line::cycle(Control::GEN_2)];
    let isolate_and_reset = [Line::set(Control::BUS_TIE, Off)].into_iter().chain(reset_both());
    let recover =
        reset_both().into_iter().chain([Line::provided("IF UNSUCCESSFUL", isolate_and_reset)]);
    let start_apu = [
        Line::set(Control::APU_MASTER, On),
        Line::set(Control::APU_START, Start).labelled("APU (IF AVAIL)").after(3.0),
    ];
    [
        Line::advice("MIN RAT SPEED", "140 KT"),
        Line::sensing("an engine runs and GEN 1 LINE is ON", can_recover_a_generator, recover),
        Line::sensing(
            "the emergency generator is not on line",
            |a| !a.electrical.is_closed(Contactor::EmergencyGeneratorLine),
            [Line::set(Control::EMER_ELEC_MAN_ON, ManOn)],
        ),
        ignition_on(),
        Line::advice("VHF1/ATC1", "USE"),
        Line::sensing(
            "GEN 1 LINE is ON",
            is_generator_1_line_on,
            [Line::advice("FUEL GRVTY FEED", "")],
        ),
        Line::cycle(Control::FAC_1),
        Line::set(Control::BUS_TIE, Auto),
        Line::sensing(
            "below FL250 with GEN 1 LINE ON",
            |a| {
                is_generator_1_line_on(a)
                    && a.flight.altitude_ft() <= apu::BATTERY_START_LIMIT_FT
                    && a.apu.shutdown().is_none()
            },
            start_apu,
        ),
        Line::set(Control::VENT_BLOWER, Ovrd),
        Line::set(Control::VENT_EXTRACT, Ovrd),
    ]
}

/// GEN 1 LINE is OFF only when the crew has shed the network on purpose, against smoke.
fn is_generator_1_line_on(aircraft: &Aircraft) -> bool {
    aircraft.controls.is_on(Control::GEN_1_LINE)
}

fn can_recover_a_generator(aircraft: &Aircraft) -> bool {
    is_generator_1_line_on(aircraft) && aircraft.engines.running().either()
}
