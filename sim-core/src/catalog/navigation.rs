//! The controls, failures and alerts of air data, inertial reference and surveillance.

use super::ControlKind::{Pushbutton, Selector, Switch};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: Navigation;

    controls {
        IR_1_MODE = Selector.named("ir_1_mode", "IR 1 MODE", &[(0.0, "OFF"), (1.0, "NAV"), (2.0, "ATT")])
            .does("Powers ADIRU 1. Leaving NAV in flight loses its position for good.")
            .lvar("OVHD_ADIRS_IR_1_MODE_SELECTOR_KNOB");
        IR_2_MODE = Selector.named("ir_2_mode", "IR 2 MODE", &[(0.0, "OFF"), (1.0, "NAV"), (2.0, "ATT")])
            .does("Powers ADIRU 2. Leaving NAV in flight loses its position for good.")
            .lvar("OVHD_ADIRS_IR_2_MODE_SELECTOR_KNOB");
        IR_3_MODE = Selector.named("ir_3_mode", "IR 3 MODE", &[(0.0, "OFF"), (1.0, "NAV"), (2.0, "ATT")])
            .does("Powers ADIRU 3. Leaving NAV in flight loses its position for good.")
            .lvar("OVHD_ADIRS_IR_3_MODE_SELECTOR_KNOB");
        IR_1 = Pushbutton.named("ir_1", "IR 1", OFF_ON)
            .does("Attitude and heading output of ADIRU 1.")
            .lvar("OVHD_ADIRS_IR_1_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ADIRS_IR_1_PB_HAS_FAULT")]);
        IR_2 = Pushbutton.named("ir_2", "IR 2", OFF_ON)
            .does("Attitude and heading output of ADIRU 2.")
            .lvar("OVHD_ADIRS_IR_2_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ADIRS_IR_2_PB_HAS_FAULT")]);
        IR_3 = Pushbutton.named("ir_3", "IR 3", OFF_ON)
            .does("Attitude and heading output of ADIRU 3.")
            .lvar("OVHD_ADIRS_IR_3_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ADIRS_IR_3_PB_HAS_FAULT")]);
        ADR_1 = Pushbutton.named("adr_1", "ADR 1", OFF_ON)
            .does("Speed, altitude and angle of attack output of ADIRU 1.")
            .lvar("OVHD_ADIRS_ADR_1_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ADIRS_ADR_1_PB_HAS_FAULT")]);
        ADR_2 = Pushbutton.named("adr_2", "ADR 2", OFF_ON)
            .does("Speed, altitude and angle of attack output of ADIRU 2.")
            .lvar("OVHD_ADIRS_ADR_2_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ADIRS_ADR_2_PB_HAS_FAULT")]);
        ADR_3 = Pushbutton.named("adr_3", "ADR 3", OFF_ON)
            .does("Speed, altitude and angle of attack output of ADIRU 3.")
            .lvar("OVHD_ADIRS_ADR_3_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ADIRS_ADR_3_PB_HAS_FAULT")]);
        AIR_DATA_SWITCHING = Selector.named("air_data_switching", "AIR DATA SWTG", &[(0.0, "CAPT 3"), (1.0, "NORM"), (2.0, "F/O 3")])
            .does("Gives ADR 3 to one pilot.")
            .lvar("AIR_DATA_SWITCHING_KNOB").parked(1.0);
        ATT_HDG_SWITCHING = Selector.named("att_hdg_switching", "ATT HDG SWTG", &[(0.0, "CAPT 3"), (1.0, "NORM"), (2.0, "F/O 3")])
            .does("Gives IR 3 to one pilot.")
            .lvar("ATT_HDG_SWITCHING_KNOB").parked(1.0);
        PROBE_WINDOW_HEAT = Pushbutton.named("probe_window_heat", "PROBE/WINDOW HEAT", &[(0.0, "AUTO"), (1.0, "ON")])
            .does("Forces probe heat, which is automatic in flight.")
            .lvar("MAN_PITOT_HEAT").housekeeping();
        ATC_SYSTEM = Switch.named("atc_system", "ATC", &[(1.0, "SYS 1"), (2.0, "SYS 2")])
            .does("Which transponder replies.")
            .lvar("TRANSPONDER_SYSTEM").parked(1.0).housekeeping();
        TCAS_MODE = Selector.named("tcas_mode", "TCAS MODE SEL", &[(0.0, "STBY"), (1.0, "TA"), (2.0, "TA/RA")])
            .does("Traffic alerts, with or without avoidance orders.")
            .lvar("SWITCH_TCAS_Position").housekeeping();
        GPWS_SYS = Pushbutton.named("gpws_sys", "GPWS SYS", OFF_ON)
            .does("Ground proximity warnings.")
            .lvar("OVHD_GPWS_SYS_PB_IS_ON").parked(1.0).housekeeping()
            .lights(&[("FAULT", "OVHD_GPWS_SYS_PB_HAS_FAULT")]);
    }

    failures {
    }

    alerts {
    }
}
