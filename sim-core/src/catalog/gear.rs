//! The controls, failures and alerts of the landing gear and brakes.

use super::ControlKind::{Lever, Pushbutton, Selector, Switch};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: Gear;

    controls {
        GEAR_LEVER = Lever.named("gear_lever", "L/G LEVER", &[(0.0, "UP"), (1.0, "DOWN")])
            .does("Moves the gear on green pressure. Extend below 250 kt.")
            .lvar("GEAR_HANDLE_POSITION").parked(1.0);
        GEAR_GRAVITY_EXTENSION = Selector.named("gear_gravity_extension", "GRVTY GEAR EXTN", &[(0.0, "STOWED"), (1.0, "TURN")])
            .does("Lets the gear fall and lock without hydraulics.")
            .lvar("GRAVITYGEAR_HANDLE_IS_TURNED").guarded();
        PARK_BRAKE = Switch.named("park_brake", "PARK BRK", OFF_ON)
            .does("Holds the wheels on yellow or accumulator pressure.")
            .lvar("PARK_BRAKE_LEVER_POS").parked(1.0);
        BRAKE_PEDALS = Lever.named("brake_pedals", "BRAKE PEDALS", &[(0.0, "RELEASED"), (100.0, "FULL")])
            .does("Wheel braking by foot.")
            .lvar("BRAKE_PEDAL_INPUT").travel(0.0, 100.0, "%");
        AUTOBRAKE = Selector.named("autobrake", "AUTO BRK", &[(0.0, "OFF"), (1.0, "LO"), (2.0, "MED"), (3.0, "MAX")])
            .does("Brakes by itself after touchdown, on normal brakes only.")
            .lvar("AUTOBRAKES_SELECTED_MODE").housekeeping();
        ANTI_SKID = Switch.named("anti_skid", "A/SKID NWS", OFF_ON)
            .does("OFF moves braking to yellow, with no anti-skid or steering.")
            .lvar("ANTISKID_SWITCH_IS_ON").parked(1.0);
        BRAKE_FAN = Pushbutton.named("brake_fan", "BRK FAN", OFF_ON)
            .does("Cools the brakes with the gear down.")
            .lvar("BRAKE_FAN_BTN_PRESSED")
            .lights(&[("HOT", "BRAKES_HOT")]);
    }

    failures {
    }

    alerts {
    }
}
