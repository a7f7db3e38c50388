//! What each fire and each failure of fire protection does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{Disch, Push};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Cruise};
use crate::systems::parts::Side;

pub(super) fn cases() -> Vec<Case> {
    let engines = Side::BOTH.into_iter().flat_map(engine_fires);
    engines.chain(apu_fires()).chain(loops()).chain(detection_units()).collect()
}

fn engine_fires(side: Side) -> [Case; 4] {
    let warning = side.pick(Alert::ENG_1_FIRE, Alert::ENG_2_FIRE);
    let light = format!("FIRE_DETECTED_ENG{}", side.number());
    let plain = side.pick(Failure::FIRE_ENG_1, Failure::FIRE_ENG_2);
    let second_agent = side.pick(Control::ENG_1_AGENT_2, Control::ENG_2_AGENT_2);
    let after_first_bottle = |case: Case| {
        case.run(5.0)
            .raises(warning)
            .effect_is(&light, 1.0)
            .set(side.fire_button(), Push)
            .run(10.0)
            .set(side.pick(Control::ENG_1_AGENT_1, Control::ENG_2_AGENT_1), Disch)
            .run(30.0)
    };
    let outlasts_first_bottle = |case, light_after_second| {
        after_first_bottle(case)
            .effect_is(&light, 1.0)
            .set(second_agent, Disch)
            .run(10.0)
            .effect_is(&light, light_after_second)
    };
    let failing = |left, right| Case::at(Cruise).fail(side.pick(left, right));
    [
        after_first_bottle(Case::at(Cruise).fail(plain)).effect_is(&light, 0.0),
        outlasts_first_bottle(
            failing(Failure::FIRE_STUBBORN_ENG_1, Failure::FIRE_STUBBORN_ENG_2),
            0.0,
        ),
        outlasts_first_bottle(
            failing(Failure::FIRE_UNQUENCHABLE_ENG_1, Failure::FIRE_UNQUENCHABLE_ENG_2),
            1.0,
        ),
        outlasts_first_bottle(
            Case::at(Cruise)
                .fail(plain)
                .fail(side.pick(Failure::FIRE_SQUIB_ENG_1, Failure::FIRE_SQUIB_ENG_2)),
            0.0,
        ),
    ]
}

fn apu_fires() -> [Case; 2] {
    [(Failure::FIRE_APU, 0.0), (Failure::FIRE_UNQUENCHABLE_APU, 1.0)].map(|(fire, light_after)| {
        Case::at(ApuRunning)
            .fail(fire)
            .run(5.0)
            .raises(Alert::APU_FIRE)
            .run(15.0)
            .effect_is("FIRE_APU_AGENT1_Discharge", 1.0)
            .effect_is("FIRE_DETECTED_APU", light_after)
    })
}

fn loops() -> [Case; 6] {
    [
        (Failure::FIRE_LOOP_A_ENG_1, "ENG1_LOOP_A", Alert::ENG_1_FIRE_LOOP_A_FAULT),
        (Failure::FIRE_LOOP_B_ENG_1, "ENG1_LOOP_B", Alert::ENG_1_FIRE_LOOP_B_FAULT),
        (Failure::FIRE_LOOP_A_ENG_2, "ENG2_LOOP_A", Alert::ENG_2_FIRE_LOOP_A_FAULT),
        (Failure::FIRE_LOOP_B_ENG_2, "ENG2_LOOP_B", Alert::ENG_2_FIRE_LOOP_B_FAULT),
        (Failure::FIRE_LOOP_A_APU, "APU_LOOP_A", Alert::APU_FIRE_LOOP_A_FAULT),
        (Failure::FIRE_LOOP_B_APU, "APU_LOOP_B", Alert::APU_FIRE_LOOP_B_FAULT),
    ]
    .map(|(failure, name, alert)| {
        Case::at(Cruise)
            .fail(failure)
            .run(2.0)
            .effect_is(format!("FIRE_{name}_HAS_FAULT"), 1.0)
            .raises(alert)
    })
}

/// With the unit lost, a real fire goes unseen.
fn detection_units() -> [Case; 3] {
    [
        (Failure::FIRE_ENG_1, Failure::FIRE_DETECTION_ENG_1, "ENG1", Alert::ENG_1_FIRE_DET_FAULT),
        (Failure::FIRE_ENG_2, Failure::FIRE_DETECTION_ENG_2, "ENG2", Alert::ENG_2_FIRE_DET_FAULT),
        (Failure::FIRE_APU, Failure::FIRE_DETECTION_APU, "APU", Alert::APU_FIRE_DET_FAULT),
    ]
    .map(|(fire, unit, zone, alert)| {
        Case::at(Cruise)
            .fail(fire)
            .fail(unit)
            .run(10.0)
            .effect_is(format!("FIRE_DETECTED_{zone}"), 0.0)
            .raises(alert)
    })
}
