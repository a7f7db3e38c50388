//! What each failure of air data, inertial reference and surveillance does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::Sys2;
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::Cruise;
use crate::systems::adirs::Adiru;

pub(super) fn cases() -> Vec<Case> {
    let units = Adiru::ALL.into_iter().flat_map(|unit| [references(unit), probes(unit)]);
    units.chain([several_units(), radios()]).flatten().collect()
}

fn after(failures: &[Failure]) -> Case {
    failures.iter().fold(Case::at(Cruise), |case, failure| case.fail(*failure)).run(30.0)
}

fn references(unit: Adiru) -> Vec<Case> {
    let n = unit.number();
    let inertial = |failure| {
        after(&[failure]).effect_is(format!("ADIRS_IR_{n}_IS_VALID"), 0.0).raises(unit.pick(
            Alert::IR_1_FAULT,
            Alert::IR_2_FAULT,
            Alert::IR_3_FAULT,
        ))
    };
    vec![
        after(&[unit.pick(Failure::ADR_1, Failure::ADR_2, Failure::ADR_3)])
            .effect_is(format!("ADIRS_ADR_{n}_COMPUTED_AIRSPEED"), 0.0)
            .raises(unit.pick(Alert::ADR_1_FAULT, Alert::ADR_2_FAULT, Alert::ADR_3_FAULT)),
        inertial(unit.pick(Failure::IR_1, Failure::IR_2, Failure::IR_3)),
        inertial(unit.pick(
            Failure::IR_1_ALIGNMENT,
            Failure::IR_2_ALIGNMENT,
            Failure::IR_3_ALIGNMENT,
        )),
    ]
}

fn probes(unit: Adiru) -> Vec<Case> {
    let n = unit.number();
    let blocked = after(&[unit.pick(
        Failure::PITOT_1_BLOCKED,
        Failure::PITOT_2_BLOCKED,
        Failure::PITOT_3_BLOCKED,
    )])
    .effect(format!("ADIRS_ADR_{n}_COMPUTED_AIRSPEED"), 90.0..=220.0);
    vec![
        match unit {
            Adiru::Three => {
                blocked.effect("STANDBY_AIRSPEED_KT", 190.0..=220.0).silent("no pilot is on ADR 3")
            }
            _ => blocked.raises(Alert::AIRSPEED_DISCREPANCY),
        },
        after(&[unit.pick(Failure::AOA_1_FROZEN, Failure::AOA_2_FROZEN, Failure::AOA_3_FROZEN)])
            .effect_is(format!("ADIRS_ADR_{n}_ANGLE_OF_ATTACK"), 5.5)
            .silent("the other two outvote it"),
        after(&[unit.pick(Failure::PITOT_1_HEAT, Failure::PITOT_2_HEAT, Failure::PITOT_3_HEAT)])
            .effect_is(format!("ADIRS_ADR_{n}_PITOT_IS_HEATED"), 0.0)
            .raises(unit.pick(
                Alert::CAPTAIN_PITOT_HEAT,
                Alert::FIRST_OFFICER_PITOT_HEAT,
                Alert::STANDBY_PITOT_HEAT,
            )),
    ]
}

fn several_units() -> Vec<Case> {
    vec![
        after(&[Failure::ADR_1, Failure::ADR_2]).raises(Alert::ADR_1_AND_2_FAULT),
        after(&[Failure::ADR_1, Failure::ADR_3]).raises(Alert::ADR_1_AND_3_FAULT),
        after(&[Failure::ADR_2, Failure::ADR_3]).raises(Alert::ADR_2_AND_3_FAULT),
        after(&[Failure::IR_1, Failure::IR_2]).raises(Alert::IR_1_AND_2_FAULT),
        after(&[Failure::IR_1, Failure::IR_3]).raises(Alert::IR_1_AND_3_FAULT),
        after(&[Failure::IR_2, Failure::IR_3]).raises(Alert::IR_2_AND_3_FAULT),
        after(&[Failure::ADR_1, Failure::ADR_2, Failure::ADR_3])
            .effect_is("PRESS_ACTIVE_CPC_SYS", 0.0)
            .raises(Alert::ALL_ADR_FAULT),
        after(&[Failure::PITOT_1_BLOCKED, Failure::PITOT_3_BLOCKED]).raises(Alert::ADR_DISAGREE),
        after(&[Failure::PITOTS_ICED])
            .effect("ADIRS_ADR_2_COMPUTED_AIRSPEED", 220.0..=235.0)
            .silent("all three agree"),
        after(&[Failure::ADR_3, Failure::AOA_1_FROZEN]).raises(Alert::ADR_DISAGREE),
    ]
}

fn radios() -> Vec<Case> {
    let table = [
        (Failure::RADIO_ALTIMETER_1, "NAV_GPWS_IS_AVAILABLE", Alert::RADIO_ALTIMETER_1_FAULT),
        (
            Failure::RADIO_ALTIMETER_2,
            "NAV_RADIO_ALTIMETER_2_IS_WORKING",
            Alert::RADIO_ALTIMETER_2_FAULT,
        ),
        (Failure::TRANSPONDER_1, "NAV_TRANSPONDER_IS_REPLYING", Alert::TRANSPONDER_1_FAULT),
        (Failure::TCAS, "NAV_TCAS_IS_AVAILABLE", Alert::TCAS_FAULT),
        (Failure::GPWS, "NAV_GPWS_IS_AVAILABLE", Alert::GPWS_FAULT),
    ];
    let standing_by = after(&[Failure::TRANSPONDER_2])
        .silent("it is not selected")
        .set(Control::ATC_SYSTEM, Sys2)
        .run(5.0)
        .effect_is("NAV_TRANSPONDER_IS_REPLYING", 0.0)
        .raises(Alert::TRANSPONDER_2_FAULT);
    let lost = table
        .map(|(failure, variable, alert)| after(&[failure]).effect_is(variable, 0.0).raises(alert));
    lost.into_iter().chain([standing_by]).collect()
}
