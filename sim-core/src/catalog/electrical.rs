//! The controls, failures and alerts of the electrical network.

use super::ControlKind::{Momentary, Pushbutton, Switch};
use super::alert::{derived, flagged};
use super::control::{OFF_AUTO, OFF_ON, PRESS};
use super::failure::failure;

catalog! {
    group: Electrical;

    controls {
        BAT_1 = Pushbutton.named("bat_1", "BAT 1", OFF_AUTO)
            .does("Lets battery 1 connect to the DC BAT bus.")
            .lvar("OVHD_ELEC_BAT_1_PB_IS_AUTO")
            .lights(&[("FAULT", "OVHD_ELEC_BAT_1_PB_HAS_FAULT")]);
        BAT_2 = Pushbutton.named("bat_2", "BAT 2", OFF_AUTO)
            .does("Lets battery 2 connect to the DC BAT bus.")
            .lvar("OVHD_ELEC_BAT_2_PB_IS_AUTO")
            .lights(&[("FAULT", "OVHD_ELEC_BAT_2_PB_HAS_FAULT")]);
        EXT_PWR = Pushbutton.named("ext_pwr", "EXT PWR", OFF_ON)
            .does("Connects ground power, if plugged in.")
            .lvar("OVHD_ELEC_EXT_PWR_PB_IS_ON")
            .lights(&[("AVAIL", "OVHD_ELEC_EXT_PWR_PB_IS_AVAILABLE")]);
        APU_GEN = Pushbutton.named("apu_gen", "APU GEN", OFF_ON)
            .does("APU generator. OFF resets its protection.")
            .lvar("OVHD_ELEC_APU_GEN_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ELEC_APU_GEN_PB_HAS_FAULT")]);
        BUS_TIE = Pushbutton.named("bus_tie", "BUS TIE", OFF_AUTO)
            .does("Lets one source feed both AC buses. APU and ground power need it.")
            .lvar("OVHD_ELEC_BUS_TIE_PB_IS_AUTO").parked(1.0);
        GEN_1 = Pushbutton.named("gen_1", "GEN 1", OFF_ON)
            .does("Engine 1 generator. OFF resets its protection.")
            .lvar("OVHD_ELEC_ENG_GEN_1_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ELEC_ENG_GEN_1_PB_HAS_FAULT")]);
        GEN_2 = Pushbutton.named("gen_2", "GEN 2", OFF_ON)
            .does("Engine 2 generator. OFF resets its protection.")
            .lvar("OVHD_ELEC_ENG_GEN_2_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_ELEC_ENG_GEN_2_PB_HAS_FAULT")]);
        AC_ESS_FEED = Pushbutton.named("ac_ess_feed", "AC ESS FEED", &[(0.0, "ALTN"), (1.0, "NORM")])
            .does("Feeds AC ESS from AC 1 (NORM) or AC 2 (ALTN).")
            .lvar("OVHD_ELEC_AC_ESS_FEED_PB_IS_NORMAL").parked(1.0).guarded()
            .lights(&[("FAULT", "OVHD_ELEC_AC_ESS_FEED_PB_HAS_FAULT")]);
        IDG_1_DISCONNECT = Momentary.named("idg_1_disconnect", "IDG 1", PRESS)
            .does("Uncouples the drive of generator 1, for good.")
            .lvar("OVHD_ELEC_IDG_1_PB_IS_RELEASED").guarded()
            .lights(&[("FAULT", "OVHD_ELEC_IDG_1_PB_HAS_FAULT")]);
        IDG_2_DISCONNECT = Momentary.named("idg_2_disconnect", "IDG 2", PRESS)
            .does("Uncouples the drive of generator 2, for good.")
            .lvar("OVHD_ELEC_IDG_2_PB_IS_RELEASED").guarded()
            .lights(&[("FAULT", "OVHD_ELEC_IDG_2_PB_HAS_FAULT")]);
        GALY_AND_CAB = Pushbutton.named("galy_and_cab", "GALY & CAB", OFF_AUTO)
            .does("Galley and in-seat power.")
            .lvar("OVHD_ELEC_GALY_AND_CAB_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_ELEC_GALY_AND_CAB_PB_HAS_FAULT")]);
        COMMERCIAL = Pushbutton.named("commercial", "COMMERCIAL", OFF_ON)
            .does("All cabin loads, galleys included.")
            .lvar("OVHD_ELEC_COMMERCIAL_PB_IS_ON").parked(1.0);
        GEN_1_LINE = Pushbutton.named("gen_1_line", "GEN 1 LINE", OFF_ON)
            .does("OFF takes generator 1 off its bus; it still feeds two fuel pumps.")
            .lvar("OVHD_EMER_ELEC_GEN_1_LINE_PB_IS_ON").parked(1.0)
            .lights(&[("SMOKE", "SMOKE_AVIONICS_DETECTED")]);
        EMER_ELEC_MAN_ON = Momentary.named("emer_elec_man_on", "EMER ELEC PWR", &[(0.0, "RELEASED"), (1.0, "MAN ON")])
            .does("Extends the RAT and starts the emergency generator.")
            .lvar("OVHD_EMER_ELEC_RAT_AND_EMER_GEN_IS_PRESSED").guarded()
            .lights(&[("FAULT", "OVHD_EMER_ELEC_RAT_AND_EMER_GEN_HAS_FAULT")]);
        EXT_PWR_AVAIL = Switch.named("ext_pwr_avail", "GROUND POWER", &[(0.0, "UNPLUGGED"), (1.0, "PLUGGED IN")])
            .does("Whether a ground power unit is plugged in.")
            .lvar("EXT_PWR_AVAIL:1").world();
    }

    failures {
    }

    alerts {
    }
}
