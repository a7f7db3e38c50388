//! What each failure of bleed air, air conditioning and anti-ice does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{Off, On, Open, Start};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Cruise, EnginesRunning};
use crate::systems::parts::Side;

pub(super) fn cases() -> Vec<Case> {
    let sided = Side::BOTH.into_iter().flat_map(|side| {
        [lost_bleeds(side), odd_bleeds(side), leaks(side), packs(side), anti_ice(side)]
    });
    sided.chain([apu_and_crossbleed(), both_sides(), hot_air()]).flatten().collect()
}

fn cruise() -> Case {
    Case::at(Cruise)
}

fn duct_psi(side: Side) -> String {
    format!("PNEU_ENG_{}_REGULATED_TRANSDUCER_PRESSURE", side.number())
}

fn lost_bleeds(side: Side) -> Vec<Case> {
    let fault = side.pick(Alert::ENG_1_BLEED_FAULT, Alert::ENG_2_BLEED_FAULT);
    let loses_duct = |case: Case, left, right, seconds, alert| {
        case.fail(side.pick(left, right)).run(seconds).effect_is(duct_psi(side), 0.0).raises(alert)
    };
    let on_both_packs = cruise()
        .set(side.pick(Control::ENG_2_BLEED, Control::ENG_1_BLEED), Off)
        .set(Control::XBLEED, Open);
    let abnormal =
        side.pick(Alert::ENG_1_BLEED_ABNORMAL_PRESSURE, Alert::ENG_2_BLEED_ABNORMAL_PRESSURE);
    vec![
        loses_duct(cruise(), Failure::BLEED_1, Failure::BLEED_2, 15.0, fault),
        loses_duct(cruise(), Failure::BLEED_1_TRANSIENT, Failure::BLEED_2_TRANSIENT, 15.0, fault),
        loses_duct(
            cruise(),
            Failure::BLEED_1_OVERPRESSURE,
            Failure::BLEED_2_OVERPRESSURE,
            20.0,
            fault,
        ),
        loses_duct(on_both_packs, Failure::BLEED_1_WEAK, Failure::BLEED_2_WEAK, 90.0, fault),
        loses_duct(
            cruise(),
            Failure::BLEED_1_VALVE_SHUT,
            Failure::BLEED_2_VALVE_SHUT,
            15.0,
            abnormal,
        ),
    ]
}

fn odd_bleeds(side: Side) -> Vec<Case> {
    let n = side.number();
    vec![
        cruise()
            .set(Control::WING_ANTI_ICE, On)
            .fail(side.pick(Failure::BLEED_1_OVERCOOLED, Failure::BLEED_2_OVERCOOLED))
            .run(30.0)
            .effect(format!("PNEU_ENG_{n}_BLEED_TEMPERATURE_SENSOR_TEMPERATURE"), 100.0..=150.0)
            .raises(
                side.pick(Alert::ENG_1_BLEED_LOW_TEMPERATURE, Alert::ENG_2_BLEED_LOW_TEMPERATURE),
            ),
        Case::at(EnginesRunning)
            .fail(side.pick(Failure::BLEED_1_AUTO_CLOSURE, Failure::BLEED_2_AUTO_CLOSURE))
            .set(Control::APU_MASTER, On)
            .set(Control::APU_START, Start)
            .set(Control::APU_BLEED, On)
            .run(120.0)
            .effect_is(format!("PNEU_ENG_{n}_PR_VALVE_OPEN"), 1.0)
            .raises(side.pick(Alert::ENG_1_BLEED_NOT_CLOSED, Alert::ENG_2_BLEED_NOT_CLOSED)),
        cruise()
            .fail(side.pick(Failure::BMC_1, Failure::BMC_2))
            .run(10.0)
            .effect_is(format!("PNEU_BMC_{n}_IS_WORKING"), 0.0)
            .silent("the other computer covers for it"),
    ]
}

fn leaks(side: Side) -> Vec<Case> {
    let leaks = side.pick(
        [
            (Failure::LEFT_WING_DUCT_LEAK, Alert::LEFT_WING_LEAK),
            (Failure::PYLON_1_DUCT_LEAK, Alert::ENG_1_BLEED_LEAK),
        ],
        [
            (Failure::RIGHT_WING_DUCT_LEAK, Alert::RIGHT_WING_LEAK),
            (Failure::PYLON_2_DUCT_LEAK, Alert::ENG_2_BLEED_LEAK),
        ],
    );
    leaks
        .map(|(leak, alert)| {
            cruise().fail(leak).run(15.0).effect_is(duct_psi(side), 0.0).raises(alert)
        })
        .into()
}

fn packs(side: Side) -> Vec<Case> {
    let stops = |case: Case, alert| {
        case.effect_is(format!("COND_PACK_FLOW_{}", side.number()), 0.0)
            .effect_is(format!("COND_PACK_FLOW_{}", side.other().number()), 120.0)
            .raises(alert)
    };
    let failed = |left, right| cruise().fail(side.pick(left, right)).run(25.0);
    let overheat = side.pick(Alert::PACK_1_OVERHEAT, Alert::PACK_2_OVERHEAT);
    let switched_off = cruise().set(side.pick(Control::PACK_1, Control::PACK_2), Off).run(65.0);
    vec![
        stops(
            failed(Failure::PACK_1, Failure::PACK_2),
            side.pick(Alert::PACK_1_FAULT, Alert::PACK_2_FAULT),
        ),
        stops(failed(Failure::PACK_1_OVERHEAT, Failure::PACK_2_OVERHEAT), overheat),
        stops(
            failed(Failure::PACK_1_OVERHEAT_TRANSIENT, Failure::PACK_2_OVERHEAT_TRANSIENT),
            overheat,
        ),
        stops(switched_off, side.pick(Alert::PACK_1_OFF, Alert::PACK_2_OFF)),
    ]
}

fn anti_ice(side: Side) -> Vec<Case> {
    let wing_valve = format!("PNEU_WING_ANTI_ICE_{}_VALVE_OPEN", side.number());
    let engine_valve = format!("PNEU_ENG_{}_ANTI_ICE_VALVE_OPEN", side.number());
    let button = side.pick(Control::ENG_1_ANTI_ICE, Control::ENG_2_ANTI_ICE);
    let jammed_at = |position, other| {
        cruise()
            .set(button, position)
            .run(5.0)
            .fail(side.pick(Failure::ENGINE_1_ANTI_ICE_JAM, Failure::ENGINE_2_ANTI_ICE_JAM))
            .set(button, other)
            .run(10.0)
            .effect_is(&engine_valve, f64::from(position == On))
    };
    vec![
        cruise()
            .set(Control::WING_ANTI_ICE, On)
            .fail(side.pick(Failure::LEFT_WING_ANTI_ICE_SHUT, Failure::RIGHT_WING_ANTI_ICE_SHUT))
            .run(10.0)
            .effect_is(&wing_valve, 0.0)
            .raises(Alert::WING_ANTI_ICE_FAULT),
        cruise()
            .fail(side.pick(Failure::LEFT_WING_ANTI_ICE_OPEN, Failure::RIGHT_WING_ANTI_ICE_OPEN))
            .run(10.0)
            .effect_is(&wing_valve, 1.0)
            .raises(side.pick(Alert::LEFT_WING_ANTI_ICE_OPEN, Alert::RIGHT_WING_ANTI_ICE_OPEN)),
        jammed_at(Off, On)
            .raises(side.pick(Alert::ENG_1_ANTI_ICE_CLOSED, Alert::ENG_2_ANTI_ICE_CLOSED)),
        jammed_at(On, Off)
            .raises(side.pick(Alert::ENG_1_ANTI_ICE_OPEN, Alert::ENG_2_ANTI_ICE_OPEN)),
    ]
}

fn apu_and_crossbleed() -> Vec<Case> {
    let starves = |failure, side, alert| {
        Case::at(ApuRunning)
            .fail(failure)
            .set(Control::APU_BLEED, On)
            .run(20.0)
            .effect_is(duct_psi(side), 0.0)
            .raises(alert)
    };
    vec![
        starves(Failure::APU_BLEED_VALVE, Side::Left, Alert::APU_BLEED_FAULT),
        starves(Failure::APU_DUCT_LEAK, Side::Left, Alert::APU_BLEED_LEAK),
        starves(Failure::CROSSBLEED_JAM, Side::Right, Alert::CROSSBLEED_FAULT),
        starves(Failure::CROSSBLEED_AUTO_MOTOR, Side::Right, Alert::CROSSBLEED_FAULT)
            .set(Control::XBLEED, Open)
            .run(5.0)
            .effect(duct_psi(Side::Right), 25.0..=50.0),
    ]
}

fn both_sides() -> Vec<Case> {
    let cabin_climbs = |first, second, alert| {
        cruise()
            .fail(first)
            .fail(second)
            .run(60.0)
            .effect("CABIN_VERTICAL_SPEED_FPM", 200.0..=400.0)
            .raises(alert)
    };
    vec![
        cabin_climbs(Failure::BLEED_1, Failure::BLEED_2, Alert::ENG_1_AND_2_BLEED_FAULT),
        cabin_climbs(Failure::PACK_1, Failure::PACK_2, Alert::PACK_1_AND_2_FAULT),
        cruise()
            .fail(Failure::LEFT_WING_DUCT_LEAK)
            .fail(Failure::BMC_1)
            .fail(Failure::BMC_2)
            .run(30.0)
            .effect_is("TRUE_HOT_AIR_IS_ESCAPING", 1.0)
            .raises(Alert::BLEED_MONITORING_FAULT),
    ]
}

fn hot_air() -> Vec<Case> {
    let zones = [
        (
            Failure::COCKPIT_TRIM_VALVE,
            Failure::COCKPIT_TRIM_VALVE_TRANSIENT,
            Alert::COCKPIT_DUCT_OVERHEAT,
        ),
        (
            Failure::FORWARD_TRIM_VALVE,
            Failure::FORWARD_TRIM_VALVE_TRANSIENT,
            Alert::FORWARD_DUCT_OVERHEAT,
        ),
        (Failure::AFT_TRIM_VALVE, Failure::AFT_TRIM_VALVE_TRANSIENT, Alert::AFT_DUCT_OVERHEAT),
    ];
    let overheats = zones.into_iter().flat_map(|(lasting, passing, alert)| {
        [lasting, passing].map(|failure| {
            cruise()
                .fail(failure)
                .run(20.0)
                .effect_is("COND_HOT_AIR_VALVE_IS_OPEN", 0.0)
                .raises(alert)
        })
    });
    let jam = cruise()
        .fail(Failure::HOT_AIR_VALVE)
        .set(Control::HOT_AIR, Off)
        .run(10.0)
        .effect_is("COND_HOT_AIR_VALVE_IS_OPEN", 1.0)
        .raises(Alert::HOT_AIR_FAULT);
    overheats.chain([jam]).collect()
}
