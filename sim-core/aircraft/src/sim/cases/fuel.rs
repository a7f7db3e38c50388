//! What each failure of the fuel system does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{Off, On};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::Cruise;
use crate::systems::fuel::PumpId;
use crate::systems::parts::Side;

pub(super) fn cases() -> Vec<Case> {
    let each_side = [leaks, wing_pumps, valves]
        .into_iter()
        .flat_map(|cases| Side::BOTH.into_iter().flat_map(cases));
    each_side.chain(centre_tank()).chain(others()).collect()
}

fn with_gallons(each_inner: f64, centre: f64) -> Case {
    Case::at(Cruise)
        .set_value(Control::FUEL_TANK_LEFT_MAIN, each_inner)
        .set_value(Control::FUEL_TANK_RIGHT_MAIN, each_inner)
        .set_value(Control::FUEL_TANK_CENTER, centre)
        .run(1.0)
}

fn wing(side: Side, rest: &str) -> String {
    format!("FUEL_{}_{rest}", side.pick("LEFT", "RIGHT"))
}

fn leaks(side: Side) -> Vec<Case> {
    let leaking = |left, right| {
        with_gallons(1500.0, 0.0)
            .fail(side.pick(left, right))
            .run(600.0)
            .run(600.0)
            .run(360.0)
            .effect(wing(side, "KG"), 3000.0..=3300.0)
            .raises(Alert::FUEL_IMBALANCE)
            .run(500.0)
            .raises(Alert::FUEL_F_USED_FOB_DISAGREE)
    };
    let inner = side.pick(Control::FUEL_TANK_LEFT_MAIN, Control::FUEL_TANK_RIGHT_MAIN);
    vec![
        leaking(Failure::FUEL_LEAK_LEFT, Failure::FUEL_LEAK_RIGHT),
        leaking(Failure::FUEL_LEAK_ENG_1, Failure::FUEL_LEAK_ENG_2),
        Case::at(Cruise)
            .set_value(inner, 350.0)
            .fail(side.pick(Failure::FUEL_XFEED_SEEP_LEFT, Failure::FUEL_XFEED_SEEP_RIGHT))
            .run(500.0)
            .effect("FUEL_IMBALANCE_KG", 1500.0..=1700.0)
            .effect_is("TRUE_FUEL_LEAKED_KG", 0.0)
            .raises(Alert::FUEL_IMBALANCE),
    ]
}

fn wing_pumps(side: Side) -> Vec<Case> {
    let [first, second] = PumpId::of_wing(side).map(PumpId::failure);
    vec![
        Case::at(Cruise)
            .fail(first)
            .run(5.0)
            .effect_is(wing(side, "PUMP_1_IS_RUNNING"), 0.0)
            .raises(side.pick(Alert::FUEL_L_TK_PUMP_1_LO_PR, Alert::FUEL_R_TK_PUMP_1_LO_PR)),
        Case::at(Cruise)
            .fail(second)
            .run(5.0)
            .effect_is(wing(side, "PUMP_2_IS_RUNNING"), 0.0)
            .raises(side.pick(Alert::FUEL_L_TK_PUMP_2_LO_PR, Alert::FUEL_R_TK_PUMP_2_LO_PR)),
        Case::at(Cruise).fail(first).fail(second).run(5.0).raises(
            side.pick(Alert::FUEL_L_TK_PUMP_1_AND_2_LO_PR, Alert::FUEL_R_TK_PUMP_1_AND_2_LO_PR),
        ),
    ]
}

fn valves(side: Side) -> Vec<Case> {
    vec![
        Case::at(Cruise)
            .fail(side.pick(Failure::FUEL_TRANSFER_SHUT_LEFT, Failure::FUEL_TRANSFER_SHUT_RIGHT))
            .set_value(
                side.pick(Control::FUEL_TANK_LEFT_MAIN, Control::FUEL_TANK_RIGHT_MAIN),
                240.0,
            )
            .run(60.0)
            .effect(wing(side, "OUTER_KG"), 690.0..=695.0)
            .raises(side.pick(Alert::FUEL_L_XFR_VALVE_CLOSED, Alert::FUEL_R_XFR_VALVE_CLOSED))
            .raises(side.pick(Alert::FUEL_L_WING_TK_LO_LVL, Alert::FUEL_R_WING_TK_LO_LVL)),
        Case::at(Cruise)
            .fail(side.pick(Failure::FUEL_TRANSFER_OPEN_LEFT, Failure::FUEL_TRANSFER_OPEN_RIGHT))
            .run(200.0)
            .effect_is(wing(side, "OUTER_KG"), 0.0)
            .raises(side.pick(Alert::FUEL_L_XFR_VALVE_OPEN, Alert::FUEL_R_XFR_VALVE_OPEN)),
        Case::at(Cruise)
            .fail(side.pick(Failure::FUEL_LP_VALVE_1, Failure::FUEL_LP_VALVE_2))
            .set(side.engine_master(), Off)
            .run(10.0)
            .effect_is(format!("FUEL_ENG_{}_LP_VALVE_POSITION", side.number()), 1.0)
            .raises(side.pick(Alert::FUEL_ENG_1_LP_VALVE_OPEN, Alert::FUEL_ENG_2_LP_VALVE_OPEN)),
    ]
}

fn centre_tank() -> Vec<Case> {
    let feeding = || with_gallons(1600.0, 1500.0);
    vec![
        feeding()
            .fail(Failure::FUEL_PUMP_CENTER_1)
            .run(5.0)
            .effect_is("FUEL_CENTER_PUMP_1_IS_RUNNING", 0.0)
            .raises(Alert::FUEL_CTR_TK_PUMP_1_LO_PR),
        feeding()
            .fail(Failure::FUEL_PUMP_CENTER_2)
            .run(5.0)
            .effect_is("FUEL_CENTER_PUMP_2_IS_RUNNING", 0.0)
            .raises(Alert::FUEL_CTR_TK_PUMP_2_LO_PR),
        feeding()
            .fail(Failure::FUEL_PUMP_CENTER_1)
            .fail(Failure::FUEL_PUMP_CENTER_2)
            .run(5.0)
            .raises(Alert::FUEL_CTR_TK_PUMPS_LO_PR),
        feeding()
            .set(Control::FUEL_PUMP_CENTER_1, Off)
            .set(Control::FUEL_PUMP_CENTER_2, Off)
            .run(15.0)
            .raises(Alert::FUEL_CTR_TK_PUMPS_OFF),
        with_gallons(1440.0, 1000.0)
            .fail(Failure::FUEL_AUTO_FEED)
            .run(400.0)
            .effect("FUEL_CENTER_KG", 3030.0..=3040.0)
            .raises(Alert::FUEL_AUTO_FEED_FAULT),
        feeding()
            .fail(Failure::FUEL_LEAK_CENTER)
            .run(600.0)
            .run(600.0)
            .run(600.0)
            .run(250.0)
            .effect("FUEL_CENTER_KG", 800.0..=1400.0)
            .raises(Alert::FUEL_F_USED_FOB_DISAGREE),
    ]
}

fn others() -> Vec<Case> {
    vec![
        with_gallons(10.0, 0.0).run(300.0).raises(Alert::FUEL_L_AND_R_WING_TK_LO_LVL),
        Case::at(Cruise)
            .fail(Failure::FUEL_XFEED_VALVE)
            .set(Control::FUEL_XFEED, On)
            .run(10.0)
            .effect_is("FUEL_XFEED_VALVE_IS_OPEN", 0.0)
            .raises(Alert::FUEL_X_FEED_VALVE_FAULT),
        Case::at(Cruise)
            .set(Control::FUEL_PUMP_LEFT_1, Off)
            .set(Control::FUEL_PUMP_LEFT_2, Off)
            .fail(Failure::FUEL_PUMP_APU)
            .set(Control::APU_MASTER, On)
            .run(5.0)
            .effect_is("FUEL_APU_PUMP_IS_RUNNING", 0.0)
            .silent("nothing watches this pump: it shows only if the APU then starves"),
        Case::at(Cruise)
            .fail(Failure::FUEL_CONTAMINATION)
            .run(10.0)
            .effect("ENGINE_EGT:1", 720.0..=915.0)
            .raises(Alert::ENG_1_STALL)
            .raises(Alert::ENG_2_STALL),
    ]
}
