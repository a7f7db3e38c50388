//! The controls, failures and alerts of the flight path, and the crew's calls and decision.

use super::ControlKind::{Pushbutton, Selector, Switch, Value};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: Flight;

    controls {
        FCU_ALTITUDE = Value.named("fcu_altitude", "ALTITUDE", &[])
            .does("The altitude flown to. 0 descends to a landing.")
            .lvar("FCU_SELECTED_ALTITUDE_FT").travel(0.0, 39000.0, "ft");
        FCU_SPEED = Value.named("fcu_speed", "SPEED", &[])
            .does("The indicated airspeed flown.")
            .lvar("FCU_SELECTED_SPEED_KT").travel(100.0, 350.0, "kt").parked(140.0);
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
    }

    failures {
    }

    alerts {
    }
}
