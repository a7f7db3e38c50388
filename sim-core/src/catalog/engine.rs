//! The controls, failures and alerts of the engines.

use super::ControlKind::{Lever, Pushbutton, Selector, Switch};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: Engine;

    controls {
        ENG_MASTER_1 = Switch.named("eng_master_1", "ENG MASTER 1", OFF_ON)
            .does("Starts engine 1 at IGN/START. OFF cuts its fuel.")
            .lvar("ENG_MASTER:1")
            .lights(&[("FIRE", "FIRE_DETECTED_ENG1"), ("FAULT", "ENG_1_MASTER_HAS_FAULT")]);
        ENG_MASTER_2 = Switch.named("eng_master_2", "ENG MASTER 2", OFF_ON)
            .does("Starts engine 2 at IGN/START. OFF cuts its fuel.")
            .lvar("ENG_MASTER:2")
            .lights(&[("FIRE", "FIRE_DETECTED_ENG2"), ("FAULT", "ENG_2_MASTER_HAS_FAULT")]);
        ENG_MODE = Selector.named("eng_mode", "ENG MODE SEL", &[(0.0, "CRANK"), (1.0, "NORM"), (2.0, "IGN/START")])
            .does("Arms an engine start; with engines running, continuous ignition.")
            .lvar("ENG_MODE_SELECTOR").parked(1.0);
        THRUST_LEVER_1 = Lever.named("thrust_lever_1", "THR LEVER 1", &[(-20.0, "MAX REV"), (0.0, "IDLE"), (25.0, "CL"), (35.0, "MCT"), (45.0, "TOGA")])
            .does("Thrust limit of engine 1. Below 0 is reverse, on the ground.")
            .lvar("AUTOTHRUST_TLA:1").travel(-20.0, 45.0, "deg");
        THRUST_LEVER_2 = Lever.named("thrust_lever_2", "THR LEVER 2", &[(-20.0, "MAX REV"), (0.0, "IDLE"), (25.0, "CL"), (35.0, "MCT"), (45.0, "TOGA")])
            .does("Thrust limit of engine 2. Below 0 is reverse, on the ground.")
            .lvar("AUTOTHRUST_TLA:2").travel(-20.0, 45.0, "deg");
        ENG_1_MAN_START = Pushbutton.named("eng_1_man_start", "MAN START 1", OFF_ON)
            .does("Opens the start valve of engine 1, to crank it or start it by hand.")
            .lvar("OVHD_ENG_1_MAN_START_PB_IS_ON").guarded();
        ENG_2_MAN_START = Pushbutton.named("eng_2_man_start", "MAN START 2", OFF_ON)
            .does("Opens the start valve of engine 2, to crank it or start it by hand.")
            .lvar("OVHD_ENG_2_MAN_START_PB_IS_ON").guarded();
    }

    failures {
    }

    alerts {
    }
}
