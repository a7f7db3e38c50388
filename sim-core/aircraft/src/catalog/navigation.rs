//! The controls, failures and alerts of air data, inertial reference and surveillance.

use super::ControlKind::{Pushbutton, Selector, Switch};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::position::OFF_ON;

catalog! {
    group: Navigation;

    controls {
        IR_1_MODE = Selector.called("ir_1_mode", "IR 1 MODE", positions![Off = 0.0, Nav = 1.0, Att = 2.0])
            .does("Powers ADIRU 1. Leaving NAV in flight loses its position for good.")
            .lvar("OVHD_ADIRS_IR_1_MODE_SELECTOR_KNOB");
        IR_2_MODE = Selector.called("ir_2_mode", "IR 2 MODE", positions![Off = 0.0, Nav = 1.0, Att = 2.0])
            .does("Powers ADIRU 2. Leaving NAV in flight loses its position for good.")
            .lvar("OVHD_ADIRS_IR_2_MODE_SELECTOR_KNOB");
        IR_3_MODE = Selector.called("ir_3_mode", "IR 3 MODE", positions![Off = 0.0, Nav = 1.0, Att = 2.0])
            .does("Powers ADIRU 3. Leaving NAV in flight loses its position for good.")
            .lvar("OVHD_ADIRS_IR_3_MODE_SELECTOR_KNOB");
        IR_1 = Pushbutton.called("ir_1", "IR 1", OFF_ON)
            .does("Attitude and heading output of ADIRU 1.")
            .lvar("OVHD_ADIRS_IR_1_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ADIRS_IR_1_PB_HAS_FAULT")]);
        IR_2 = Pushbutton.called("ir_2", "IR 2", OFF_ON)
            .does("Attitude and heading output of ADIRU 2.")
            .lvar("OVHD_ADIRS_IR_2_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ADIRS_IR_2_PB_HAS_FAULT")]);
        IR_3 = Pushbutton.called("ir_3", "IR 3", OFF_ON)
            .does("Attitude and heading output of ADIRU 3.")
            .lvar("OVHD_ADIRS_IR_3_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ADIRS_IR_3_PB_HAS_FAULT")]);
        ADR_1 = Pushbutton.called("adr_1", "ADR 1", OFF_ON)
            .does("Speed, altitude and angle of attack output of ADIRU 1.")
            .lvar("OVHD_ADIRS_ADR_1_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ADIRS_ADR_1_PB_HAS_FAULT")]);
        ADR_2 = Pushbutton.called("adr_2", "ADR 2", OFF_ON)
            .does("Speed, altitude and angle of attack output of ADIRU 2.")
            .lvar("OVHD_ADIRS_ADR_2_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ADIRS_ADR_2_PB_HAS_FAULT")]);
        ADR_3 = Pushbutton.called("adr_3", "ADR 3", OFF_ON)
            .does("Speed, altitude and angle of attack output of ADIRU 3.")
            .lvar("OVHD_ADIRS_ADR_3_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ADIRS_ADR_3_PB_HAS_FAULT")]);
        AIR_DATA_SWITCHING = Selector.called("air_data_switching", "AIR DATA SWTG", positions![Captain3 = 0.0, Norm = 1.0, FirstOfficer3 = 2.0])
            .does("Gives ADR 3 to one pilot.")
            .lvar("AIR_DATA_SWITCHING_KNOB").parked(Position::Norm);
        ATT_HDG_SWITCHING = Selector.called("att_hdg_switching", "ATT HDG SWTG", positions![Captain3 = 0.0, Norm = 1.0, FirstOfficer3 = 2.0])
            .does("Gives IR 3 to one pilot.")
            .lvar("ATT_HDG_SWITCHING_KNOB").parked(Position::Norm);
        PROBE_WINDOW_HEAT = Pushbutton.called("probe_window_heat", "PROBE/WINDOW HEAT", positions![Auto = 0.0, On = 1.0])
            .does("Forces probe heat, which is automatic in flight.")
            .lvar("MAN_PITOT_HEAT").housekeeping();
        ATC_SYSTEM = Switch.called("atc_system", "ATC", positions![Sys1 = 1.0, Sys2 = 2.0])
            .does("Which transponder replies.")
            .lvar("TRANSPONDER_SYSTEM").parked(Position::Sys1).housekeeping();
        TCAS_MODE = Selector.called("tcas_mode", "TCAS MODE SEL", positions![Stby = 0.0, Ta = 1.0, TaRa = 2.0])
            .does("Traffic alerts, with or without avoidance orders.")
            .lvar("SWITCH_TCAS_Position").housekeeping();
        GPWS_SYS = Pushbutton.called("gpws_sys", "GPWS SYS", OFF_ON)
            .does("Ground proximity warnings.")
            .lvar("OVHD_GPWS_SYS_PB_IS_ON").parked(Position::On).housekeeping()
            .lights(&[("FAULT", "OVHD_GPWS_SYS_PB_HAS_FAULT")]);
    }

    failures {
        ADR_1 = failure("nav.adr.1", 34, "Air data reference 1 fails.");
        ADR_2 = failure("nav.adr.2", 34, "Air data reference 2 fails.");
        ADR_3 = failure("nav.adr.3", 34, "Air data reference 3 fails.");
        IR_1 = failure("nav.ir.1", 34, "Inertial reference 1 has a hardware fault.");
        IR_2 = failure("nav.ir.2", 34, "Inertial reference 2 has a hardware fault.");
        IR_3 = failure("nav.ir.3", 34, "Inertial reference 3 has a hardware fault.");
        IR_1_ALIGNMENT = failure("nav.ir_alignment.1", 34, "Inertial reference 1 loses its alignment.");
        IR_2_ALIGNMENT = failure("nav.ir_alignment.2", 34, "Inertial reference 2 loses its alignment.");
        IR_3_ALIGNMENT = failure("nav.ir_alignment.3", 34, "Inertial reference 3 loses its alignment.");
        PITOT_1_BLOCKED = failure("nav.pitot_blocked.1", 34, "Pitot probe 1 is partly blocked, so its airspeed reads low.");
        PITOT_2_BLOCKED = failure("nav.pitot_blocked.2", 34, "Pitot probe 2 is partly blocked, so its airspeed reads low.");
        PITOT_3_BLOCKED = failure("nav.pitot_blocked.3", 34, "Pitot probe 3 is partly blocked, so its airspeed reads low.");
        PITOTS_ICED = failure("nav.pitots_iced", 34, "All three pitot probes ice up alike, so they agree on an airspeed that is too low.");
        AOA_1_FROZEN = failure("nav.aoa_frozen.1", 34, "Angle of attack probe 1 freezes at the angle of a slow climb.");
        AOA_2_FROZEN = failure("nav.aoa_frozen.2", 34, "Angle of attack probe 2 freezes at the angle of a slow climb.");
        AOA_3_FROZEN = failure("nav.aoa_frozen.3", 34, "Angle of attack probe 3 freezes at the angle of a slow climb.");
        PITOT_1_HEAT = failure("nav.pitot_heat.1", 30, "The heater of pitot probe 1 fails.");
        PITOT_2_HEAT = failure("nav.pitot_heat.2", 30, "The heater of pitot probe 2 fails.");
        PITOT_3_HEAT = failure("nav.pitot_heat.3", 30, "The heater of pitot probe 3 fails.");
        RADIO_ALTIMETER_1 = failure("nav.radio_altimeter.1", 34, "Radio altimeter 1 fails.");
        RADIO_ALTIMETER_2 = failure("nav.radio_altimeter.2", 34, "Radio altimeter 2 fails.");
        TRANSPONDER_1 = failure("nav.transponder.1", 34, "Transponder 1 fails.");
        TRANSPONDER_2 = failure("nav.transponder.2", 34, "Transponder 2 fails.");
        TCAS = failure("nav.tcas", 34, "The collision avoidance computer fails.");
        GPWS = failure("nav.gpws", 34, "The ground proximity warning computer fails.");
    }

    alerts {
        ALL_ADR_FAULT = derived("nav.all_adr_fault", "NAV", "NAV ADR 1+2+3 FAULT");
        ADR_1_AND_2_FAULT = derived("nav.adr_1_and_2_fault", "NAV", "NAV ADR 1+2 FAULT");
        ADR_1_AND_3_FAULT = derived("nav.adr_1_and_3_fault", "NAV", "NAV ADR 1+3 FAULT");
        ADR_2_AND_3_FAULT = derived("nav.adr_2_and_3_fault", "NAV", "NAV ADR 2+3 FAULT");
        ADR_1_FAULT = flagged("nav.adr_1_fault", "NAV", "NAV ADR 1 FAULT");
        ADR_2_FAULT = flagged("nav.adr_2_fault", "NAV", "NAV ADR 2 FAULT");
        ADR_3_FAULT = flagged("nav.adr_3_fault", "NAV", "NAV ADR 3 FAULT");
        ADR_DISAGREE = derived("nav.adr_disagree", "NAV", "NAV ADR DISAGREE");
        AIRSPEED_DISCREPANCY = derived("nav.airspeed_discrepancy", "NAV", "NAV IAS DISCREPANCY");
        IR_1_AND_2_FAULT = derived("nav.ir_1_and_2_fault", "NAV", "NAV IR 1+2 FAULT");
        IR_1_AND_3_FAULT = derived("nav.ir_1_and_3_fault", "NAV", "NAV IR 1+3 FAULT");
        IR_2_AND_3_FAULT = derived("nav.ir_2_and_3_fault", "NAV", "NAV IR 2+3 FAULT");
        IR_1_FAULT = flagged("nav.ir_1_fault", "NAV", "NAV IR 1 FAULT");
        IR_2_FAULT = flagged("nav.ir_2_fault", "NAV", "NAV IR 2 FAULT");
        IR_3_FAULT = flagged("nav.ir_3_fault", "NAV", "NAV IR 3 FAULT");
        RADIO_ALTIMETER_1_FAULT = flagged("nav.radio_altimeter_1_fault", "NAV", "NAV RA 1 FAULT");
        RADIO_ALTIMETER_2_FAULT = flagged("nav.radio_altimeter_2_fault", "NAV", "NAV RA 2 FAULT");
        TRANSPONDER_1_FAULT = flagged("nav.transponder_1_fault", "NAV", "NAV ATC/XPDR 1 FAULT");
        TRANSPONDER_2_FAULT = flagged("nav.transponder_2_fault", "NAV", "NAV ATC/XPDR 2 FAULT");
        TCAS_FAULT = flagged("nav.tcas_fault", "NAV", "NAV TCAS FAULT");
        GPWS_FAULT = flagged("nav.gpws_fault", "NAV", "NAV GPWS FAULT");
        CAPTAIN_PITOT_HEAT = flagged("nav.captain_pitot_heat", "ANTI ICE", "ANTI ICE CAPT PITOT");
        FIRST_OFFICER_PITOT_HEAT = flagged("nav.first_officer_pitot_heat", "ANTI ICE", "ANTI ICE F/O PITOT");
        STANDBY_PITOT_HEAT = flagged("nav.standby_pitot_heat", "ANTI ICE", "ANTI ICE STBY PITOT");
    }
}
