//! The controls, failures and alerts of cabin pressure and oxygen.

use super::ControlKind::{Momentary, Pushbutton, Switch};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::position::OFF_ON;

catalog! {
    group: Pressurization;

    controls {
        CABIN_PRESS_MODE = Pushbutton.called("cabin_press_mode", "CAB PR MODE SEL", positions![Man = 0.0, Auto = 1.0])
            .does("Automatic or manual drive of the outflow valve.")
            .lvar("OVHD_PRESS_MODE_SEL_PB_IS_AUTO").parked(Position::Auto)
            .lights(&[("FAULT", "OVHD_PRESS_MODE_SEL_PB_HAS_FAULT")]);
        CABIN_MAN_VS = Switch.called("cabin_man_vs", "MAN V/S CTL", positions![Up = 0.0, Neutral = 1.0, Dn = 2.0])
            .does("In MAN, UP opens the outflow valve and DN closes it, until NEUTRAL.")
            .lvar("OVHD_PRESS_MAN_VS_CTL_SWITCH").parked(Position::Neutral);
        DITCHING = Pushbutton.called("ditching", "DITCHING", OFF_ON)
            .does("Closes the outflow valve, the packs and every low opening.")
            .lvar("OVHD_PRESS_DITCHING_PB_IS_ON").guarded();
        CREW_OXYGEN_MASKS = Switch.called("crew_oxygen_masks", "CREW OXY MASKS", OFF_ON)
            .does("The pilots put their masks on.")
            .lvar("OXYGEN_CREW_MASKS_ON");
        CREW_OXYGEN_SUPPLY = Pushbutton.called("crew_oxygen_supply", "CREW SUPPLY", OFF_ON)
            .does("Opens the bottle to the pilots' masks.")
            .lvar("OVHD_OXYGEN_CREW_SUPPLY_PB_IS_ON").parked(Position::On);
        PAX_OXYGEN_MASKS = Momentary.called("pax_oxygen_masks", "PAX OXY MASKS", positions![Released = 0.0, ManOn = 1.0])
            .does("Drops the passenger masks, for good.")
            .lvar("OVHD_OXYGEN_MASK_MAN_ON_IS_PRESSED").guarded()
            .lights(&[("SYS ON", "OXYGEN_MASKS_DEPLOYED")]);
    }

    failures {
        EXPLOSIVE_DECOMPRESSION = failure("press.explosive_decompression", 53, "A large hole in the hull empties the cabin in seconds.");
        RAPID_DECOMPRESSION = failure("press.rapid_decompression", 53, "A hole in the hull empties the cabin in a minute or two.");
        SLOW_DECOMPRESSION = failure("press.slow_decompression", 52, "A door seal leaks somewhat more air than the packs supply.");
        CPC_1 = failure("press.cpc.1", 21, "Cabin pressure controller 1 fails.");
        CPC_2 = failure("press.cpc.2", 21, "Cabin pressure controller 2 fails.");
        CPC_1_FROZEN = failure("press.cpc_frozen.1", 21, "Controller 1 repeats its last readings while it lets the outflow valve creep open.");
        CPC_2_FROZEN = failure("press.cpc_frozen.2", 21, "Controller 2 repeats its last readings while it lets the outflow valve creep open.");
        OUTFLOW_VALVE_JAM = failure("press.outflow_valve_jam", 21, "The outflow valve jams where it is.");
        OUTFLOW_VALVE_RUNS_OPEN = failure("press.outflow_runs_open", 21, "The automatic drive runs the outflow valve open.");
        OUTFLOW_VALVE_RUNS_SHUT = failure("press.outflow_runs_shut", 21, "The automatic drive runs the outflow valve shut.");
        OUTFLOW_VALVE_BROKEN_OPEN = failure("press.outflow_broken_open", 21, "The outflow valve breaks from its drives and drifts open.");
        SAFETY_VALVE_STUCK_OPEN = failure("press.safety_valve_open", 21, "A safety valve fails open.");
        CREW_OXYGEN_LEAK = failure("press.crew_oxygen_leak", 35, "The crew oxygen bottle leaks.");
        PASSENGER_MASK_SWITCH = failure("press.pax_mask_switch", 35, "The altitude switch of the passenger masks fails.");
    }

    alerts {
        EXCESS_CABIN_ALTITUDE = derived("press.excess_cabin_altitude", "CAB PR", "CAB PR EXCESS CAB ALT");
        EXCESS_RESIDUAL_PRESSURE = derived("press.excess_residual_pressure", "CAB PR", "CAB PR EXCES RESIDUAL PR");
        CPC_1_AND_2_FAULT = flagged("press.cpc_1_and_2_fault", "CAB PR", "CAB PR SYS 1+2 FAULT");
        CPC_1_FAULT = flagged("press.cpc_1_fault", "CAB PR", "CAB PR SYS 1 FAULT");
        CPC_2_FAULT = flagged("press.cpc_2_fault", "CAB PR", "CAB PR SYS 2 FAULT");
        SAFETY_VALVE_OPEN = derived("press.safety_valve_open", "CAB PR", "CAB PR SAFETY VALVE OPEN");
        OUTFLOW_VALVE_NOT_OPEN = derived("press.outflow_valve_not_open", "CAB PR", "CAB PR OFV NOT OPEN");
        LOW_DIFFERENTIAL_PRESSURE = derived("press.low_differential_pressure", "CAB PR", "CAB PR LO DIFF PR");
        CABIN_ALTITUDE_ADVISORY = derived("press.cabin_altitude_advisory", "CAB PR", "CAB PR CABIN ALTITUDE");
        CABIN_RATE_ADVISORY = derived("press.cabin_rate_advisory", "CAB PR", "CAB PR CABIN V/S");
        CREW_OXYGEN_ADVISORY = derived("press.crew_oxygen_advisory", "OXY", "OXY CREW LO PR");
    }
}
