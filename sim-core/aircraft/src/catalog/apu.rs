//! The controls, failures and alerts of the auxiliary power unit.

use super::ControlKind::{Momentary, Pushbutton};
use super::alert::flagged;
use super::failure::failure;
use super::position::OFF_ON;

catalog! {
    group: Apu;

    controls {
        APU_MASTER = Pushbutton.called("apu_master", "APU MASTER", OFF_ON)
            .does("Powers the APU and opens its intake flap. OFF shuts it down.")
            .lvar("OVHD_APU_MASTER_SW_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_APU_MASTER_SW_PB_HAS_FAULT")]);
        APU_START = Momentary.called("apu_start", "APU START", positions![Released = 0.0, Start = 1.0])
            .does("Starts the APU, with its master ON. Takes about a minute.")
            .lvar("OVHD_APU_START_PB_IS_PRESSED")
            .lights(&[("AVAIL", "OVHD_APU_START_PB_IS_AVAILABLE"), ("ON", "OVHD_APU_START_PB_IS_ON")]);
    }

    failures {
        APU_OVERSPEED = failure("apu.overspeed", 49, "The APU governor lets the rotor run away.");
        APU_OVERTEMPERATURE = failure("apu.overtemperature", 49, "The APU exhaust runs over its limit.");
        APU_OIL_PRESSURE = failure("apu.oil_pressure", 49, "The APU oil pump gives no pressure.");
        APU_OIL_LEVEL = failure("apu.oil_level", 49, "The APU oil level is low.");
        APU_CONTROL_BOX = failure("apu.control_box", 49, "A speed sensor of the APU control box fails.");
        APU_CONTROL_BOX_TRIP = failure("apu.control_box_trip", 49, "The APU control box trips on a bad signal.");
        APU_NO_LIGHT = failure("apu.no_light", 49, "The APU has a fault in its ignition.");
        APU_NO_LIGHT_ONCE = failure("apu.no_light_once", 49, "The APU misses its light-up.");
        APU_STARTER = failure("apu.starter", 49, "The APU starter does not turn.");
        APU_FLAP = failure("apu.flap", 49, "The APU intake flap jams where it is.");
    }

    alerts {
        APU_FAULT = flagged("apu.master.fault", "APU", "APU FAULT");
        APU_EMER_SHUT_DOWN = flagged("apu.emer_shut_down", "APU", "APU EMER SHUT DOWN");
        APU_LOW_OIL_LEVEL = flagged("apu.low_oil_level", "APU", "APU LOW OIL LEVEL");
    }
}
