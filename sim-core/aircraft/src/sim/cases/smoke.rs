//! What each failure of smoke detection and ventilation does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::Disch;
use crate::catalog::{Alert, Failure};
use crate::sim::StartState::Cruise;
use crate::systems::smoke::Hold;

pub(super) fn cases() -> Vec<Case> {
    let table = [
        (Failure::LAVATORY_BIN_FIRE, "TRUE_LAVATORY_IS_BURNING", 1.0, Alert::LAVATORY_SMOKE),
        (Failure::LAVATORY_HIDDEN_FIRE, "TRUE_LAVATORY_IS_BURNING", 1.0, Alert::LAVATORY_SMOKE),
        (
            Failure::SMOKE_DETECTION_UNIT,
            "SMOKE_DETECTION_IS_WORKING",
            0.0,
            Alert::SMOKE_DETECTION_FAULT,
        ),
        (Failure::AVIONICS_SMOKE, "TRUE_AVIONICS_ARE_SMOKING", 1.0, Alert::AVIONICS_SMOKE),
        (Failure::AVIONICS_BLOWER_SMOKE, "TRUE_AVIONICS_ARE_SMOKING", 1.0, Alert::AVIONICS_SMOKE),
        (Failure::AVIONICS_SMOKE_DETECTOR, "SMOKE_AVIONICS_DETECTED", 1.0, Alert::AVIONICS_SMOKE),
        (Failure::PACK_1_SMOKE, "TRUE_SMOKE_IS_ENTERING_CABIN", 1.0, Alert::AVIONICS_SMOKE),
        (Failure::PACK_2_SMOKE, "TRUE_SMOKE_IS_ENTERING_CABIN", 1.0, Alert::LAVATORY_SMOKE),
        (
            Failure::CABIN_EQUIPMENT_SMOKE,
            "TRUE_SMOKE_IS_ENTERING_CABIN",
            1.0,
            Alert::LAVATORY_SMOKE,
        ),
        (Failure::AVIONICS_BLOWER, "TRUE_AVIONICS_ARE_COOLED", 0.0, Alert::BLOWER_FAULT),
        (Failure::AVIONICS_EXTRACT_FAN, "TRUE_AVIONICS_ARE_COOLED", 0.0, Alert::EXTRACT_FAULT),
    ];
    let simple = table.map(|(failure, variable, value, alert)| {
        after(failure).effect_is(variable, value).raises(alert)
    });
    [simple.into(), cargo(Hold::Forward), cargo(Hold::Aft), cabin_fans()].concat()
}

fn after(failure: Failure) -> Case {
    Case::at(Cruise).fail(failure).run(10.0)
}

fn cargo(hold: Hold) -> Vec<Case> {
    let fire = hold.pick(Failure::FORWARD_CARGO_FIRE, Failure::AFT_CARGO_FIRE);
    let alert = hold.pick(Alert::FORWARD_CARGO_SMOKE, Alert::AFT_CARGO_SMOKE);
    let burning = hold.pick("TRUE_CARGO_FWD_IS_BURNING", "TRUE_CARGO_AFT_IS_BURNING");
    let valve =
        hold.pick("VENT_CARGO_FWD_ISOLATION_VALVE_OPEN", "VENT_CARGO_AFT_ISOLATION_VALVE_OPEN");
    vec![
        after(fire).effect_is(burning, 1.0).raises(alert),
        after(hold.pick(Failure::FORWARD_CARGO_DETECTOR, Failure::AFT_CARGO_DETECTOR))
            .effect_is(burning, 0.0)
            .effect_is(valve, 0.0)
            .raises(alert),
        after(fire)
            .fail(Failure::CARGO_BOTTLE)
            .set(hold.agent_button(), Disch)
            .run(5.0)
            .effect_is(burning, 1.0)
            .raises(alert),
    ]
}

fn cabin_fans() -> Vec<Case> {
    vec![
        after(Failure::CABIN_FAN_1)
            .effect_is("VENT_CABIN_FAN_1_IS_RUNNING", 0.0)
            .silent("one fan is enough, and STATUS lists the other"),
        after(Failure::CABIN_FAN_1)
            .fail(Failure::CABIN_FAN_2)
            .run(10.0)
            .effect_is("VENT_CABIN_FAN_2_IS_RUNNING", 0.0)
            .raises(Alert::CABIN_FANS_FAULT),
    ]
}
