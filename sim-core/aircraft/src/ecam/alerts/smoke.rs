//! The alerts, memos and status of smoke detection and ventilation.

use super::pressurization::descent_to_breathable_air;
use crate::catalog::Position::{Alerted, Disch, Hi, ManOn, Off, On, Ovrd};
use crate::catalog::{Alert, Control};
use crate::ecam::inhibitions::{NEAR_THE_RUNWAY, TAKEOFF_AND_LANDING};
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::electrical::Bus;
use crate::systems::parts::Side;
use crate::systems::smoke::{Fan, Hold, Ventilation};

/// How long the smoke must persist before the generators are shed. One standard of the real ECAM counts down this
/// time.
const SMOKE_PERSISTS_S: f64 = 300.0;

pub(super) fn define(table: &mut impl Table) {
    for hold in Hold::BOTH {
        cargo(table, hold);
    }
    lavatory(table);
    avionics(table);
    ventilation(table);
}

fn cargo(table: &mut impl Table, hold: Hold) {
    let discharge = || {
        Line::set(hold.agent_button(), Disch)
            .labelled(hold.pick("FWD AGENT", "AFT AGENT"))
            .done_when(|a| a.smoke.cargo.is_bottle_discharged())
    };
    let disembark = || [Line::advice("CRG DOORS", "KEEP CLOSED"), Line::advice("PAX", "DISEMBARK")];
    table
        .warning(hold.pick(Alert::FORWARD_CARGO_SMOKE, Alert::AFT_CARGO_SMOKE), move |a| {
            a.smoke.cargo.is_smoke_detected(hold)
        })
        .inhibited_in(NEAR_THE_RUNWAY)
        .land_asap(Colour::Red)
        .lines(|| [
            Line::set(hold.isolation_valve(), Off),
            Line::set(Control::CABIN_FANS, Off),
            discharge(),
            Line::sensing("on the ground", |a| !a.flight.is_airborne(), disembark()),
        ])
        .means(
            "Smoke in this hold. Seal it and flood it; one bottle serves both holds, so check the side. \
             The warning stays afterwards, because the detectors see the agent too, and so nothing \
             can show that the fire is out: declare MAYDAY and land at once.",
        );
}

fn lavatory(table: &mut impl Table) {
    let call =
        || Line::set(Control::CABIN_CALL, Alerted).labelled("CKPT/CAB COM").reads("ESTABLISH");
    table
        .warning(Alert::LAVATORY_SMOKE, |a| a.smoke.is_lavatory_smoke_detected())
        .inhibited_in(NEAR_THE_RUNWAY)
        .lines(|| [call().unsensed()])
        .means(
            "Only the cabin crew can fight this. A bin fire is out and the warning gone within two \
             minutes of the call: then divert. If it stays, the fire is out of their reach: declare MAYDAY and \
             land at once. If the smoke comes from the air outlets or from cabin equipment, see SMOKE OR FUMES.",
        );
    table
        .caution(Alert::SMOKE_DETECTION_FAULT, |a| a.smoke.has_detection_fault())
        .confirmed_for(2.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .means("Smoke in a hold or a lavatory would raise no warning. The cabin crew can check the lavatories.");
    table.inoperative("LAV+CRG DET", |a| a.smoke.has_detection_fault());
}

fn avionics(table: &mut impl Table) {
    let has_emergency_power =
        |a: &Aircraft| a.hydraulic.is_rat_extended() && a.electrical.is_powered(Bus::AcEss);
    let shed = || {
        [
            Line::set(Control::GEN_1_LINE, Off).after(SMOKE_PERSISTS_S),
            Line::set(Control::EMER_ELEC_MAN_ON, ManOn),
            Line::sensing(
                "the ram air turbine is out",
                has_emergency_power,
                [Line::set(Control::APU_GEN, Off).after(10.0), Line::set(Control::GEN_2, Off)],
            ),
        ]
    };
    let if_perceptible = || {
        [
            Line::set(Control::CREW_OXYGEN_MASKS, On),
            Line::set(Control::VENT_BLOWER, Ovrd),
            Line::set(Control::VENT_EXTRACT, Ovrd),
            Line::set(Control::CABIN_FANS, Off),
            Line::set(Control::GALY_AND_CAB, Off),
            descent_to_breathable_air(),
            Line::set(Control::SEAT_BELTS, On),
            Line::advice("SMOKE/FUMES PROC", "APPLY"),
            Line::sensing(
                "in flight",
                |a| a.flight.is_airborne(),
                [Line::provided("IF SMOKE PERSISTS", shed())],
            ),
        ]
    };
    table
        .caution(Alert::AVIONICS_SMOKE, |a| a.smoke.is_avionics_smoke_detected())
        .confirmed_for(2.0)
        .inhibited_in(NEAR_THE_RUNWAY)
        .calls(SdPage::Elec)
        .land_asap(Colour::Amber)
        .lines(|| [Line::provided("IF PERCEPTIBLE SMOKE", if_perceptible())])
        .means(
            "One detector in the avionics extract duct sees something. Only the crew's eyes and noses \
             can confirm it, and no power is shed without that. See SMOKE OR FUMES.",
        );
}

fn ventilation(table: &mut impl Table) {
    let blower: fn(&Ventilation) -> Fan = |ventilation| ventilation.blower;
    let extract: fn(&Ventilation) -> Fan = |ventilation| ventilation.extract;
    let fans = [
        (blower, Alert::BLOWER_FAULT, Control::VENT_BLOWER, "VENT BLOWER"),
        (extract, Alert::EXTRACT_FAULT, Control::VENT_EXTRACT, "VENT EXTRACT"),
    ];
    for (fan, alert, button, name) in fans {
        table
            .caution(alert, move |a| fan(&a.smoke.ventilation).has_fault())
            .confirmed_for(5.0)
            .inhibited_in(TAKEOFF_AND_LANDING)
            .calls(SdPage::Press)
            .lines(|| [Line::set(button, Ovrd)])
            .means("Too little air passes through the avionics. OVRD cools them with air from the packs.");
        table.inoperative(name, move |a| is_lost(a, fan(&a.smoke.ventilation)));
    }

    table
        .caution(Alert::CABIN_FANS_FAULT, |a| {
            a.smoke.ventilation.cabin_fans.0.iter().all(|fan| fan.has_fault())
        })
        .confirmed_for(5.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Cond)
        .lines(|| [Line::set(Control::PACK_FLOW, Hi)])
        .means("No cabin air is recirculated, so the packs make up the flow.");
    for side in Side::BOTH {
        table.inoperative(side.pick("L CAB FAN", "R CAB FAN"), move |a| {
            is_lost(a, a.smoke.ventilation.cabin_fans[side])
        });
    }
}

fn is_lost(aircraft: &Aircraft, fan: Fan) -> bool {
    fan.has_fault() || (aircraft.flight.is_airborne() && !fan.is_available())
}
