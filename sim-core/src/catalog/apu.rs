//! The controls, failures and alerts of the auxiliary power unit.

use super::ControlKind::{Momentary, Pushbutton};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: Apu;

    controls {
        APU_MASTER = Pushbutton.named("apu_master", "APU MASTER", OFF_ON)
            .does("Powers the APU and opens its intake flap. OFF shuts it down.")
            .lvar("OVHD_APU_MASTER_SW_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_APU_MASTER_SW_PB_HAS_FAULT")]);
        APU_START = Momentary.named("apu_start", "APU START", &[(0.0, "RELEASED"), (1.0, "START")])
            .does("Starts the APU, with its master ON. Takes about a minute.")
            .lvar("OVHD_APU_START_PB_IS_PRESSED")
            .lights(&[("AVAIL", "OVHD_APU_START_PB_IS_AVAILABLE"), ("ON", "OVHD_APU_START_PB_IS_ON")]);
    }

    failures {
    }

    alerts {
    }
}
