//! The controls, failures and alerts of the landing gear and brakes.

use super::ControlKind::{Lever, Pushbutton, Selector, Switch};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::position::OFF_ON;

catalog! {
    group: Gear;

    controls {
        GEAR_LEVER = Lever.called("gear_lever", "L/G LEVER", positions![Up = 0.0, Down = 1.0])
            .does("Moves the gear on green pressure. Extend below 250 kt, retract below 220.")
            .lvar("GEAR_HANDLE_POSITION").parked(Position::Down);
        GEAR_GRAVITY_EXTENSION = Selector.called("gear_gravity_extension", "GRVTY GEAR EXTN", positions![Stowed = 0.0, Turn = 1.0])
            .does("Lets the gear fall and lock without hydraulics.")
            .lvar("GRAVITYGEAR_HANDLE_IS_TURNED").guarded();
        PARK_BRAKE = Switch.called("park_brake", "PARK BRK", OFF_ON)
            .does("Holds the wheels on yellow or accumulator pressure.")
            .lvar("PARK_BRAKE_LEVER_POS").parked(Position::On);
        BRAKE_PEDALS = Lever.called("brake_pedals", "BRAKE PEDALS", positions![Released = 0.0, Full = 100.0])
            .does("Wheel braking by foot.")
            .lvar("BRAKE_PEDAL_INPUT").travel(0.0, 100.0, "%");
        AUTOBRAKE = Selector.called("autobrake", "AUTO BRK", positions![Off = 0.0, Lo = 1.0, Med = 2.0, Max = 3.0])
            .does("Brakes by itself after touchdown, on normal brakes only.")
            .lvar("AUTOBRAKES_SELECTED_MODE").housekeeping();
        ANTI_SKID = Switch.called("anti_skid", "A/SKID NWS", OFF_ON)
            .does("OFF moves braking to yellow, with no anti-skid or steering.")
            .lvar("ANTISKID_SWITCH_IS_ON").parked(Position::On);
        BRAKE_FAN = Pushbutton.called("brake_fan", "BRK FAN", OFF_ON)
            .does("Cools the brakes with the gear down.")
            .lvar("BRAKE_FAN_BTN_PRESSED")
            .lights(&[("HOT", "BRAKES_HOT")]);
    }

    failures {
        GEAR_LGCIU_1 = failure("gear.lgciu.1", 32, "Landing gear computer 1 fails.");
        GEAR_LGCIU_2 = failure("gear.lgciu.2", 32, "Landing gear computer 2 fails.");
        GEAR_EXTENSION = failure("gear.extension", 32, "The gear's selector valve fails, so the gear does not extend.");
        GEAR_EXTENSION_TRANSIENT = failure("gear.extension_transient", 32, "The gear's extension sequence stalls.");
        GEAR_UPLOCK = failure("gear.uplock", 32, "The uplock of the left main gear is broken, and the leg rests on its closed door.");
        GEAR_UPLOCK_TRANSIENT = failure("gear.uplock_transient", 32, "The left main gear misses its uplock, and rests on its closed door.");
        GEAR_RETRACTION = failure("gear.retraction", 32, "The actuator of the left main gear binds on the way up, and the doors stay open.");
        GEAR_RETRACTION_TRANSIENT = failure("gear.retraction_transient", 32, "The left main gear's retraction sequence stalls, and the doors stay open.");
        GEAR_LEG_JAM_NOSE = failure("gear.leg_jam.nose", 32, "The nose gear jams short of its downlock.");
        GEAR_LEG_JAM_LEFT = failure("gear.leg_jam.left", 32, "The left gear jams short of its downlock.");
        GEAR_LEG_JAM_RIGHT = failure("gear.leg_jam.right", 32, "The right gear jams short of its downlock.");
        GEAR_DOORS = failure("gear.doors", 32, "The gear doors hang open.");
        GEAR_DOORS_TRANSIENT = failure("gear.doors_transient", 32, "The closing sequence of the gear doors stalls, and they hang open.");
        GEAR_STEERING = failure("gear.steering", 32, "Nose wheel steering fails.");
        BRAKES_BSCU = failure("brakes.bscu", 32, "Both channels of the braking and steering computer fail.");
        BRAKES_NORMAL = failure("brakes.normal", 32, "Normal braking fails, and alternate braking takes over.");
        BRAKES_SILENT_LOSS = failure("brakes.silent_loss", 32, "Normal braking gives no pressure, and nothing detects it.");
        BRAKES_ALTERNATE = failure("brakes.alternate", 32, "Alternate braking fails.");
        BRAKES_AUTOBRAKE = failure("brakes.autobrake", 32, "The autobrake fails.");
        BRAKES_LEAK_GREEN = failure("brakes.leak.green", 32, "A normal brake line leaks green fluid while the brakes are applied.");
        BRAKES_LEAK_YELLOW = failure("brakes.leak.yellow", 32, "An alternate brake line leaks yellow fluid while the brakes are applied.");
        BRAKES_ACCUMULATOR_GAS_LEAK = failure("brakes.accumulator_gas_leak", 32, "The brake accumulator loses its gas, and with it its reserve.");
        BRAKES_OVERHEAT = failure("brakes.overheat", 32, "Brake 3 has dragged, and its heat soaks through to the sensor.");
    }

    alerts {
        GEAR_NOT_DOWNLOCKED = derived("gear.not_downlocked", "L/G", "L/G GEAR NOT DOWNLOCKED");
        GEAR_NOT_DOWN = derived("gear.not_down", "L/G", "L/G GEAR NOT DOWN");
        GEAR_NOT_UPLOCKED = derived("gear.not_uplocked", "L/G", "L/G GEAR NOT UPLOCKED");
        GEAR_DOORS_NOT_CLOSED = derived("gear.doors_not_closed", "L/G", "L/G DOORS NOT CLOSED");
        GEAR_LGCIU_1_FAULT = flagged("gear.lgciu_1_fault", "L/G", "L/G LGCIU 1 FAULT");
        GEAR_LGCIU_2_FAULT = flagged("gear.lgciu_2_fault", "L/G", "L/G LGCIU 2 FAULT");
        GEAR_LGCIU_1_2_FAULT = flagged("gear.lgciu_1_2_fault", "L/G", "L/G LGCIU 1+2 FAULT");
        BRAKES_HOT = flagged("brakes.hot", "BRAKES", "BRAKES HOT");
        BRAKES_ANTI_SKID_OFF = derived("brakes.anti_skid_off", "BRAKES", "BRAKES A/SKID N/WS OFF");
        BRAKES_ANTI_SKID_FAULT = flagged("brakes.anti_skid_fault", "BRAKES", "BRAKES A/SKID N/WS FAULT");
        BRAKES_NORM_BRK_FAULT = flagged("brakes.norm_brk_fault", "BRAKES", "BRAKES NORM BRK FAULT");
        BRAKES_ALTN_BRK_FAULT = flagged("brakes.altn_brk_fault", "BRAKES", "BRAKES ALTN BRK FAULT");
        BRAKES_AUTO_BRK_FAULT = flagged("brakes.auto_brk_fault", "BRAKES", "BRAKES AUTO BRK FAULT");
        BRAKES_ACCU_LO_PR = derived("brakes.accu_lo_pr", "BRAKES", "BRAKES BRK Y ACCU LO PR");
        BRAKES_PARK_BRK_ON = derived("brakes.park_brk_on", "BRAKES", "BRAKES PARK BRK ON");
        WHEEL_STEERING_FAULT = flagged("wheel.steering_fault", "WHEEL", "WHEEL N/W STRG FAULT");
    }
}
