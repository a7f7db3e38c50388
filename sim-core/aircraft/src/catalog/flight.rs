//! The controls, failures and alerts of the flight path, and the crew's calls and decision.

use super::ControlKind::{Pushbutton, Selector, Switch, Value};
use super::alert::derived;
use super::control::OFF_ON;

catalog! {
    group: Flight;

    controls {
        FCU_ALTITUDE = Value.named("fcu_altitude", "ALTITUDE", &[])
            .does("The altitude flown to. 0 descends to a landing.")
            .lvar("FCU_SELECTED_ALTITUDE_FT").travel(0.0, 39000.0, "ft").parked(5000.0);
        FCU_SPEED = Value.named("fcu_speed", "SPEED", &[])
            .does("The indicated airspeed flown, kept between VLS and the maximum speed.")
            .lvar("FCU_SELECTED_SPEED_KT").travel(100.0, 350.0, "kt").parked(200.0);
        AUTOPILOT = Pushbutton.named("autopilot", "AP", OFF_ON)
            .does("Without it, the pilot flying follows the FCU by hand.")
            .lvar("FCU_AUTOPILOT_IS_SELECTED").housekeeping();
        AUTOTHRUST = Pushbutton.named("autothrust", "A/THR", OFF_ON)
            .does("Without it, the pilot flying sets thrust, up to the levers.")
            .lvar("FCU_AUTOTHRUST_IS_SELECTED").housekeeping();
        SEAT_BELTS = Switch.named("seat_belts", "SIGNS", OFF_ON)
            .does("Seat belt signs.")
            .lvar("CABIN_SEATBELTS_SIGN_IS_ON").housekeeping();
        ATC_CALL = Selector.named("atc_call", "ATC", &[(0.0, "NONE"), (1.0, "PAN"), (2.0, "MAYDAY")])
            .does("Declares urgency or distress to air traffic control.")
            .lvar("CREW_ATC_CALL");
        CABIN_CALL = Switch.named("cabin_call", "CABIN CREW", &[(0.0, "NONE"), (1.0, "ALERT")])
            .does("Calls and briefs the cabin crew.")
            .lvar("CREW_CABIN_CALL");
        FLIGHT_DECISION = Selector.named("flight_decision", "DECISION", &[(0.0, "NONE YET"), (1.0, "CONTINUE"), (2.0, "DIVERT"), (3.0, "LAND AT ONCE")])
            .does("The captain's decision. DIVERT includes returning. It does not steer.")
            .lvar("CREW_FLIGHT_DECISION");
        MINIMUM_SAFE_ALTITUDE = Value.named("minimum_safe_altitude", "MIN SAFE ALTITUDE", &[])
            .does("The lowest altitude that clears the terrain on the route.")
            .lvar("MINIMUM_SAFE_ALTITUDE_FT").travel(0.0, 25000.0, "ft").parked(2500.0).world();
        RUNWAY_LENGTH = Value.named("runway_length", "RUNWAY LENGTH", &[])
            .does("The length of the runway in use.")
            .lvar("RUNWAY_LENGTH_M").travel(1000.0, 5000.0, "m").parked(3000.0).world();
        ZERO_FUEL_WEIGHT = Value.named("zero_fuel_weight", "ZERO FUEL WEIGHT", &[])
            .does("The aircraft and its payload, without fuel.")
            .lvar("ZERO_FUEL_WEIGHT_KG").travel(42000.0, 62500.0, "kg").parked(56000.0).world();
        ISA_DEVIATION = Value.named("isa_deviation", "ISA DEVIATION", &[])
            .does("How much warmer the air is than the standard atmosphere.")
            .lvar("AMBIENT_ISA_DEVIATION_C").travel(-70.0, 70.0, "deg C").world();
        QNH = Value.named("qnh", "QNH", &[])
            .does("The pressure at sea level.")
            .lvar("AMBIENT_QNH_HPA").travel(900.0, 1090.0, "hPa").parked(1013.25).world();
    }

    failures {
    }

    alerts {
        OVERSPEED = derived("flight.overspeed", "OVERSPEED", "OVERSPEED");
        CONFIG_SLATS = derived("config.slats", "CONFIG", "CONFIG SLATS NOT IN T.O CONFIG");
        CONFIG_FLAPS = derived("config.flaps", "CONFIG", "CONFIG FLAPS NOT IN T.O CONFIG");
        CONFIG_SPEED_BRAKE = derived("config.speed_brake", "CONFIG", "CONFIG SPD BRK NOT RETRACTED");
        CONFIG_PARK_BRAKE = derived("config.park_brake", "CONFIG", "CONFIG PARK BRK ON");
    }
}
