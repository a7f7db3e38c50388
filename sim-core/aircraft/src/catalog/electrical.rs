//! The controls, failures and alerts of the electrical network.

use super::ControlKind::{Momentary, Pushbutton, Switch};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::position::{OFF_AUTO, OFF_ON, PRESS};

catalog! {
    group: Electrical;

    controls {
        BAT_1 = Pushbutton.called("bat_1", "BAT 1", OFF_AUTO)
            .does("Lets battery 1 connect to the DC BAT bus.")
            .lvar("OVHD_ELEC_BAT_1_PB_IS_AUTO")
            .lights(&[("FAULT", "OVHD_ELEC_BAT_1_PB_HAS_FAULT")]);
        BAT_2 = Pushbutton.called("bat_2", "BAT 2", OFF_AUTO)
            .does("Lets battery 2 connect to the DC BAT bus.")
            .lvar("OVHD_ELEC_BAT_2_PB_IS_AUTO")
            .lights(&[("FAULT", "OVHD_ELEC_BAT_2_PB_HAS_FAULT")]);
        EXT_PWR = Pushbutton.called("ext_pwr", "EXT PWR", OFF_ON)
            .does("Connects ground power, if plugged in.")
            .lvar("OVHD_ELEC_EXT_PWR_PB_IS_ON")
            .lights(&[("AVAIL", "OVHD_ELEC_EXT_PWR_PB_IS_AVAILABLE")]);
        APU_GEN = Pushbutton.called("apu_gen", "APU GEN", OFF_ON)
            .does("APU generator. OFF resets its protection.")
            .lvar("OVHD_ELEC_APU_GEN_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ELEC_APU_GEN_PB_HAS_FAULT")]);
        BUS_TIE = Pushbutton.called("bus_tie", "BUS TIE", OFF_AUTO)
            .does("Lets one source feed both AC buses. APU and ground power need it.")
            .lvar("OVHD_ELEC_BUS_TIE_PB_IS_AUTO").parked(Position::Auto);
        GEN_1 = Pushbutton.called("gen_1", "GEN 1", OFF_ON)
            .does("Engine 1 generator. OFF resets its protection.")
            .lvar("OVHD_ELEC_ENG_GEN_1_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ELEC_ENG_GEN_1_PB_HAS_FAULT")]);
        GEN_2 = Pushbutton.called("gen_2", "GEN 2", OFF_ON)
            .does("Engine 2 generator. OFF resets its protection.")
            .lvar("OVHD_ELEC_ENG_GEN_2_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_ELEC_ENG_GEN_2_PB_HAS_FAULT")]);
        AC_ESS_FEED = Pushbutton.called("ac_ess_feed", "AC ESS FEED", positions![Altn = 0.0, Norm = 1.0])
            .does("Feeds AC ESS from AC 1 (NORM) or AC 2 (ALTN).")
            .lvar("OVHD_ELEC_AC_ESS_FEED_PB_IS_NORMAL").parked(Position::Norm).guarded()
            .lights(&[("FAULT", "OVHD_ELEC_AC_ESS_FEED_PB_HAS_FAULT")]);
        IDG_1_DISCONNECT = Momentary.called("idg_1_disconnect", "IDG 1", PRESS)
            .does("Uncouples the drive of generator 1, for good.")
            .lvar("OVHD_ELEC_IDG_1_PB_IS_RELEASED").guarded()
            .lights(&[("FAULT", "OVHD_ELEC_IDG_1_PB_HAS_FAULT")]);
        IDG_2_DISCONNECT = Momentary.called("idg_2_disconnect", "IDG 2", PRESS)
            .does("Uncouples the drive of generator 2, for good.")
            .lvar("OVHD_ELEC_IDG_2_PB_IS_RELEASED").guarded()
            .lights(&[("FAULT", "OVHD_ELEC_IDG_2_PB_HAS_FAULT")]);
        GALY_AND_CAB = Pushbutton.called("galy_and_cab", "GALY & CAB", OFF_AUTO)
            .does("Galley and in-seat power.")
            .lvar("OVHD_ELEC_GALY_AND_CAB_PB_IS_AUTO").parked(Position::Auto)
            .lights(&[("FAULT", "OVHD_ELEC_GALY_AND_CAB_PB_HAS_FAULT")]);
        COMMERCIAL = Pushbutton.called("commercial", "COMMERCIAL", OFF_ON)
            .does("All cabin loads, galleys included.")
            .lvar("OVHD_ELEC_COMMERCIAL_PB_IS_ON").parked(Position::On);
        GEN_1_LINE = Pushbutton.called("gen_1_line", "GEN 1 LINE", OFF_ON)
            .does("OFF takes generator 1 off its bus; it still feeds two fuel pumps.")
            .lvar("OVHD_EMER_ELEC_GEN_1_LINE_PB_IS_ON").parked(Position::On)
            .lights(&[("SMOKE", "SMOKE_AVIONICS_DETECTED")]);
        EMER_ELEC_MAN_ON = Momentary.called("emer_elec_man_on", "EMER ELEC PWR", positions![Released = 0.0, ManOn = 1.0])
            .does("Extends the RAT and starts the emergency generator.")
            .lvar("OVHD_EMER_ELEC_RAT_AND_EMER_GEN_IS_PRESSED").guarded()
            .lights(&[("FAULT", "OVHD_EMER_ELEC_RAT_AND_EMER_GEN_HAS_FAULT")]);
        EXT_PWR_AVAIL = Switch.called("ext_pwr_avail", "GROUND POWER", positions![Unplugged = 0.0, PluggedIn = 1.0])
            .does("Whether a ground power unit is plugged in.")
            .lvar("EXT_PWR_AVAIL:1").world();
    }

    failures {
        TR_1 = failure("elec.tr.1", 24, "Transformer rectifier 1 gives no output.");
        TR_2 = failure("elec.tr.2", 24, "Transformer rectifier 2 gives no output.");
        TR_ESS = failure("elec.tr.3", 24, "The essential transformer rectifier gives no output.");
        STATIC_INVERTER = failure("elec.static_inverter", 24, "The static inverter gives no output.");
        GEN_1 = failure("elec.gen.1", 24, "Generator 1 has an internal fault.");
        GEN_2 = failure("elec.gen.2", 24, "Generator 2 has an internal fault.");
        APU_GEN = failure("elec.apu_gen.1", 24, "The APU generator has an internal fault.");
        BUS_AC_1 = failure("elec.bus.ac.1", 24, "The AC 1 bus is dead, and passes nothing on.");
        BUS_AC_2 = failure("elec.bus.ac.2", 24, "The AC 2 bus is dead, and passes nothing on.");
        BUS_AC_ESS = failure("elec.bus.ac_ess", 24, "The AC ESS bus is dead, and passes nothing on.");
        BUS_AC_ESS_SHED = failure("elec.bus.ac_ess_shed", 24, "The AC ESS SHED bus is dead, and passes nothing on.");
        BUS_AC_STAT_INV = failure("elec.bus.ac_static_inv", 24, "The AC STAT INV bus is dead, and passes nothing on.");
        BUS_AC_GND_FLT_SVC = failure("elec.bus.ac_gnd_flt_svc", 24, "The AC ground and flight service bus is dead, and passes nothing on.");
        BUS_DC_1 = failure("elec.bus.dc.1", 24, "The DC 1 bus is dead, and passes nothing on.");
        BUS_DC_2 = failure("elec.bus.dc.2", 24, "The DC 2 bus is dead, and passes nothing on.");
        BUS_DC_ESS = failure("elec.bus.dc_ess", 24, "The DC ESS bus is dead, and passes nothing on.");
        BUS_DC_ESS_SHED = failure("elec.bus.dc_ess_shed", 24, "The DC ESS SHED bus is dead, and passes nothing on.");
        BUS_DC_BAT = failure("elec.bus.dc_bat", 24, "The DC BAT bus is dead, and passes nothing on.");
        BUS_DC_HOT_1 = failure("elec.bus.dc_hot.1", 24, "The DC HOT 1 bus is dead, and passes nothing on.");
        BUS_DC_HOT_2 = failure("elec.bus.dc_hot.2", 24, "The DC HOT 2 bus is dead, and passes nothing on.");
        BUS_DC_GND_FLT_SVC = failure("elec.bus.dc_gnd_flt_svc", 24, "The DC ground and flight service bus is dead, and passes nothing on.");
        GEN_1_TRIP = failure("elec.gen_trip.1", 24, "The protection of generator 1 trips.");
        GEN_2_TRIP = failure("elec.gen_trip.2", 24, "The protection of generator 2 trips.");
        APU_GEN_TRIP = failure("elec.apu_gen_trip", 24, "The protection of the APU generator trips.");
        IDG_1_OIL_LOSS = failure("elec.idg_oil_loss.1", 24, "The drive of generator 1 loses its oil, and runs dry.");
        IDG_2_OIL_LOSS = failure("elec.idg_oil_loss.2", 24, "The drive of generator 2 loses its oil, and runs dry.");
        IDG_1_OVERHEAT = failure("elec.idg_overheat.1", 24, "The drive of generator 1 is failing inside, and heats its oil.");
        IDG_2_OVERHEAT = failure("elec.idg_overheat.2", 24, "The drive of generator 2 is failing inside, and heats its oil.");
        IDG_1_COOLER = failure("elec.idg_cooler.1", 24, "The oil cooler of drive 1 is fouled.");
        IDG_2_COOLER = failure("elec.idg_cooler.2", 24, "The oil cooler of drive 2 is fouled.");
        BATTERY_1 = failure("elec.battery.1", 24, "A cell of battery 1 shorts, and its charge current runs away.");
        BATTERY_2 = failure("elec.battery.2", 24, "A cell of battery 2 shorts, and its charge current runs away.");
        CHARGE_LIMITER_1 = failure("elec.charge_limiter.1", 24, "The charge limiter of battery 1 fails, with its contactor open.");
        CHARGE_LIMITER_2 = failure("elec.charge_limiter.2", 24, "The charge limiter of battery 2 fails, with its contactor open.");
        GALLEY_OVERLOAD_1 = failure("elec.galley_overload.1", 24, "A galley on AC 1 draws more than a generator can give.");
        GALLEY_OVERLOAD_2 = failure("elec.galley_overload.2", 24, "A galley on AC 2 draws more than a generator can give.");
        CABIN_OVERLOAD_1 = failure("elec.cabin_overload.1", 24, "A cabin load on AC 1, outside the galleys, draws more than a generator can give.");
        CABIN_OVERLOAD_2 = failure("elec.cabin_overload.2", 24, "A cabin load on AC 2, outside the galleys, draws more than a generator can give.");
        SHORT_CIRCUIT_AC_1 = failure("elec.short_circuit.ac.1", 24, "AC 1 has a short circuit.");
        SHORT_CIRCUIT_AC_2 = failure("elec.short_circuit.ac.2", 24, "AC 2 has a short circuit.");
        BUS_TIE_CONTACTORS = failure("elec.bus_tie", 24, "The bus tie contactors stay open.");
        AC_ESS_NORMAL_FEED = failure("elec.ac_ess_normal_feed", 24, "The contactor from AC 1 to AC ESS stays open.");
        AC_ESS_AUTO_TRANSFER = failure("elec.ac_ess_auto_transfer", 24, "The automatic transfer of AC ESS to AC 2 fails.");
        EMER_GEN = failure("elec.emer_gen", 24, "The emergency generator gives no output.");
        EMER_GEN_AUTO_START = failure("elec.emer_gen_auto_start", 24, "The automatic start of the RAT and the emergency generator fails.");
        EXT_PWR_SUPPLY = failure("elec.ext_pwr", 24, "The ground power unit drifts out of its voltage range.");
    }

    alerts {
        EMER_CONFIG = derived("elec.emer_config", "ELEC", "ELEC EMER CONFIG");
        ESS_BUSES_ON_BAT = derived("elec.ess_buses_on_bat", "ELEC", "ELEC ESS BUSES ON BAT");
        DC_EMER_CONFIG = derived("elec.dc_emer_config", "ELEC", "ELEC DC EMER CONFIG");
        AC_BUS_1_FAULT = derived("elec.ac_bus.1.fault", "ELEC", "ELEC AC BUS 1 FAULT");
        AC_BUS_2_FAULT = derived("elec.ac_bus.2.fault", "ELEC", "ELEC AC BUS 2 FAULT");
        AC_ESS_BUS_FAULT = flagged("elec.ac_ess_feed.fault", "ELEC", "AC ESS BUS FAULT");
        AC_ESS_BUS_SHED = derived("elec.ac_ess_bus.shed", "ELEC", "ELEC AC ESS BUS SHED");
        DC_BUS_1_AND_2_FAULT = derived("elec.dc_bus.both.fault", "ELEC", "ELEC DC BUS 1+2 FAULT");
        DC_BUS_1_FAULT = derived("elec.dc_bus.1.fault", "ELEC", "ELEC DC BUS 1 FAULT");
        DC_BUS_2_FAULT = derived("elec.dc_bus.2.fault", "ELEC", "ELEC DC BUS 2 FAULT");
        DC_ESS_BUS_FAULT = derived("elec.dc_ess_bus.fault", "ELEC", "ELEC DC ESS BUS FAULT");
        DC_ESS_BUS_SHED = derived("elec.dc_ess_bus.shed", "ELEC", "ELEC DC ESS BUS SHED");
        DC_BAT_BUS_FAULT = derived("elec.dc_bat_bus.fault", "ELEC", "ELEC DC BAT BUS FAULT");
        GEN_1_FAULT = flagged("elec.gen.1.fault", "ELEC", "ENG 1 GEN FAULT");
        GEN_2_FAULT = flagged("elec.gen.2.fault", "ELEC", "ENG 2 GEN FAULT");
        APU_GEN_FAULT = flagged("elec.apu_gen.fault", "ELEC", "APU GEN FAULT");
        GEN_1_OFF = derived("elec.gen.1.off", "ELEC", "ELEC GEN 1 OFF");
        GEN_2_OFF = derived("elec.gen.2.off", "ELEC", "ELEC GEN 2 OFF");
        GEN_1_LINE_OFF = derived("elec.gen_1_line.off", "ELEC", "ELEC EMER GEN 1 LINE OFF");
        GEN_1_OVERLOAD = flagged("elec.gen.1.overload", "ELEC", "ELEC GEN 1 OVERLOAD");
        GEN_2_OVERLOAD = flagged("elec.gen.2.overload", "ELEC", "ELEC GEN 2 OVERLOAD");
        APU_GEN_OVERLOAD = flagged("elec.apu_gen.overload", "ELEC", "ELEC APU GEN OVERLOAD");
        IDG_1_OIL_LO_PR = flagged("elec.idg.1.oil_lo_pr", "ELEC", "ELEC IDG 1 OIL LO PR");
        IDG_2_OIL_LO_PR = flagged("elec.idg.2.oil_lo_pr", "ELEC", "ELEC IDG 2 OIL LO PR");
        IDG_1_OIL_OVHT = flagged("elec.idg.1.oil_ovht", "ELEC", "ELEC IDG 1 OIL OVHT");
        IDG_2_OIL_OVHT = flagged("elec.idg.2.oil_ovht", "ELEC", "ELEC IDG 2 OIL OVHT");
        IDG_1_OIL_TEMP = derived("elec.idg.1.oil_temp", "ELEC", "ELEC IDG 1 OIL TEMP");
        IDG_2_OIL_TEMP = derived("elec.idg.2.oil_temp", "ELEC", "ELEC IDG 2 OIL TEMP");
        IDG_1_DISCONNECTED = derived("elec.idg.1.disconnected", "ELEC", "ELEC IDG 1 DISCONNECTED");
        IDG_2_DISCONNECTED = derived("elec.idg.2.disconnected", "ELEC", "ELEC IDG 2 DISCONNECTED");
        TR_1_FAULT = derived("elec.tr.1.fault", "ELEC", "ELEC TR 1 FAULT");
        TR_2_FAULT = derived("elec.tr.2.fault", "ELEC", "ELEC TR 2 FAULT");
        ESS_TR_FAULT = derived("elec.tr.3.fault", "ELEC", "ELEC ESS TR FAULT");
        STAT_INV_FAULT = derived("elec.static_inverter.fault", "ELEC", "ELEC STAT INV FAULT");
        BAT_1_FAULT = flagged("elec.bat.1.fault", "ELEC", "ELEC BAT 1 FAULT");
        BAT_2_FAULT = flagged("elec.bat.2.fault", "ELEC", "ELEC BAT 2 FAULT");
        BAT_1_OFF = derived("elec.bat.1.off", "ELEC", "ELEC BAT 1 OFF");
        BAT_2_OFF = derived("elec.bat.2.off", "ELEC", "ELEC BAT 2 OFF");
        BCL_1_FAULT = flagged("elec.bcl.1.fault", "ELEC", "ELEC BCL 1 FAULT");
        BCL_2_FAULT = flagged("elec.bcl.2.fault", "ELEC", "ELEC BCL 2 FAULT");
    }
}
