//! The controls, failures and alerts of smoke detection and ventilation.

use super::ControlKind::{Momentary, Pushbutton};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: Smoke;

    controls {
        VENT_BLOWER = Pushbutton.named("vent_blower", "BLOWER", &[(0.0, "OVRD"), (1.0, "AUTO")])
            .does("Avionics blower. OVRD stops it and uses conditioned air.")
            .lvar("OVHD_VENT_BLOWER_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_VENT_BLOWER_PB_HAS_FAULT")]);
        VENT_EXTRACT = Pushbutton.named("vent_extract", "EXTRACT", &[(0.0, "OVRD"), (1.0, "AUTO")])
            .does("Avionics extract. With both at OVRD the air goes overboard.")
            .lvar("OVHD_VENT_EXTRACT_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_VENT_EXTRACT_PB_HAS_FAULT")]);
        CABIN_FANS = Pushbutton.named("cabin_fans", "CAB FANS", OFF_ON)
            .does("Recirculates cabin air.")
            .lvar("OVHD_VENT_CAB_FANS_PB_IS_ON").parked(1.0);
        CARGO_FWD_ISOL_VALVE = Pushbutton.named("cargo_fwd_isol_valve", "FWD ISOL VALVE", OFF_ON)
            .does("Ventilates the forward hold. OFF seals it.")
            .lvar("OVHD_CARGO_AIR_ISOLATION_VALVES_FWD_PB_IS_ON").parked(1.0);
        CARGO_AFT_ISOL_VALVE = Pushbutton.named("cargo_aft_isol_valve", "AFT ISOL VALVE", OFF_ON)
            .does("Ventilates the aft hold. OFF seals it.")
            .lvar("OVHD_CARGO_AIR_ISOLATION_VALVES_AFT_PB_IS_ON").parked(1.0);
        CARGO_FWD_AGENT = Momentary.named("cargo_fwd_agent", "FWD CARGO AGENT", &[(0.0, "RELEASED"), (1.0, "DISCH")])
            .does("Empties the one cargo bottle into the forward hold.")
            .lvar("OVHD_CARGO_FWD_AGENT_IS_PRESSED").guarded()
            .lights(&[("SMOKE", "SMOKE_CARGO_FWD_DETECTED"), ("DISCH", "SMOKE_CARGO_BOTTLE_IS_DISCHARGED")]);
        CARGO_AFT_AGENT = Momentary.named("cargo_aft_agent", "AFT CARGO AGENT", &[(0.0, "RELEASED"), (1.0, "DISCH")])
            .does("Empties the one cargo bottle into the aft hold.")
            .lvar("OVHD_CARGO_AFT_AGENT_IS_PRESSED").guarded()
            .lights(&[("SMOKE", "SMOKE_CARGO_AFT_DETECTED"), ("DISCH", "SMOKE_CARGO_BOTTLE_IS_DISCHARGED")]);
    }

    failures {
    }

    alerts {
    }
}
