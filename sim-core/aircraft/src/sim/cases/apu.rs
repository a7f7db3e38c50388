//! What each failure of the APU does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{Off, On, Push, Start};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Cruise};

const AVAILABLE: &str = "OVHD_APU_START_PB_IS_AVAILABLE";

pub(super) fn cases() -> Vec<Case> {
    let stops = |failure| {
        Case::at(ApuRunning)
            .fail(failure)
            .run(30.0)
            .effect_is(AVAILABLE, 0.0)
            .raises(Alert::APU_FAULT)
    };
    let does_not_start = |failure| {
        start(Case::at(Cruise).fail(failure)).effect_is(AVAILABLE, 0.0).raises(Alert::APU_FAULT)
    };
    vec![
        stops(Failure::APU_OVERSPEED),
        stops(Failure::APU_OVERTEMPERATURE),
        stops(Failure::APU_OIL_PRESSURE),
        restart(stops(Failure::APU_CONTROL_BOX)).raises(Alert::APU_FAULT),
        restart(stops(Failure::APU_CONTROL_BOX_TRIP))
            .effect_is(AVAILABLE, 1.0)
            .silent("the restart worked"),
        restart(does_not_start(Failure::APU_NO_LIGHT)).raises(Alert::APU_FAULT),
        restart(does_not_start(Failure::APU_NO_LIGHT_ONCE))
            .effect_is(AVAILABLE, 1.0)
            .silent("the second attempt worked"),
        does_not_start(Failure::APU_STARTER),
        does_not_start(Failure::APU_FLAP).effect_is("APU_FLAP_OPEN_PERCENTAGE", 0.0),
        Case::at(ApuRunning)
            .fail(Failure::APU_OIL_LEVEL)
            .run(60.0)
            .effect_is("APU_LOW_OIL_LEVEL", 1.0)
            .effect_is(AVAILABLE, 1.0)
            .raises(Alert::APU_LOW_OIL_LEVEL),
        Case::at(ApuRunning)
            .set(Control::APU_FIRE_PB, Push)
            .run(2.0)
            .raises(Alert::APU_EMER_SHUT_DOWN),
    ]
}

fn start(case: Case) -> Case {
    case.set(Control::APU_MASTER, On).set(Control::APU_START, Start).run(100.0)
}

fn restart(case: Case) -> Case {
    start(case.set(Control::APU_MASTER, Off).run(2.0))
}
