//! The two sides of the overhead panel, from aft to forward, and what the crew does away from any panel.

use sim_core::unstable::catalog::Control as C;

use super::{KORRY, Look, Plate, fit, plate, text};

pub const OVERHEAD_LEFT: &[Plate] =
    &[ADIRS, LEFT_COMPUTERS, EMER_ELEC_PWR, GPWS, OXYGEN, CALLS, CREW_MASKS];

pub const OVERHEAD_RIGHT: &[Plate] =
    &[HYD_MAINTENANCE, RIGHT_COMPUTERS, CARGO_VENT, CARGO_SMOKE, VENTILATION, MAN_START, CREW];

const ADIRS: Plate = plate(
    "ADIRS",
    (176, 206),
    &[
        fit(31, 54, "IR 1", C::IR_1, KORRY),
        fit(88, 54, "IR 3", C::IR_3, KORRY),
        fit(145, 54, "IR 2", C::IR_2, KORRY),
        fit(31, 110, "", C::IR_1_MODE, Look::Rotary),
        fit(88, 110, "", C::IR_3_MODE, Look::Rotary),
        fit(145, 110, "", C::IR_2_MODE, Look::Rotary),
        fit(31, 178, "ADR 1", C::ADR_1, KORRY),
        fit(88, 178, "ADR 3", C::ADR_3, KORRY),
        fit(145, 178, "ADR 2", C::ADR_2, KORRY),
    ],
)
.styled("titled adirs");

const LEFT_COMPUTERS: Plate = plate(
    "FLT CTL",
    (176, 84),
    &[
        fit(36, 56, "ELAC 1", C::ELAC_1, KORRY),
        fit(88, 56, "SEC 1", C::SEC_1, KORRY),
        fit(140, 56, "FAC 1", C::FAC_1, KORRY),
    ],
);

const EMER_ELEC_PWR: Plate = plate(
    "EMER ELEC PWR",
    (176, 96),
    &[
        fit(40, 68, "GEN 1\nLINE", C::GEN_1_LINE, KORRY),
        fit(122, 68, "RAT & EMER GEN\nMAN ON", C::EMER_ELEC_MAN_ON, KORRY),
    ],
);

const GPWS: Plate = plate("GPWS", (176, 84), &[fit(88, 56, "SYS", C::GPWS_SYS, KORRY)]);

const OXYGEN: Plate = plate(
    "OXYGEN",
    (176, 96),
    &[
        fit(50, 68, "MASK\nMAN ON", C::PAX_OXYGEN_MASKS, KORRY),
        fit(126, 68, "CREW\nSUPPLY", C::CREW_OXYGEN_SUPPLY, KORRY),
    ],
);

const CALLS: Plate = plate("CALLS", (176, 84), &[fit(88, 56, "CABIN CREW", C::CABIN_CALL, KORRY)]);

/// On the aircraft it is in the side console.
const CREW_MASKS: Plate = plate(
    "CREW OXY MASKS",
    (176, 96),
    &[fit(88, 56, "", C::CREW_OXYGEN_MASKS, Look::Toggle("mask-box"))],
)
.styled("titled loose");

/// On the aircraft it is further aft, among the maintenance panels.
const HYD_MAINTENANCE: Plate = plate(
    "HYD MAINT",
    (176, 152),
    &[
        fit(88, 54, "BLUE PUMP OVRD", C::HYD_EPUMP_BLUE_OVRD, KORRY),
        text(88, 86, "LEAK MEASUREMENT VALVES"),
        fit(36, 126, "G", C::HYD_LEAK_MEASUREMENT_G, KORRY),
        fit(88, 126, "B", C::HYD_LEAK_MEASUREMENT_B, KORRY),
        fit(140, 126, "Y", C::HYD_LEAK_MEASUREMENT_Y, KORRY),
    ],
);

const RIGHT_COMPUTERS: Plate = plate(
    "FLT CTL",
    (176, 84),
    &[
        fit(25, 56, "ELAC 2", C::ELAC_2, KORRY),
        fit(67, 56, "SEC 2", C::SEC_2, KORRY),
        fit(109, 56, "SEC 3", C::SEC_3, KORRY),
        fit(151, 56, "FAC 2", C::FAC_2, KORRY),
    ],
);

const CARGO_VENT: Plate = plate(
    "CARGO VENT",
    (176, 96),
    &[
        fit(50, 68, "FWD\nISOL VALVE", C::CARGO_FWD_ISOL_VALVE, KORRY),
        fit(126, 68, "AFT\nISOL VALVE", C::CARGO_AFT_ISOL_VALVE, KORRY),
    ],
);

const CARGO_SMOKE: Plate = plate(
    "CARGO SMOKE",
    (176, 86),
    &[
        fit(50, 58, "FWD DISCH", C::CARGO_FWD_AGENT, KORRY),
        fit(126, 58, "AFT DISCH", C::CARGO_AFT_AGENT, KORRY),
    ],
);

const VENTILATION: Plate = plate(
    "VENTILATION",
    (176, 84),
    &[
        fit(33, 56, "BLOWER", C::VENT_BLOWER, KORRY),
        fit(86, 56, "EXTRACT", C::VENT_EXTRACT, KORRY),
        fit(141, 56, "CAB FANS", C::CABIN_FANS, KORRY),
    ],
);

const MAN_START: Plate = plate(
    "ENG MAN START",
    (176, 86),
    &[fit(58, 58, "1", C::ENG_1_MAN_START, KORRY), fit(118, 58, "2", C::ENG_2_MAN_START, KORRY)],
);

/// Said and decided, not switched.
const CREW: Plate = plate(
    "CREW",
    (176, 190),
    &[
        fit(88, 56, "CALL TO ATC", C::ATC_CALL, Look::Keys),
        fit(88, 140, "DECISION", C::FLIGHT_DECISION, Look::Keys),
    ],
)
.styled("titled loose");
