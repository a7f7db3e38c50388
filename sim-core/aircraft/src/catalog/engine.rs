//! The controls, failures and alerts of the engines.

use super::ControlKind::{Lever, Pushbutton, Selector, Switch};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::markings::{CLIMB_DETENT_DEG, MCT_DETENT_DEG};
use super::position::OFF_ON;

catalog! {
    group: Engine;

    controls {
        ENG_MASTER_1 = Switch.called("eng_master_1", "ENG MASTER 1", OFF_ON)
            .does("Starts engine 1 at IGN/START. OFF cuts its fuel.")
            .lvar("ENG_MASTER:1")
            .lights(&[("FIRE", "FIRE_DETECTED_ENG1"), ("FAULT", "ENG_1_MASTER_HAS_FAULT")]);
        ENG_MASTER_2 = Switch.called("eng_master_2", "ENG MASTER 2", OFF_ON)
            .does("Starts engine 2 at IGN/START. OFF cuts its fuel.")
            .lvar("ENG_MASTER:2")
            .lights(&[("FIRE", "FIRE_DETECTED_ENG2"), ("FAULT", "ENG_2_MASTER_HAS_FAULT")]);
        ENG_MODE = Selector.called("eng_mode", "ENG MODE SEL", positions![Crank = 0.0, Norm = 1.0, IgnStart = 2.0])
            .does("Arms an engine start; with engines running, continuous ignition.")
            .lvar("ENG_MODE_SELECTOR").parked(Position::Norm);
        THRUST_LEVER_1 = Lever.called("thrust_lever_1", "THR LEVER 1", positions![MaxRev = -20.0, Idle = 0.0, Cl = CLIMB_DETENT_DEG, Mct = MCT_DETENT_DEG, Toga = 45.0])
            .does("Thrust limit of engine 1. Below 0 is reverse, on the ground.")
            .lvar("AUTOTHRUST_TLA:1").travel(-20.0, 45.0, "deg");
        THRUST_LEVER_2 = Lever.called("thrust_lever_2", "THR LEVER 2", positions![MaxRev = -20.0, Idle = 0.0, Cl = CLIMB_DETENT_DEG, Mct = MCT_DETENT_DEG, Toga = 45.0])
            .does("Thrust limit of engine 2. Below 0 is reverse, on the ground.")
            .lvar("AUTOTHRUST_TLA:2").travel(-20.0, 45.0, "deg");
        ENG_1_MAN_START = Pushbutton.called("eng_1_man_start", "MAN START 1", OFF_ON)
            .does("Opens the start valve of engine 1, to crank it or start it by hand.")
            .lvar("OVHD_ENG_1_MAN_START_PB_IS_ON").guarded();
        ENG_2_MAN_START = Pushbutton.called("eng_2_man_start", "MAN START 2", OFF_ON)
            .does("Opens the start valve of engine 2, to crank it or start it by hand.")
            .lvar("OVHD_ENG_2_MAN_START_PB_IS_ON").guarded();
    }

    failures {
        ENG_1_FLAMEOUT = failure("eng.flameout.1", 72, "Engine 1 flames out from a fault in its fuel system.");
        ENG_2_FLAMEOUT = failure("eng.flameout.2", 72, "Engine 2 flames out from a fault in its fuel system.");
        ENG_1_PASSING_FLAMEOUT = failure("eng.flameout_transient.1", 72, "Engine 1 flames out from a disturbance at its intake.");
        ENG_2_PASSING_FLAMEOUT = failure("eng.flameout_transient.2", 72, "Engine 2 flames out from a disturbance at its intake.");
        ENG_1_DAMAGE = failure("eng.damage.1", 72, "Engine 1 breaks up inside: its core seizes and its oil is lost.");
        ENG_2_DAMAGE = failure("eng.damage.2", 72, "Engine 2 breaks up inside: its core seizes and its oil is lost.");
        ENG_1_STALL = failure("eng.stall.1", 72, "The compressor of engine 1 is damaged, and stalls.");
        ENG_2_STALL = failure("eng.stall.2", 72, "The compressor of engine 2 is damaged, and stalls.");
        ENG_1_PASSING_STALL = failure("eng.stall_transient.1", 72, "A disturbance at its intake stalls engine 1.");
        ENG_2_PASSING_STALL = failure("eng.stall_transient.2", 72, "A disturbance at its intake stalls engine 2.");
        ENG_1_STALL_AT_POWER = failure("eng.stall_at_power.1", 72, "The compressor of engine 1 has lost some of its margin, and stalls.");
        ENG_2_STALL_AT_POWER = failure("eng.stall_at_power.2", 72, "The compressor of engine 2 has lost some of its margin, and stalls.");
        ENG_1_FAN = failure("eng.fan_damage.1", 72, "The fan of engine 1 is damaged, and shakes.");
        ENG_2_FAN = failure("eng.fan_damage.2", 72, "The fan of engine 2 is damaged, and shakes.");
        ENG_1_TURBINE = failure("eng.turbine_wear.1", 72, "The turbine of engine 1 is worn, and runs hot.");
        ENG_2_TURBINE = failure("eng.turbine_wear.2", 72, "The turbine of engine 2 is worn, and runs hot.");
        ENG_1_BEARING = failure("eng.bearing.1", 72, "A bearing of engine 1 is failing, and heats the oil.");
        ENG_2_BEARING = failure("eng.bearing.2", 72, "A bearing of engine 2 is failing, and heats the oil.");
        ENG_1_STATOR_VANES = failure("eng.stator_vanes.1", 75, "The stator vanes of engine 1 are off schedule, so its core runs too fast.");
        ENG_2_STATOR_VANES = failure("eng.stator_vanes.2", 75, "The stator vanes of engine 2 are off schedule, so its core runs too fast.");
        ENG_1_RUNAWAY = failure("eng.runaway.1", 73, "The fuel metering valve of engine 1 runs fully open.");
        ENG_2_RUNAWAY = failure("eng.runaway.2", 73, "The fuel metering valve of engine 2 runs fully open.");
        ENG_1_OIL_LEAK = failure("eng.oil_leak.1", 79, "Engine 1 leaks oil.");
        ENG_2_OIL_LEAK = failure("eng.oil_leak.2", 79, "Engine 2 leaks oil.");
        ENG_1_OIL_PUMP = failure("eng.oil_pump.1", 79, "The oil pump of engine 1 stops.");
        ENG_2_OIL_PUMP = failure("eng.oil_pump.2", 79, "The oil pump of engine 2 stops.");
        ENG_1_OIL_SWITCH = failure("eng.oil_pressure_switch.1", 79, "The low oil pressure switch of engine 1 gives a false warning.");
        ENG_2_OIL_SWITCH = failure("eng.oil_pressure_switch.2", 79, "The low oil pressure switch of engine 2 gives a false warning.");
        ENG_1_OIL_COOLER = failure("eng.oil_cooler.1", 79, "The oil cooler of engine 1 is blocked.");
        ENG_2_OIL_COOLER = failure("eng.oil_cooler.2", 79, "The oil cooler of engine 2 is blocked.");
        ENG_1_OIL_FILTER = failure("eng.oil_filter.1", 79, "The oil filter of engine 1 clogs, and is bypassed.");
        ENG_2_OIL_FILTER = failure("eng.oil_filter.2", 79, "The oil filter of engine 2 clogs, and is bypassed.");
        ENG_1_FUEL_FILTER = failure("eng.fuel_filter.1", 73, "The fuel filter of engine 1 clogs, and is bypassed.");
        ENG_2_FUEL_FILTER = failure("eng.fuel_filter.2", 73, "The fuel filter of engine 2 clogs, and is bypassed.");
        ENG_1_HOT_START = failure("eng.hot_start.1", 80, "Engine 1 overheats when it is started.");
        ENG_2_HOT_START = failure("eng.hot_start.2", 80, "Engine 2 overheats when it is started.");
        ENG_1_HUNG_START = failure("eng.hung_start.1", 80, "Engine 1 lights when it is started, but hangs below idle.");
        ENG_2_HUNG_START = failure("eng.hung_start.2", 80, "Engine 2 lights when it is started, but hangs below idle.");
        ENG_1_IGNITION = failure("eng.ignition.1", 74, "Both igniters of engine 1 are dead.");
        ENG_2_IGNITION = failure("eng.ignition.2", 74, "Both igniters of engine 2 are dead.");
        ENG_1_IGNITER_A = failure("eng.igniter_a.1", 74, "Igniter A of engine 1 is dead.");
        ENG_2_IGNITER_A = failure("eng.igniter_a.2", 74, "Igniter A of engine 2 is dead.");
        ENG_1_START_VALVE_SHUT = failure("eng.start_valve_shut.1", 80, "The start valve of engine 1 will not open.");
        ENG_2_START_VALVE_SHUT = failure("eng.start_valve_shut.2", 80, "The start valve of engine 2 will not open.");
        ENG_1_START_VALVE_OPEN = failure("eng.start_valve_open.1", 80, "The start valve of engine 1 opens, and will not close.");
        ENG_2_START_VALVE_OPEN = failure("eng.start_valve_open.2", 80, "The start valve of engine 2 opens, and will not close.");
        ENG_1_HP_VALVE = failure("eng.hp_fuel_valve.1", 73, "The HP fuel valve of engine 1 jams where it is.");
        ENG_2_HP_VALVE = failure("eng.hp_fuel_valve.2", 73, "The HP fuel valve of engine 2 jams where it is.");
        ENG_1_FADEC = failure("eng.fadec.1", 73, "Both FADEC channels of engine 1 fail, and it falls to idle.");
        ENG_2_FADEC = failure("eng.fadec.2", 73, "Both FADEC channels of engine 2 fail, and it falls to idle.");
        ENG_1_FADEC_A = failure("eng.fadec_channel_a.1", 73, "FADEC channel A of engine 1 fails, and B takes over.");
        ENG_2_FADEC_A = failure("eng.fadec_channel_a.2", 73, "FADEC channel A of engine 2 fails, and B takes over.");
        ENG_1_LEVER = failure("eng.thrust_lever.1", 76, "The FADEC of engine 1 loses the angle of its thrust lever.");
        ENG_2_LEVER = failure("eng.thrust_lever.2", 76, "The FADEC of engine 2 loses the angle of its thrust lever.");
        ENG_1_REVERSER = failure("eng.reverser.1", 78, "The reverser of engine 1 will not move.");
        ENG_2_REVERSER = failure("eng.reverser.2", 78, "The reverser of engine 2 will not move.");
        ENG_1_REVERSER_LATCH = failure("eng.reverser_unlocked.1", 78, "A reverser door of engine 1 comes unlatched.");
        ENG_2_REVERSER_LATCH = failure("eng.reverser_unlocked.2", 78, "A reverser door of engine 2 comes unlatched.");
    }

    alerts {
        ENG_ALL_ENGINES_FAILURE = derived("eng.all_engines_failure", "ENG", "ENG ALL ENGINES FAILURE");
        ENG_1_FAIL = derived("eng.1_fail", "ENG", "ENG 1 FAIL");
        ENG_2_FAIL = derived("eng.2_fail", "ENG", "ENG 2 FAIL");
        ENG_1_SHUT_DOWN = derived("eng.1_shut_down", "ENG", "ENG 1 SHUT DOWN");
        ENG_2_SHUT_DOWN = derived("eng.2_shut_down", "ENG", "ENG 2 SHUT DOWN");
        ENG_1_OIL_LO_PR = derived("eng.1_oil_lo_pr", "ENG", "ENG 1 OIL LO PR");
        ENG_2_OIL_LO_PR = derived("eng.2_oil_lo_pr", "ENG", "ENG 2 OIL LO PR");
        ENG_1_OIL_HI_TEMP = derived("eng.1_oil_hi_temp", "ENG", "ENG 1 OIL HI TEMP");
        ENG_2_OIL_HI_TEMP = derived("eng.2_oil_hi_temp", "ENG", "ENG 2 OIL HI TEMP");
        ENG_1_STALL = flagged("eng.1_stall", "ENG", "ENG 1 STALL");
        ENG_2_STALL = flagged("eng.2_stall", "ENG", "ENG 2 STALL");
        ENG_1_N1_OVER_LIMIT = derived("eng.1_n1_over_limit", "ENG", "ENG 1 N1 OVER LIMIT");
        ENG_2_N1_OVER_LIMIT = derived("eng.2_n1_over_limit", "ENG", "ENG 2 N1 OVER LIMIT");
        ENG_1_N2_OVER_LIMIT = derived("eng.1_n2_over_limit", "ENG", "ENG 1 N2 OVER LIMIT");
        ENG_2_N2_OVER_LIMIT = derived("eng.2_n2_over_limit", "ENG", "ENG 2 N2 OVER LIMIT");
        ENG_1_EGT_OVER_LIMIT = derived("eng.1_egt_over_limit", "ENG", "ENG 1 EGT OVER LIMIT");
        ENG_2_EGT_OVER_LIMIT = derived("eng.2_egt_over_limit", "ENG", "ENG 2 EGT OVER LIMIT");
        ENG_1_REVERSE_UNLOCKED = flagged("eng.1_reverse_unlocked", "ENG", "ENG 1 REVERSE UNLOCKED");
        ENG_2_REVERSE_UNLOCKED = flagged("eng.2_reverse_unlocked", "ENG", "ENG 2 REVERSE UNLOCKED");
        ENG_1_FADEC_FAULT = flagged("eng.1_fadec_fault", "ENG", "ENG 1 FADEC FAULT");
        ENG_2_FADEC_FAULT = flagged("eng.2_fadec_fault", "ENG", "ENG 2 FADEC FAULT");
        ENG_1_THR_LEVER_FAULT = flagged("eng.1_thr_lever_fault", "ENG", "ENG 1 THR LEVER FAULT");
        ENG_2_THR_LEVER_FAULT = flagged("eng.2_thr_lever_fault", "ENG", "ENG 2 THR LEVER FAULT");
        ENG_1_START_FAULT = flagged("eng.1_start_fault", "ENG", "ENG 1 START FAULT");
        ENG_2_START_FAULT = flagged("eng.2_start_fault", "ENG", "ENG 2 START FAULT");
        ENG_1_START_VALVE_FAULT = flagged("eng.1_start_valve_fault", "ENG", "ENG 1 START VALVE FAULT");
        ENG_2_START_VALVE_FAULT = flagged("eng.2_start_valve_fault", "ENG", "ENG 2 START VALVE FAULT");
        ENG_1_HP_FUEL_VALVE = flagged("eng.1_hp_fuel_valve", "ENG", "ENG 1 HP FUEL VALVE");
        ENG_2_HP_FUEL_VALVE = flagged("eng.2_hp_fuel_valve", "ENG", "ENG 2 HP FUEL VALVE");
        ENG_1_IGN_A_AND_B_FAULT = flagged("eng.1_ign_a_and_b_fault", "ENG", "ENG 1 IGN A+B FAULT");
        ENG_2_IGN_A_AND_B_FAULT = flagged("eng.2_ign_a_and_b_fault", "ENG", "ENG 2 IGN A+B FAULT");
        ENG_1_REVERSER_FAULT = flagged("eng.1_reverser_fault", "ENG", "ENG 1 REVERSER FAULT");
        ENG_2_REVERSER_FAULT = flagged("eng.2_reverser_fault", "ENG", "ENG 2 REVERSER FAULT");
        ENG_1_OIL_FILTER_CLOG = flagged("eng.1_oil_filter_clog", "ENG", "ENG 1 OIL FILTER CLOG");
        ENG_2_OIL_FILTER_CLOG = flagged("eng.2_oil_filter_clog", "ENG", "ENG 2 OIL FILTER CLOG");
        ENG_1_FUEL_FILTER_CLOG = flagged("eng.1_fuel_filter_clog", "ENG", "ENG 1 FUEL FILTER CLOG");
        ENG_2_FUEL_FILTER_CLOG = flagged("eng.2_fuel_filter_clog", "ENG", "ENG 2 FUEL FILTER CLOG");
        ENG_1_IGN_A_FAULT = flagged("eng.1_ign_a_fault", "ENG", "ENG 1 IGN A FAULT");
        ENG_2_IGN_A_FAULT = flagged("eng.2_ign_a_fault", "ENG", "ENG 2 IGN A FAULT");
        ENG_1_FADEC_A_FAULT = flagged("eng.1_fadec_a_fault", "ENG", "ENG 1 FADEC A FAULT");
        ENG_2_FADEC_A_FAULT = flagged("eng.2_fadec_a_fault", "ENG", "ENG 2 FADEC A FAULT");
        ENG_1_HIGH_VIBRATION = derived("eng.1_high_vibration", "ENG", "ENG 1 HIGH VIBRATION");
        ENG_2_HIGH_VIBRATION = derived("eng.2_high_vibration", "ENG", "ENG 2 HIGH VIBRATION");
        ENG_1_OIL_QTY_LOW = derived("eng.1_oil_qty_low", "ENG", "ENG 1 OIL QTY LOW");
        ENG_2_OIL_QTY_LOW = derived("eng.2_oil_qty_low", "ENG", "ENG 2 OIL QTY LOW");
        ENG_1_OIL_TEMP_RISING = derived("eng.1_oil_temp_rising", "ENG", "ENG 1 OIL TEMP RISING");
        ENG_2_OIL_TEMP_RISING = derived("eng.2_oil_temp_rising", "ENG", "ENG 2 OIL TEMP RISING");
    }
}
