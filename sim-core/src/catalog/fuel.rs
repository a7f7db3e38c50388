//! The controls, failures and alerts of the fuel system.

use super::ControlKind::{Pushbutton, Switch, Value};
use super::alert::{derived, flagged};
use super::control::{OFF_AUTO, OFF_ON};
use super::failure::failure;

catalog! {
    group: Fuel;

    controls {
        FUEL_PUMP_LEFT_1 = Pushbutton.named("fuel_pump_left_1", "L TK PUMP 1", OFF_ON)
            .does("Pump 1 of the left inner tank.")
            .lvar("OVHD_FUEL_LEFT_PUMP_1_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_LEFT_PUMP_1_PB_HAS_FAULT")]);
        FUEL_PUMP_LEFT_2 = Pushbutton.named("fuel_pump_left_2", "L TK PUMP 2", OFF_ON)
            .does("Pump 2 of the left inner tank.")
            .lvar("OVHD_FUEL_LEFT_PUMP_2_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_LEFT_PUMP_2_PB_HAS_FAULT")]);
        FUEL_PUMP_RIGHT_1 = Pushbutton.named("fuel_pump_right_1", "R TK PUMP 1", OFF_ON)
            .does("Pump 1 of the right inner tank.")
            .lvar("OVHD_FUEL_RIGHT_PUMP_1_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_RIGHT_PUMP_1_PB_HAS_FAULT")]);
        FUEL_PUMP_RIGHT_2 = Pushbutton.named("fuel_pump_right_2", "R TK PUMP 2", OFF_ON)
            .does("Pump 2 of the right inner tank.")
            .lvar("OVHD_FUEL_RIGHT_PUMP_2_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_RIGHT_PUMP_2_PB_HAS_FAULT")]);
        FUEL_PUMP_CENTER_1 = Pushbutton.named("fuel_pump_center_1", "CTR TK PUMP 1", OFF_ON)
            .does("Centre tank pump for engine 1.")
            .lvar("OVHD_FUEL_CENTER_PUMP_1_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_CENTER_PUMP_1_PB_HAS_FAULT")]);
        FUEL_PUMP_CENTER_2 = Pushbutton.named("fuel_pump_center_2", "CTR TK PUMP 2", OFF_ON)
            .does("Centre tank pump for engine 2.")
            .lvar("OVHD_FUEL_CENTER_PUMP_2_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_CENTER_PUMP_2_PB_HAS_FAULT")]);
        FUEL_MODE_SEL = Pushbutton.named("fuel_mode_sel", "FUEL MODE SEL", &[(0.0, "MAN"), (1.0, "AUTO")])
            .does("In MAN the centre pumps run whenever they are ON.")
            .lvar("OVHD_FUEL_MODE_SEL_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_FUEL_MODE_SEL_PB_HAS_FAULT")]);
        FUEL_XFEED = Pushbutton.named("fuel_xfeed", "FUEL X FEED", OFF_ON)
            .does("Joins the feed lines, so either wing can feed both engines.")
            .lvar("OVHD_FUEL_XFEED_PB_IS_ON")
            .lights(&[("OPEN", "FUEL_XFEED_VALVE_IS_OPEN")]);
        FUEL_TANK_CENTER = Value.named("fuel_tank_center", "CENTRE TANK", &[])
            .does("Sets the fuel in the centre tank.")
            .lvar("FUEL_LOAD_CENTER").travel(0.0, 2179.0, "US gal").world();
        FUEL_TANK_LEFT_MAIN = Value.named("fuel_tank_left_main", "LEFT INNER TANK", &[])
            .does("Sets the fuel in the left inner tank.")
            .lvar("FUEL_LOAD_LEFT_MAIN").travel(0.0, 1816.0, "US gal").parked(825.0).world();
        FUEL_TANK_RIGHT_MAIN = Value.named("fuel_tank_right_main", "RIGHT INNER TANK", &[])
            .does("Sets the fuel in the right inner tank.")
            .lvar("FUEL_LOAD_RIGHT_MAIN").travel(0.0, 1816.0, "US gal").parked(825.0).world();
        FUEL_TANK_LEFT_AUX = Value.named("fuel_tank_left_aux", "LEFT OUTER TANK", &[])
            .does("Sets the fuel in the left outer tank.")
            .lvar("FUEL_LOAD_LEFT_AUX").travel(0.0, 228.0, "US gal").parked(228.0).world();
        FUEL_TANK_RIGHT_AUX = Value.named("fuel_tank_right_aux", "RIGHT OUTER TANK", &[])
            .does("Sets the fuel in the right outer tank.")
            .lvar("FUEL_LOAD_RIGHT_AUX").travel(0.0, 228.0, "US gal").parked(228.0).world();
        UNLIMITED_FUEL = Switch.named("unlimited_fuel", "UNLIMITED FUEL", OFF_ON)
            .does("Keeps the tanks from running down.")
            .lvar("UNLIMITED_FUEL").world();
        FUEL_PUMP_APU = Switch.named("fuel_pump_apu", "APU FUEL PUMP", OFF_AUTO)
            .does("Lets the APU pump run when no tank pump does.")
            .lvar("FUEL_APU_PUMP_IS_AUTO").parked(1.0).world();
    }

    failures {
    }

    alerts {
    }
}
