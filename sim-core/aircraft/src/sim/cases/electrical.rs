//! What each electrical failure does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{Altn, ManOn, Off, On, PluggedIn, Press};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Climb, Cruise, EnginesRunning};
use crate::systems::parts::Side;

pub(super) fn cases() -> Vec<Case> {
    let sided = Side::BOTH
        .into_iter()
        .flat_map(|side| [generators(side), drives(side), feeders(side), batteries(side)]);
    sided
        .chain([
            buses(),
            unwatched_buses(),
            converters(),
            transfers(),
            emergencies(),
            ground_sources(),
        ])
        .flatten()
        .collect()
}

fn powered(bus: &str) -> String {
    format!("ELEC_{bus}_BUS_IS_POWERED")
}

fn in_cruise(failure: Failure, seconds: f64) -> Case {
    Case::at(Cruise).fail(failure).run(seconds)
}

fn without_generators() -> Case {
    Case::at(Climb).fail(Failure::GEN_1).fail(Failure::GEN_2)
}

fn generators(side: Side) -> Vec<Case> {
    let pushbutton = side.pick(Control::GEN_1, Control::GEN_2);
    let fault = side.pick(Alert::GEN_1_FAULT, Alert::GEN_2_FAULT);
    let volts = &format!("ELEC_ENG_GEN_{}_POTENTIAL", side.number());
    let lost_then_reset = |failure| {
        in_cruise(failure, 2.0)
            .effect_is(volts, 0.0)
            .raises(fault)
            .set(pushbutton, Off)
            .run(1.0)
            .set(pushbutton, On)
            .run(2.0)
    };
    vec![
        lost_then_reset(side.pick(Failure::GEN_1, Failure::GEN_2))
            .raises(fault)
            .set(pushbutton, Off)
            .run(90.0)
            .silent("a failed generator is rightly off"),
        lost_then_reset(side.pick(Failure::GEN_1_TRIP, Failure::GEN_2_TRIP))
            .effect_is(volts, 115.0)
            .silent("the reset cured it"),
        Case::at(Cruise)
            .set(pushbutton, Off)
            .run(6.0)
            .raises(side.pick(Alert::GEN_1_OFF, Alert::GEN_2_OFF)),
    ]
}

fn drives(side: Side) -> Vec<Case> {
    let n = side.number();
    let oil_c = &format!("ELEC_ENG_GEN_{n}_IDG_OIL_OUTLET_TEMPERATURE");
    vec![
        in_cruise(side.pick(Failure::IDG_1_OIL_LOSS, Failure::IDG_2_OIL_LOSS), 2.0)
            .raises(side.pick(Alert::IDG_1_OIL_LO_PR, Alert::IDG_2_OIL_LO_PR))
            .run(600.0)
            .effect_is(format!("TRUE_ELEC_IDG_{n}_IS_BURNT_OUT"), 1.0)
            .raises(side.pick(Alert::GEN_1_FAULT, Alert::GEN_2_FAULT)),
        in_cruise(side.pick(Failure::IDG_1_OVERHEAT, Failure::IDG_2_OVERHEAT), 330.0)
            .effect(oil_c, 180.0..=200.0)
            .raises(side.pick(Alert::IDG_1_OIL_OVHT, Alert::IDG_2_OIL_OVHT)),
        in_cruise(side.pick(Failure::IDG_1_COOLER, Failure::IDG_2_COOLER), 900.0)
            .effect(oil_c, 147.0..=175.0)
            .raises(side.pick(Alert::IDG_1_OIL_TEMP, Alert::IDG_2_OIL_TEMP)),
        Case::at(EnginesRunning)
            .set(side.pick(Control::IDG_1_DISCONNECT, Control::IDG_2_DISCONNECT), Press)
            .run(2.0)
            .raises(side.pick(Alert::IDG_1_DISCONNECTED, Alert::IDG_2_DISCONNECTED)),
    ]
}

fn feeders(side: Side) -> Vec<Case> {
    let load = &format!("ELEC_ENG_GEN_{}_LOAD", side.number());
    let overload = side.pick(Alert::GEN_1_OVERLOAD, Alert::GEN_2_OVERLOAD);
    let galleys_off = |failure| {
        in_cruise(failure, 6.0)
            .effect(load, 100.0..=140.0)
            .raises(overload)
            .set(Control::GALY_AND_CAB, Off)
            .run(1.0)
    };
    vec![
        galleys_off(side.pick(Failure::GALLEY_OVERLOAD_1, Failure::GALLEY_OVERLOAD_2))
            .silent("the galleys are shed"),
        galleys_off(side.pick(Failure::CABIN_OVERLOAD_1, Failure::CABIN_OVERLOAD_2))
            .raises(overload)
            .set(Control::COMMERCIAL, Off)
            .run(1.0)
            .silent("the cabin is shed"),
        in_cruise(side.pick(Failure::SHORT_CIRCUIT_AC_1, Failure::SHORT_CIRCUIT_AC_2), 3.0)
            .effect_is(format!("ELEC_ENG_GEN_{}_POTENTIAL", side.other().number()), 0.0)
            .raises(Alert::EMER_CONFIG),
    ]
}

fn batteries(side: Side) -> Vec<Case> {
    let n = side.number();
    let contactor = &format!("ELEC_CONTACTOR_6PB{n}_IS_CLOSED");
    let with_apu_master = |failure| {
        Case::at(Cruise)
            .set(Control::APU_MASTER, On)
            .fail(failure)
            .run(15.0)
            .effect_is(contactor, 0.0)
    };
    vec![
        with_apu_master(side.pick(Failure::BATTERY_1, Failure::BATTERY_2))
            .raises(side.pick(Alert::BAT_1_FAULT, Alert::BAT_2_FAULT)),
        with_apu_master(side.pick(Failure::CHARGE_LIMITER_1, Failure::CHARGE_LIMITER_2))
            .raises(side.pick(Alert::BCL_1_FAULT, Alert::BCL_2_FAULT)),
        Case::at(Cruise)
            .set(side.pick(Control::BAT_1, Control::BAT_2), Off)
            .run(6.0)
            .raises(side.pick(Alert::BAT_1_OFF, Alert::BAT_2_OFF)),
    ]
}

fn buses() -> Vec<Case> {
    [
        (Failure::BUS_AC_1, "AC_1", Alert::AC_BUS_1_FAULT),
        (Failure::BUS_AC_2, "AC_2", Alert::AC_BUS_2_FAULT),
        (Failure::BUS_AC_ESS, "AC_ESS", Alert::AC_ESS_BUS_FAULT),
        (Failure::BUS_AC_ESS_SHED, "AC_ESS_SHED", Alert::AC_ESS_BUS_SHED),
        (Failure::BUS_DC_1, "DC_1", Alert::DC_BUS_1_FAULT),
        (Failure::BUS_DC_2, "DC_2", Alert::DC_BUS_2_FAULT),
        (Failure::BUS_DC_ESS, "DC_ESS", Alert::DC_ESS_BUS_FAULT),
        (Failure::BUS_DC_ESS_SHED, "DC_ESS_SHED", Alert::DC_ESS_BUS_SHED),
        (Failure::BUS_DC_BAT, "DC_BAT", Alert::DC_BAT_BUS_FAULT),
    ]
    .map(|(failure, bus, alert)| in_cruise(failure, 5.0).effect_is(powered(bus), 0.0).raises(alert))
    .into()
}

fn unwatched_buses() -> Vec<Case> {
    let unwatched = [
        (Failure::BUS_AC_GND_FLT_SVC, "AC_GND_FLT_SVC"),
        (Failure::BUS_DC_GND_FLT_SVC, "DC_GND_FLT_SVC"),
        (Failure::BUS_DC_HOT_1, "DC_HOT_1"),
        (Failure::BUS_DC_HOT_2, "DC_HOT_2"),
    ];
    let reason = "the warning computers do not watch this bus";
    let on_batteries = Case::at(ApuRunning)
        .set(Control::APU_GEN, Off)
        .fail(Failure::BUS_AC_STAT_INV)
        .run(1.0)
        .effect_is(powered("AC_STAT_INV"), 0.0)
        .set(Control::APU_GEN, On)
        .run(5.0)
        .silent(reason);
    let in_flight = unwatched
        .map(|(failure, bus)| in_cruise(failure, 10.0).effect_is(powered(bus), 0.0).silent(reason));
    in_flight.into_iter().chain([on_batteries]).collect()
}

fn converters() -> Vec<Case> {
    vec![
        in_cruise(Failure::TR_1, 2.0)
            .effect_is("ELEC_TR_1_POTENTIAL", 0.0)
            .raises(Alert::TR_1_FAULT),
        in_cruise(Failure::TR_2, 2.0)
            .effect_is("ELEC_TR_2_POTENTIAL", 0.0)
            .raises(Alert::TR_2_FAULT),
        Case::at(Cruise)
            .fail(Failure::TR_1)
            .fail(Failure::TR_2)
            .run(2.0)
            .raises(Alert::DC_BUS_1_AND_2_FAULT),
        Case::at(Cruise)
            .fail(Failure::TR_1)
            .fail(Failure::TR_2)
            .fail(Failure::TR_ESS)
            .run(2.0)
            .effect_is(powered("DC_ESS"), 0.0)
            .raises(Alert::ESS_TR_FAULT)
            .raises(Alert::DC_EMER_CONFIG),
        without_generators()
            .fail(Failure::STATIC_INVERTER)
            .run(3.0)
            .effect_is(powered("AC_ESS"), 0.0)
            .raises(Alert::STAT_INV_FAULT),
    ]
}

fn transfers() -> Vec<Case> {
    vec![
        Case::at(Cruise)
            .fail(Failure::GEN_2)
            .fail(Failure::BUS_TIE_CONTACTORS)
            .run(2.0)
            .effect_is(powered("AC_2"), 0.0)
            .raises(Alert::AC_BUS_2_FAULT),
        in_cruise(Failure::AC_ESS_NORMAL_FEED, 10.0)
            .effect_is(powered("AC_ESS"), 0.0)
            .raises(Alert::AC_ESS_BUS_FAULT)
            .set(Control::AC_ESS_FEED, Altn)
            .run(1.0)
            .effect_is(powered("AC_ESS"), 1.0),
        Case::at(Cruise)
            .fail(Failure::BUS_AC_1)
            .fail(Failure::AC_ESS_AUTO_TRANSFER)
            .run(10.0)
            .effect_is(powered("DC_ESS"), 0.0)
            .silent("the ECAM itself has lost its power")
            .set(Control::AC_ESS_FEED, Altn)
            .run(2.0)
            .raises(Alert::AC_BUS_1_FAULT),
        Case::at(Cruise).set(Control::GEN_1_LINE, Off).run(6.0).raises(Alert::GEN_1_LINE_OFF),
    ]
}

fn emergencies() -> Vec<Case> {
    let pressed_after = |failure| {
        without_generators()
            .fail(failure)
            .run(20.0)
            .effect_is("ELEC_EMER_GEN_POTENTIAL", 0.0)
            .raises(Alert::ESS_BUSES_ON_BAT)
            .set(Control::EMER_ELEC_MAN_ON, ManOn)
            .run(12.0)
    };
    vec![
        pressed_after(Failure::EMER_GEN).raises(Alert::ESS_BUSES_ON_BAT),
        pressed_after(Failure::EMER_GEN_AUTO_START).effect_is("ELEC_EMER_GEN_POTENTIAL", 115.0),
    ]
}

fn ground_sources() -> Vec<Case> {
    let lost_then_reset = |failure| {
        Case::at(ApuRunning)
            .fail(failure)
            .run(2.0)
            .effect_is(powered("AC_1"), 0.0)
            .raises(Alert::APU_GEN_FAULT)
            .set(Control::APU_GEN, Off)
            .run(1.0)
            .set(Control::APU_GEN, On)
            .run(2.0)
    };
    vec![
        lost_then_reset(Failure::APU_GEN).raises(Alert::APU_GEN_FAULT),
        lost_then_reset(Failure::APU_GEN_TRIP).silent("the reset cured it"),
        Case::at(ApuRunning)
            .fail(Failure::GALLEY_OVERLOAD_2)
            .run(6.0)
            .raises(Alert::APU_GEN_OVERLOAD),
        Case::at(ApuRunning)
            .set(Control::EXT_PWR_AVAIL, PluggedIn)
            .set(Control::EXT_PWR, On)
            .fail(Failure::EXT_PWR_SUPPLY)
            .run(5.0)
            .effect_is("ELEC_CONTACTOR_3XG_IS_CLOSED", 0.0)
            .silent("the APU takes over, and the ECAM has no alert for ground power"),
    ]
}
