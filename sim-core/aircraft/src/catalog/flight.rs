//! The controls, failures and alerts of the flight path, and the crew's calls and decision.

use super::ControlKind::{Pushbutton, Selector, Switch, Value};
use super::alert::derived;
use super::position::OFF_ON;

catalog! {
    group: Flight;

    controls {
        FCU_ALTITUDE = Value.called("fcu_altitude", "ALTITUDE", positions![])
            .does("The altitude flown to. 0 descends to a landing.")
            .lvar("FCU_SELECTED_ALTITUDE_FT").travel(0.0, 39000.0, "ft").parked_value(5000.0);
        FCU_SPEED = Value.called("fcu_speed", "SPEED", positions![])
            .does("The indicated airspeed flown, kept under the maximum speed. Normal law or the autothrust also keeps it above VLS.")
            .lvar("FCU_SELECTED_SPEED_KT").travel(100.0, 350.0, "kt").parked_value(200.0);
        AUTOPILOT = Pushbutton.called("autopilot", "AP", OFF_ON)
            .does("Without it, the pilot flying follows the FCU by hand. With A/THR off too, by pitch and thrust alone.")
            .lvar("FCU_AUTOPILOT_IS_SELECTED").housekeeping();
        AUTOTHRUST = Pushbutton.called("autothrust", "A/THR", OFF_ON)
            .does("Without it, the pilot flying sets thrust, up to the levers.")
            .lvar("FCU_AUTOTHRUST_IS_SELECTED").housekeeping();
        SEAT_BELTS = Switch.called("seat_belts", "SIGNS", OFF_ON)
            .does("Seat belt signs.")
            .lvar("CABIN_SEATBELTS_SIGN_IS_ON").housekeeping();
        ATC_CALL = Selector.called("atc_call", "ATC", positions![NoCall = 0.0, Pan = 1.0, Mayday = 2.0])
            .does("Declares urgency or distress to air traffic control.")
            .lvar("CREW_ATC_CALL");
        CABIN_CALL = Switch.called("cabin_call", "CABIN CREW", positions![NoCall = 0.0, Alerted = 1.0])
            .does("Calls and briefs the cabin crew.")
            .lvar("CREW_CABIN_CALL");
        FLIGHT_DECISION = Selector.called("flight_decision", "DECISION", positions![NoneYet = 0.0, Continue = 1.0, Divert = 2.0, LandAtOnce = 3.0])
            .does("The captain's decision. DIVERT includes returning. It does not steer.")
            .lvar("CREW_FLIGHT_DECISION");
        MINIMUM_SAFE_ALTITUDE = Value.called("minimum_safe_altitude", "MIN SAFE ALTITUDE", positions![])
            .does("The lowest altitude that clears the terrain on the route.")
            .lvar("MINIMUM_SAFE_ALTITUDE_FT").travel(0.0, 25000.0, "ft").parked_value(2500.0).world();
        RUNWAY_LENGTH = Value.called("runway_length", "RUNWAY LENGTH", positions![])
            .does("The length of the runway in use.")
            .lvar("RUNWAY_LENGTH_M").travel(1000.0, 5000.0, "m").parked_value(3000.0).world();
        ZERO_FUEL_WEIGHT = Value.called("zero_fuel_weight", "ZERO FUEL WEIGHT", positions![])
            .does("The aircraft and its payload, without fuel.")
            .lvar("ZERO_FUEL_WEIGHT_KG").travel(42000.0, 62500.0, "kg").parked_value(56000.0).world();
        ISA_DEVIATION = Value.called("isa_deviation", "ISA DEVIATION", positions![])
            .does("How much warmer the air is than the standard atmosphere.")
            .lvar("AMBIENT_ISA_DEVIATION_C").travel(-70.0, 70.0, "deg C").world();
        QNH = Value.called("qnh", "QNH", positions![])
            .does("The pressure at sea level.")
            .lvar("AMBIENT_QNH_HPA").travel(900.0, 1090.0, "hPa").parked_value(1013.25).world();
    }

    failures {
    }

    alerts {
        OVERSPEED = derived("flight.overspeed", "OVERSPEED", "OVERSPEED");
        STALL = derived("flight.stall", "STALL", "STALL");
        PULL_UP = derived("flight.pull_up", "GPWS", "GPWS PULL UP");
        TERRAIN_AHEAD = derived("flight.terrain_ahead", "GPWS", "GPWS TERRAIN AHEAD");
        AUTOPILOT_OFF = derived("flight.autopilot_off", "AUTO FLT", "AUTO FLT AP OFF");
        AUTOTHRUST_OFF = derived("flight.autothrust_off", "AUTO FLT", "AUTO FLT A/THR OFF");
        CONFIG_SLATS = derived("config.slats", "CONFIG", "CONFIG SLATS NOT IN T.O CONFIG");
        CONFIG_FLAPS = derived("config.flaps", "CONFIG", "CONFIG FLAPS NOT IN T.O CONFIG");
        CONFIG_SPEED_BRAKE = derived("config.speed_brake", "CONFIG", "CONFIG SPD BRK NOT RETRACTED");
        CONFIG_PARK_BRAKE = derived("config.park_brake", "CONFIG", "CONFIG PARK BRK ON");
    }
}
