//! The controls, failures and alerts of smoke detection and ventilation.

use super::ControlKind::{Momentary, Pushbutton};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::position::OFF_ON;

catalog! {
    group: Smoke;

    controls {
        VENT_BLOWER = Pushbutton.called("vent_blower", "BLOWER", positions![Ovrd = 0.0, Auto = 1.0])
            .does("Avionics blower. OVRD stops it and uses conditioned air.")
            .lvar("OVHD_VENT_BLOWER_PB_IS_AUTO").parked(Position::Auto)
            .lights(&[("FAULT", "OVHD_VENT_BLOWER_PB_HAS_FAULT")]);
        VENT_EXTRACT = Pushbutton.called("vent_extract", "EXTRACT", positions![Ovrd = 0.0, Auto = 1.0])
            .does("Avionics extract. With both at OVRD the air goes overboard.")
            .lvar("OVHD_VENT_EXTRACT_PB_IS_AUTO").parked(Position::Auto)
            .lights(&[("FAULT", "OVHD_VENT_EXTRACT_PB_HAS_FAULT")]);
        CABIN_FANS = Pushbutton.called("cabin_fans", "CAB FANS", OFF_ON)
            .does("Recirculates cabin air.")
            .lvar("OVHD_VENT_CAB_FANS_PB_IS_ON").parked(Position::On);
        CARGO_FWD_ISOL_VALVE = Pushbutton.called("cargo_fwd_isol_valve", "FWD ISOL VALVE", OFF_ON)
            .does("Ventilates the forward hold. OFF seals it.")
            .lvar("OVHD_CARGO_AIR_ISOLATION_VALVES_FWD_PB_IS_ON").parked(Position::On);
        CARGO_AFT_ISOL_VALVE = Pushbutton.called("cargo_aft_isol_valve", "AFT ISOL VALVE", OFF_ON)
            .does("Ventilates the aft hold. OFF seals it.")
            .lvar("OVHD_CARGO_AIR_ISOLATION_VALVES_AFT_PB_IS_ON").parked(Position::On);
        CARGO_FWD_AGENT = Momentary.called("cargo_fwd_agent", "FWD CARGO AGENT", positions![Released = 0.0, Disch = 1.0])
            .does("Empties the one cargo bottle into the forward hold.")
            .lvar("OVHD_CARGO_FWD_AGENT_IS_PRESSED").guarded()
            .lights(&[("SMOKE", "SMOKE_CARGO_FWD_DETECTED"), ("DISCH", "SMOKE_CARGO_BOTTLE_IS_DISCHARGED")]);
        CARGO_AFT_AGENT = Momentary.called("cargo_aft_agent", "AFT CARGO AGENT", positions![Released = 0.0, Disch = 1.0])
            .does("Empties the one cargo bottle into the aft hold.")
            .lvar("OVHD_CARGO_AFT_AGENT_IS_PRESSED").guarded()
            .lights(&[("SMOKE", "SMOKE_CARGO_AFT_DETECTED"), ("DISCH", "SMOKE_CARGO_BOTTLE_IS_DISCHARGED")]);
    }

    failures {
        FORWARD_CARGO_FIRE = failure("smoke.cargo.forward", 26, "A fire in the forward hold.");
        AFT_CARGO_FIRE = failure("smoke.cargo.aft", 26, "A fire in the aft hold.");
        FORWARD_CARGO_DETECTOR = failure("smoke.cargo_spurious.forward", 26, "The detectors of the forward hold report smoke that is not there.");
        AFT_CARGO_DETECTOR = failure("smoke.cargo_spurious.aft", 26, "The detectors of the aft hold report smoke that is not there.");
        CARGO_BOTTLE = failure("smoke.cargo_bottle", 26, "The cargo extinguisher bottle does not fire.");
        LAVATORY_BIN_FIRE = failure("smoke.lavatory", 26, "A fire in a lavatory bin.");
        LAVATORY_HIDDEN_FIRE = failure("smoke.lavatory_hidden", 26, "A fire behind a lavatory panel.");
        SMOKE_DETECTION_UNIT = failure("smoke.detection_unit", 26, "The unit that watches the cargo and lavatory detectors fails.");
        AVIONICS_SMOKE = failure("smoke.avionics", 26, "Equipment in the avionics bay smokes.");
        AVIONICS_BLOWER_SMOKE = failure("smoke.avionics_blower", 26, "The avionics blower smokes.");
        AVIONICS_SMOKE_DETECTOR = failure("smoke.avionics_spurious", 26, "The avionics detector reports smoke that is not there.");
        PACK_1_SMOKE = failure("smoke.pack.1", 21, "Pack 1 blows oil smoke into the air conditioning.");
        PACK_2_SMOKE = failure("smoke.pack.2", 21, "Pack 2 blows oil smoke into the air conditioning.");
        CABIN_EQUIPMENT_SMOKE = failure("smoke.cabin_equipment", 26, "Electrical equipment in the cabin smokes.");
        AVIONICS_BLOWER = failure("vent.blower", 21, "The avionics blower stops.");
        AVIONICS_EXTRACT_FAN = failure("vent.extract", 21, "The avionics extract fan stops.");
        CABIN_FAN_1 = failure("vent.cabin_fan.1", 21, "Cabin fan 1 stops.");
        CABIN_FAN_2 = failure("vent.cabin_fan.2", 21, "Cabin fan 2 stops.");
    }

    alerts {
        FORWARD_CARGO_SMOKE = flagged("smoke.forward_cargo_smoke", "SMOKE", "SMOKE FWD CARGO SMOKE");
        AFT_CARGO_SMOKE = flagged("smoke.aft_cargo_smoke", "SMOKE", "SMOKE AFT CARGO SMOKE");
        LAVATORY_SMOKE = flagged("smoke.lavatory_smoke", "SMOKE", "SMOKE LAVATORY SMOKE");
        AVIONICS_SMOKE = flagged("smoke.avionics_smoke", "AVIONICS", "AVIONICS SMOKE");
        SMOKE_DETECTION_FAULT = flagged("smoke.detection_fault", "SMOKE", "SMOKE LAV+CRG DET FAULT");
        BLOWER_FAULT = flagged("smoke.blower_fault", "VENT", "VENT BLOWER FAULT");
        EXTRACT_FAULT = flagged("smoke.extract_fault", "VENT", "VENT EXTRACT FAULT");
        CABIN_FANS_FAULT = derived("smoke.cabin_fans_fault", "COND", "COND L+R CAB FAN FAULT");
    }
}
