//! What the pilots have before and between them: the glareshield, the centre panel and the pedestal.

use sim_core::unstable::catalog::Control as C;
use sim_core::unstable::displays::Lamp;
use sim_core::unstable::ecam::{EcamKey, SdPage};

use super::{KORRY, Look, Part, PartKind, Plate, SWITCH, fit, part, plate};

pub const GLARESHIELD: &[Plate] = &[WARNINGS_AND_SPEED, AUTOPILOT_AND_ALTITUDE];
pub const ECAM_CONTROL: &[Plate] = &[ECAM_KEYS];
pub const PEDESTAL: &[Plate] = &[LANDING_GEAR, SWITCHING, LEVERS, ENGINES, BRAKES];

const WARNINGS_AND_SPEED: Plate = plate(
    "FCU SPEED",
    (306, 60),
    &[
        part(32, 30, "", PartKind::Key(EcamKey::MasterWarning)),
        part(88, 30, "", PartKind::Key(EcamKey::MasterCaution)),
        fit(214, 36, "SPD", C::FCU_SPEED, Look::Dial { step: 5.0, fine_step: None }),
    ],
)
.untitled();

const AUTOPILOT_AND_ALTITUDE: Plate = plate(
    "FCU ALTITUDE",
    (306, 60),
    &[
        fit(24, 36, "AP", C::AUTOPILOT, Look::Toggle("engage")),
        fit(66, 36, "A/THR", C::AUTOTHRUST, Look::Toggle("engage")),
        fit(197, 36, "ALT", C::FCU_ALTITUDE, Look::Dial { step: 1000.0, fine_step: Some(100.0) }),
    ],
)
.untitled();

const fn key(column: u16, row: u16, key: EcamKey) -> Part {
    part(33 + 52 * column, 16 + 26 * row, "", PartKind::Key(key))
}

const ECAM_KEYS: Plate = plate(
    "ECAM",
    (326, 84),
    &[
        key(0, 0, EcamKey::Page(SdPage::Eng)),
        key(1, 0, EcamKey::Page(SdPage::Bleed)),
        key(2, 0, EcamKey::Page(SdPage::Press)),
        key(3, 0, EcamKey::Page(SdPage::Elec)),
        key(4, 0, EcamKey::Page(SdPage::Hyd)),
        key(5, 0, EcamKey::Page(SdPage::Fuel)),
        key(0, 1, EcamKey::Page(SdPage::Apu)),
        key(1, 1, EcamKey::Page(SdPage::Cond)),
        key(2, 1, EcamKey::Page(SdPage::Door)),
        key(3, 1, EcamKey::Page(SdPage::Wheel)),
        key(4, 1, EcamKey::Page(SdPage::Fctl)),
        key(5, 1, EcamKey::All),
        key(0, 2, EcamKey::Clear),
        key(2, 2, EcamKey::Status),
        key(3, 2, EcamKey::Recall),
        key(5, 2, EcamKey::EmergencyCancel),
    ],
)
.untitled();

const LANDING_GEAR: Plate = plate(
    "LDG GEAR",
    (284, 124),
    &[
        part(30, 38, "L GEAR", PartKind::Lamp(Lamp::LeftGear)),
        part(72, 38, "NOSE", PartKind::Lamp(Lamp::NoseGear)),
        part(114, 38, "R GEAR", PartKind::Lamp(Lamp::RightGear)),
        fit(157, 38, "BRK FAN", C::BRAKE_FAN, KORRY),
        part(207, 38, "BRK PSI", PartKind::BrakeGauge),
        fit(72, 98, "AUTO BRK", C::AUTOBRAKE, Look::LatchingKeys),
        fit(176, 98, "A/SKID & N/W STRG", C::ANTI_SKID, SWITCH),
        fit(254, 62, "", C::GEAR_LEVER, Look::Toggle("gear-lever")),
    ],
)
.untitled();

const SWITCHING: Plate = plate(
    "SWITCHING",
    (284, 80),
    &[
        fit(43, 46, "ATT HDG", C::ATT_HDG_SWITCHING, Look::Rotary),
        fit(118, 46, "AIR DATA", C::AIR_DATA_SWITCHING, Look::Rotary),
        fit(198, 46, "TCAS", C::TCAS_MODE, Look::Rotary),
        fit(264, 48, "ATC", C::ATC_SYSTEM, SWITCH),
    ],
)
.untitled();

const fn lever(class: &'static str, step: f64, downwards: bool) -> Look {
    Look::Lever { class, step, downwards }
}

const LEVERS: Plate = plate(
    "THRUST",
    (284, 156),
    &[
        fit(32, 86, "SPD BRK", C::SPEED_BRAKE, lever("lever", 0.25, true)),
        fit(102, 86, "THR 1", C::THRUST_LEVER_1, lever("lever thrust mirrored", 5.0, false)),
        fit(182, 86, "THR 2", C::THRUST_LEVER_2, lever("lever thrust", 5.0, false)),
        fit(252, 86, "FLAPS", C::FLAPS_LEVER, lever("lever mirrored", 1.0, true)),
    ],
)
.untitled();

const ENGINES: Plate = plate(
    "ENG",
    (284, 88),
    &[
        fit(66, 51, "MASTER 1", C::ENG_MASTER_1, Look::Toggle("engine-master mirrored")),
        fit(136, 51, "ENG MODE", C::ENG_MODE, Look::Rotary),
        fit(218, 51, "MASTER 2", C::ENG_MASTER_2, Look::Toggle("engine-master")),
    ],
)
.untitled();

const BRAKES: Plate = plate(
    "BRAKES",
    (284, 96),
    &[
        fit(32, 58, "GND\nSPLRS", C::GROUND_SPOILERS, SWITCH),
        fit(92, 58, "PARK BRK", C::PARK_BRAKE, Look::Toggle("crank")),
        fit(162, 58, "GRAVITY\nGEAR EXTN", C::GEAR_GRAVITY_EXTENSION, Look::Toggle("crank red")),
        fit(242, 58, "PEDALS", C::BRAKE_PEDALS, lever("lever pedals", 10.0, false)),
    ],
)
.untitled();
