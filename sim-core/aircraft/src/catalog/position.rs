//! The names of the positions of switches, knobs and levers.
//!
//! Code asks for a position by name, as in `is_at(Control::XBLEED, Shut)`. The number that users give for it is
//! written in one place only, the control's declaration.

use a320_names::named_enum;

named_enum! {
    /// A position as the panel names it. Each control has a few of these.
    #[strum(const_into_str)]
    pub enum Position as "position" {
        Alerted = "ALERT",
        Altn = "ALTN",
        Arm = "ARM",
        Att = "ATT",
        Auto = "AUTO",
        Captain3 = "CAPT 3",
        Cl = "CL",
        Continue = "CONTINUE",
        Crank = "CRANK",
        Disarm = "DISARM",
        Disch = "DISCH",
        Divert = "DIVERT",
        Dn = "DN",
        Down = "DOWN",
        FirstOfficer3 = "F/O 3",
        Flaps0 = "0",
        Flaps1 = "1",
        Flaps2 = "2",
        Flaps3 = "3",
        Full = "FULL",
        Half = "HALF",
        Hi = "HI",
        Idle = "IDLE",
        IgnStart = "IGN/START",
        LandAtOnce = "LAND AT ONCE",
        Lo = "LO",
        Man = "MAN",
        ManOn = "MAN ON",
        Max = "MAX",
        MaxRev = "MAX REV",
        Mayday = "MAYDAY",
        Mct = "MCT",
        Med = "MED",
        Nav = "NAV",
        Neutral = "NEUTRAL",
        NoCall = "NONE",
        NoneYet = "NONE YET",
        Norm = "NORM",
        Normal = "NORMAL",
        Off = "OFF",
        On = "ON",
        Open = "OPEN",
        Ovrd = "OVRD",
        Pan = "PAN",
        PluggedIn = "PLUGGED IN",
        Press = "PRESS",
        Push = "PUSH",
        Released = "RELEASED",
        Ret = "RET",
        Shut = "SHUT",
        Start = "START",
        Stby = "STBY",
        Stowed = "STOWED",
        Sys1 = "SYS 1",
        Sys2 = "SYS 2",
        Ta = "TA",
        TaRa = "TA/RA",
        Toga = "TOGA",
        Turn = "TURN",
        Unplugged = "UNPLUGGED",
        Up = "UP",
    }
}

/// The number that users give for a position, and the position's name.
pub type NumberedPosition = (f64, &'static str);

/// The positions of one control, as two lists in the same order. The `positions!` macro writes both.
#[derive(Clone, Copy)]
pub(super) struct Positions {
    pub typed: &'static [Position],
    pub numbered: &'static [NumberedPosition],
}

pub(super) const OFF_ON: Positions = positions![Off = 0.0, On = 1.0];
pub(super) const OFF_AUTO: Positions = positions![Off = 0.0, Auto = 1.0];
pub(super) const PRESS: Positions = positions![Released = 0.0, Press = 1.0];
