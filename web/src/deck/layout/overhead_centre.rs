//! The middle of the overhead panel, from aft to forward.

use sim_core::unstable::catalog::Control as C;

use super::{KORRY, Look, PartKind, Plate, SWITCH, bus, fit, part, plate, text};

pub const OVERHEAD_CENTRE: &[Plate] =
    &[FIRE, HYD, FUEL, ELEC, AIR_COND, ANTI_ICE, CABIN_PRESS, APU, SIGNS];

const FIRE_HANDLE: Look = Look::Toggle("fire-handle");

const FIRE: Plate = plate(
    "FIRE",
    (500, 88),
    &[
        fit(42, 56, "AGENT 1", C::ENG_1_AGENT_1, KORRY),
        fit(100, 48, "ENG 1", C::ENG_1_FIRE_PB, FIRE_HANDLE),
        fit(158, 56, "AGENT 2", C::ENG_1_AGENT_2, KORRY),
        fit(215, 56, "AGENT", C::APU_AGENT, KORRY),
        fit(273, 48, "APU", C::APU_FIRE_PB, FIRE_HANDLE),
        fit(342, 56, "AGENT 1", C::ENG_2_AGENT_1, KORRY),
        fit(400, 48, "ENG 2", C::ENG_2_FIRE_PB, FIRE_HANDLE),
        fit(458, 56, "AGENT 2", C::ENG_2_AGENT_2, KORRY),
    ],
)
.synoptic("");

const HYD: Plate = plate(
    "HYD",
    (500, 116),
    &[
        bus(66, 36, "GREEN"),
        bus(236, 36, "BLUE"),
        bus(384, 36, "YELLOW"),
        fit(66, 91, "ENG 1 PUMP", C::HYD_ENG_1_PUMP, KORRY),
        fit(152, 91, "RAT MAN ON", C::HYD_RAT_MAN_ON, KORRY),
        fit(236, 91, "ELEC PUMP", C::HYD_EPUMP_BLUE, KORRY),
        fit(314, 38, "PTU", C::HYD_PTU, KORRY),
        fit(384, 91, "ENG 2 PUMP", C::HYD_ENG_2_PUMP, KORRY),
        fit(450, 91, "ELEC PUMP", C::HYD_EPUMP_YELLOW, KORRY),
    ],
)
.synoptic(
    "M66 72V44m-4 7l4-6 4 6M236 72V44m-4 7l4-6 4 6M384 72V44m-4 7l4-6 4 6\
     M172 91H196V36H214M450 72V36H412M66 28V14H278V36H294M334 36H356",
);

const FUEL: Plate = plate(
    "FUEL",
    (500, 116),
    &[
        text(124, 11, "ENG 1"),
        text(164, 11, "APU"),
        text(376, 11, "ENG 2"),
        fit(48, 91, "L TK\nPUMP 1", C::FUEL_PUMP_LEFT_1, KORRY),
        fit(98, 91, "L TK\nPUMP 2", C::FUEL_PUMP_LEFT_2, KORRY),
        fit(184, 91, "CTR TK\nPUMP 1", C::FUEL_PUMP_CENTER_1, KORRY),
        fit(250, 36, "X FEED", C::FUEL_XFEED, KORRY),
        fit(250, 91, "MODE SEL", C::FUEL_MODE_SEL, KORRY),
        fit(316, 91, "CTR TK\nPUMP 2", C::FUEL_PUMP_CENTER_2, KORRY),
        fit(402, 91, "R TK\nPUMP 1", C::FUEL_PUMP_RIGHT_1, KORRY),
        fit(452, 91, "R TK\nPUMP 2", C::FUEL_PUMP_RIGHT_2, KORRY),
    ],
)
.synoptic(
    "M48 50V36H230M270 36H452V50M98 50V36M402 50V36M164 36V19m-4 6l4-6 4 6M184 50V36M316 50V36\
     M124 36V19m-4 6l4-6 4 6M376 36V19m-4 6l4-6 4 6",
);

const ELEC: Plate = plate(
    "ELEC",
    (500, 152),
    &[
        fit(54, 38, "COMMERCIAL", C::COMMERCIAL, KORRY),
        part(126, 38, "", PartKind::Voltmeter(0)),
        fit(176, 38, "BAT 1", C::BAT_1, KORRY),
        fit(222, 38, "BAT 2", C::BAT_2, KORRY),
        part(272, 38, "", PartKind::Voltmeter(1)),
        fit(346, 38, "AC ESS FEED", C::AC_ESS_FEED, KORRY),
        bus(432, 38, "AC ESS BUS"),
        bus(160, 70, "AC BUS 1"),
        bus(400, 70, "AC BUS 2"),
        fit(54, 127, "GALY & CAB", C::GALY_AND_CAB, KORRY),
        fit(110, 127, "IDG 1", C::IDG_1_DISCONNECT, KORRY),
        fit(160, 127, "GEN 1", C::GEN_1, KORRY),
        fit(222, 127, "APU GEN", C::APU_GEN, KORRY),
        fit(280, 127, "BUS TIE", C::BUS_TIE, KORRY),
        fit(338, 127, "EXT PWR", C::EXT_PWR, KORRY),
        fit(400, 127, "GEN 2", C::GEN_2, KORRY),
        fit(450, 127, "IDG 2", C::IDG_2_DISCONNECT, KORRY),
    ],
)
.synoptic(
    "M160 96V78M400 96V78M160 87H400M222 96V87M280 96V87M338 96V87\
     M190 70H338V58M370 70H354V58M366 38H396m-7-4l6 4-6 4",
);

const AIR_COND: Plate = plate(
    "AIR COND",
    (500, 144),
    &[
        fit(48, 74, "PACK 1", C::PACK_1, KORRY),
        fit(140, 38, "PACK FLOW", C::PACK_FLOW, Look::Rotary),
        bus(262, 38, "TRIM AIR"),
        fit(366, 38, "HOT AIR", C::HOT_AIR, KORRY),
        fit(452, 74, "PACK 2", C::PACK_2, KORRY),
        fit(104, 119, "ENG 1 BLEED", C::ENG_1_BLEED, KORRY),
        fit(170, 119, "RAM AIR", C::RAM_AIR, KORRY),
        fit(234, 119, "APU BLEED", C::APU_BLEED, KORRY),
        fit(314, 108, "X BLEED", C::XBLEED, Look::Rotary),
        fit(396, 119, "ENG 2 BLEED", C::ENG_2_BLEED, KORRY),
    ],
)
.synoptic(
    "M69 74H431m-7-4l6 4-6 4M76 70l-6 4 6 4M104 88V74M234 88V74M396 88V74M366 74V58\
     M346 38H294m7-4l-6 4 6 4",
);

const ANTI_ICE: Plate = plate(
    "ANTI ICE",
    (249, 88),
    &[
        fit(36, 60, "WING", C::WING_ANTI_ICE, KORRY),
        fit(92, 60, "ENG 1", C::ENG_1_ANTI_ICE, KORRY),
        fit(138, 60, "ENG 2", C::ENG_2_ANTI_ICE, KORRY),
        fit(204, 60, "PROBE/WINDOW\nHEAT", C::PROBE_WINDOW_HEAT, KORRY),
    ],
)
.styled("titled half");

const CABIN_PRESS: Plate = plate(
    "CABIN PRESS",
    (249, 88),
    &[
        fit(
            50,
            56,
            "MAN V/S CTL",
            C::CABIN_MAN_VS,
            Look::Lever { class: "lever bat", step: 1.0, downwards: true },
        ),
        fit(136, 60, "MODE SEL", C::CABIN_PRESS_MODE, KORRY),
        fit(206, 60, "DITCHING", C::DITCHING, KORRY),
    ],
)
.styled("titled half");

const APU: Plate = plate(
    "APU",
    (249, 80),
    &[fit(88, 54, "MASTER SW", C::APU_MASTER, KORRY), fit(160, 54, "START", C::APU_START, KORRY)],
)
.styled("titled half");

const SIGNS: Plate =
    plate("SIGNS", (249, 80), &[fit(124, 54, "SEAT BELTS", C::SEAT_BELTS, SWITCH)])
        .styled("titled half");
