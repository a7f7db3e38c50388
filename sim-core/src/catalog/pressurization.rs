//! The controls, failures and alerts of cabin pressure and oxygen.

use super::ControlKind::{Momentary, Pushbutton, Switch};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: Pressurization;

    controls {
        CABIN_PRESS_MODE = Pushbutton.named("cabin_press_mode", "CAB PR MODE SEL", &[(0.0, "MAN"), (1.0, "AUTO")])
            .does("Automatic or manual drive of the outflow valve.")
            .lvar("OVHD_PRESS_MODE_SEL_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_PRESS_MODE_SEL_PB_HAS_FAULT")]);
        CABIN_MAN_VS = Switch.named("cabin_man_vs", "MAN V/S CTL", &[(0.0, "UP"), (1.0, "NEUTRAL"), (2.0, "DN")])
            .does("In MAN, UP opens the outflow valve and DN closes it, until NEUTRAL.")
            .lvar("OVHD_PRESS_MAN_VS_CTL_SWITCH").parked(1.0);
        DITCHING = Pushbutton.named("ditching", "DITCHING", OFF_ON)
            .does("Closes the outflow valve, the packs and every low opening.")
            .lvar("OVHD_PRESS_DITCHING_PB_IS_ON").guarded();
        CREW_OXYGEN_MASKS = Switch.named("crew_oxygen_masks", "CREW OXY MASKS", OFF_ON)
            .does("The pilots put their masks on.")
            .lvar("OXYGEN_CREW_MASKS_ON");
        CREW_OXYGEN_SUPPLY = Pushbutton.named("crew_oxygen_supply", "CREW SUPPLY", OFF_ON)
            .does("Opens the bottle to the pilots' masks.")
            .lvar("OVHD_OXYGEN_CREW_SUPPLY_PB_IS_ON").parked(1.0);
        PAX_OXYGEN_MASKS = Momentary.named("pax_oxygen_masks", "PAX OXY MASKS", &[(0.0, "RELEASED"), (1.0, "MAN ON")])
            .does("Drops the passenger masks, for good.")
            .lvar("OVHD_OXYGEN_MASK_MAN_ON_IS_PRESSED").guarded()
            .lights(&[("SYS ON", "OXYGEN_MASKS_DEPLOYED")]);
    }

    failures {
    }

    alerts {
    }
}
