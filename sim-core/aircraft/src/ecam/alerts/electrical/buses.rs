//! The alerts for dead buses.

use super::{CONFIRMATION_S, is_live};
use crate::catalog::Position::{Altn, FirstOfficer3, Norm, Off, Ovrd, Sys1, Sys2};
use crate::catalog::{Alert, Control};
use crate::ecam::SdPage;
use crate::ecam::condition::Condition;
use crate::ecam::inhibitions::FAST_ON_THE_RUNWAY;
use crate::ecam::lines::Line;
use crate::ecam::table::{Rule, Table};
use crate::systems::Aircraft;
use crate::systems::adirs::Adiru;
use crate::systems::electrical::{Bus, Contactor};

pub(super) fn define(table: &mut impl Table) {
    main_ac(table);
    essential_ac(table);
    main_dc(table);
    essential_dc(table);
}

fn main_ac(table: &mut impl Table) {
    lost_bus(table, Alert::AC_BUS_1_FAULT, |a| !is_live(a, Bus::Ac1) && is_live(a, Bus::Ac2))
        .primary(&[SdPage::Hyd, SdPage::Fuel, SdPage::Fctl])
        .lines(|| [Line::set(Control::VENT_BLOWER, Ovrd)])
        .means(
            "AC 1 is dead, and with it the blue pump, one fuel pump in each tank and the avionics \
             blower. AC ESS should move to AC 2 in 3 s. If it stays dead, set ac_ess_feed ALTN.",
        );
    lost_bus(table, Alert::AC_BUS_2_FAULT, |a| !is_live(a, Bus::Ac2) && is_live(a, Bus::Ac1))
        .primary(&[SdPage::Fuel, SdPage::Fctl])
        .lines(|| {
            [
                Line::set(Control::VENT_EXTRACT, Ovrd),
                Line::sensing(
                    "transponder 1 has power",
                    |a| is_live(a, Bus::AcEssShed),
                    [Line::set(Control::ATC_SYSTEM, Sys1)],
                ),
            ]
        })
        .means(
            "AC 2 is dead, and with it the first officer's screens, one fuel pump in each tank and \
             the extract fan. Leave AC ESS FEED at NORM: ALTN would put AC ESS on the dead bus.",
        );
}

fn essential_ac(table: &mut impl Table) {
    let has_ac_2 = |a: &Aircraft| is_live(a, Bus::Ac2);
    lost_bus(table, Alert::AC_ESS_BUS_FAULT, |a| !is_live(a, Bus::AcEss))
        .even_on_batteries()
        .lines(|| [
            Line::sensing("AC 2 is live", has_ac_2, [Line::set(Control::AC_ESS_FEED, Altn), Line::set(Control::ATC_SYSTEM, Sys2)]),
            Line::sensing(
                "only AC 1 is live",
                |a| is_live(a, Bus::Ac1) && !is_live(a, Bus::Ac2),
                [Line::set(Control::AC_ESS_FEED, Norm)],
            ),
        ])
        .means(
            "AC ESS is dead, and the captain's screens with it. ALTN feeds it from AC 2, which cures \
             a lost supply but not a fault in the bus itself: the ELEC page shows which it was. On the ground on batteries it only says \
             that no AC source is on line.",
        );
    lost_bus(table, Alert::AC_ESS_BUS_SHED, |a| {
        a.electrical.is_closed(Contactor::AcEssShed)
            && is_live(a, Bus::AcEss)
            && !is_live(a, Bus::AcEssShed)
    })
    .lines(|| [Line::sensing("AC 2 is live", has_ac_2, [Line::set(Control::ATC_SYSTEM, Sys2)])])
    .means("Only the sheddable part of AC ESS is dead. Transponder 1 is on it, so use the other.");
}

fn main_dc(table: &mut impl Table) {
    let ventilation =
        || [Line::set(Control::VENT_BLOWER, Ovrd), Line::set(Control::VENT_EXTRACT, Ovrd)];
    lost_bus(table, Alert::DC_BUS_1_AND_2_FAULT, |a| {
        a.electrical.has_main_ac() && !is_live(a, Bus::Dc1) && !is_live(a, Bus::Dc2)
    })
    .superseded_by([Alert::DC_EMER_CONFIG])
    .primary(&[SdPage::Press, SdPage::Fuel, SdPage::Wheel, SdPage::Fctl])
    .lines(|| ventilation().into_iter().chain([Line::advice("BARO REF", "CHECK"), Line::advice("MAX BRK PR", "1000 PSI")]))
    .means(
        "Both main DC buses are dead. The essential rectifier keeps DC ESS. Anti-skid and nosewheel \
         steering are lost, so the landing needs a long runway.",
    );
    lost_bus(table, Alert::DC_BUS_1_FAULT, |a| !is_live(a, Bus::Dc1) && is_live(a, Bus::Dc2))
        .primary(&[SdPage::Fuel])
        .lines(ventilation)
        .means("DC 1 is dead, and with it the control of avionics ventilation. OVRD cools the avionics with conditioned air.");
    lost_bus(table, Alert::DC_BUS_2_FAULT, |a| !is_live(a, Bus::Dc2) && is_live(a, Bus::Dc1))
        .primary(&[SdPage::Press, SdPage::Fuel, SdPage::Wheel, SdPage::Fctl])
        .lines(|| {
            [
                Line::sensing(
                    "ADR 1 and ADR 3 work",
                    |a| {
                        a.adirs.is_air_data_valid(Adiru::One)
                            && a.adirs.is_air_data_valid(Adiru::Three)
                    },
                    [Line::set(Control::AIR_DATA_SWITCHING, FirstOfficer3)],
                ),
                Line::advice("BARO REF", "CHECK"),
            ]
        })
        .means(
            "DC 2 is dead, and with it most number 2 computers and the heating of the first \
             officer's static ports, so that side takes its air data from ADR 3.",
        );
}

fn essential_dc(table: &mut impl Table) {
    lost_bus(table, Alert::DC_ESS_BUS_FAULT, |a| !is_live(a, Bus::DcEss))
        .superseded_by([Alert::DC_EMER_CONFIG])
        .primary(&[SdPage::Press, SdPage::Hyd, SdPage::Fctl])
        .lines(|| [
            Line::advice("VHF 2 OR 3", "USE"),
            Line::advice("AUDIO SWTG", "SELECT"),
            Line::advice("BARO REF", "CHECK"),
            Line::set(Control::GPWS_SYS, Off),
            Line::advice("AVOID ICING CONDITIONS", ""),
        ])
        .means(
            "DC ESS is dead. VHF 1 and both pilots' audio panels are lost, so one pilot takes the third \
             panel. The blue pump, wing anti-ice, the autothrust, reverser 2 and the GPWS are lost too. \
             The master switches no longer shut off the fuel: to stop an engine, push its fire \
             pushbutton, and allow it up to a minute to use the fuel in its line.",
        );
    table.limit("ENG SHUTDOWN", "FIRE P/B", |a| {
        a.engines.running().either() && !is_live(a, Bus::DcEss)
    });
    lost_bus(table, Alert::DC_ESS_BUS_SHED, |a| {
        a.electrical.is_closed(Contactor::DcEssShed)
            && is_live(a, Bus::DcEss)
            && !is_live(a, Bus::DcEssShed)
    })
    .lines(|| [Line::set(Control::VENT_EXTRACT, Ovrd), Line::advice("AVOID ICING CONDITIONS", "")])
    .means("Only the sheddable part of DC ESS is dead. Wing anti-ice and FAC 1 are on it.");
    lost_bus(table, Alert::DC_BAT_BUS_FAULT, |a| !is_live(a, Bus::DcBat) && (is_live(a, Bus::Dc1) || is_live(a, Bus::Dc2)))
        .means("DC BAT is dead. The APU cannot be started, and has no fire detection. There is nothing to switch.");
}

fn lost_bus<T: Table>(table: &mut T, alert: Alert, trigger: impl Condition) -> Rule<'_, T> {
    table
        .caution(alert, trigger)
        .confirmed_for(CONFIRMATION_S)
        .inhibited_in(FAST_ON_THE_RUNWAY)
        .calls(SdPage::Elec)
}
