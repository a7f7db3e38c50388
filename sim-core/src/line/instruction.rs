//! An instruction: something to do, now or when a moment comes.

use std::fmt;

use a320_aircraft::catalog::{Control, Position};

use super::radio::Station;

/// How early an instruction that names a fuel figure may be carried out. It is two steps of the gauge.
pub(super) const EARLY_KG: f64 = 40.0;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Instruction {
    pub act: Act,
    /// `None` means now.
    pub when: Option<Trigger>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Act {
    Climb(f64),
    Descend(f64),
    Speed(f64),
    OwnSpeed,
    Heading(f64),
    DirectTo(String),
    Hold,
    LeaveHold,
    Squawk(u16),
    /// In kilohertz.
    Contact(u32),
    Report(Station),
    ReportFuel,
    SeatCabinCrew,
    Set(Control, Position),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Trigger {
    At {
        time_s: f64,
    },
    /// Descending through an altitude.
    Passing {
        altitude_ft: f64,
    },
    /// Reaching an altitude, from above or from below.
    Level {
        altitude_ft: f64,
    },
    BeforeFix {
        fix: String,
        distance_nm: f64,
    },
    ToGo {
        distance_nm: f64,
    },
    FuelDownTo {
        fuel_kg: f64,
    },
}

/// A standing order: an instruction that falls due again and again, until the glide path.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Routine {
    pub act: Act,
    pub occasion: Occasion,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    Fix,
    /// Each multiple of this distance to go.
    Miles(f64),
    /// Each multiple of this time.
    Seconds(f64),
    /// Reaching each altitude that the flight is cleared to.
    Levelling,
    Descending,
    NewFrequency,
}

/// What an instruction takes charge of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Channel {
    Level,
    Route,
    Speed,
    Transponder,
    Frequency,
}

impl Act {
    pub(super) fn channel(&self) -> Option<Channel> {
        Some(match self {
            Self::Climb(_) | Self::Descend(_) => Channel::Level,
            Self::Speed(_) | Self::OwnSpeed => Channel::Speed,
            Self::Heading(_) | Self::DirectTo(_) | Self::Hold | Self::LeaveHold => Channel::Route,
            Self::Squawk(_) => Channel::Transponder,
            Self::Contact(_) => Channel::Frequency,
            Self::Report(_) | Self::ReportFuel | Self::SeatCabinCrew | Self::Set(..) => {
                return None;
            }
        })
    }

    pub(super) fn is_a_call(&self) -> bool {
        matches!(self, Self::Report(_) | Self::ReportFuel | Self::SeatCabinCrew)
    }

    /// Whether doing this undoes the other.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Set(control, _), Self::Set(same, _)) => control == same,
            _ => self.channel().is_some() && self.channel() == other.channel(),
        }
    }

    pub(super) fn now(self) -> Instruction {
        Instruction { act: self, when: None }
    }

    pub(super) fn at(self, trigger: Trigger) -> Instruction {
        Instruction { act: self, when: Some(trigger) }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Climb(altitude_ft) => write!(out, "climb to {altitude_ft} ft"),
            Self::Descend(altitude_ft) => write!(out, "descend to {altitude_ft} ft"),
            Self::Speed(speed_kt) => write!(out, "fly {speed_kt} kt"),
            Self::OwnSpeed => out.write_str("resume your own speed"),
            Self::Heading(heading_deg) => write!(out, "fly heading {heading_deg:03}"),
            Self::DirectTo(fix) => write!(out, "proceed direct to {fix}"),
            Self::Hold => out.write_str("hold at your position"),
            Self::LeaveHold => out.write_str("leave the hold"),
            Self::Squawk(code) => write!(out, "squawk {code:04}"),
            Self::Contact(khz) => {
                write!(out, "change to frequency {:.2}", f64::from(*khz) / 1000.0)
            }
            Self::Report(Station::Atc) => out.write_str("report to me"),
            Self::Report(_) => out.write_str("call us with a report"),
            Self::ReportFuel => out.write_str("send us your fuel on board"),
            Self::SeatCabinCrew => out.write_str("tell us to sit down"),
            Self::Set(control, position) => write!(out, "set {} {position}", control.name()),
        }
    }
}

impl fmt::Display for Trigger {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At { time_s } => write!(out, "at t={time_s}"),
            Self::Passing { altitude_ft } => {
                write!(out, "when descending through {altitude_ft} ft")
            }
            Self::Level { altitude_ft } => write!(out, "on reaching {altitude_ft} ft"),
            Self::BeforeFix { fix, distance_nm: 0.0 } => write!(out, "at {fix}"),
            Self::BeforeFix { fix, distance_nm } => write!(out, "{distance_nm} NM before {fix}"),
            Self::ToGo { distance_nm } => write!(out, "at {distance_nm} NM to go"),
            Self::FuelDownTo { fuel_kg } => write!(out, "when the fuel is down to {fuel_kg} kg"),
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.when {
            Some(trigger) => write!(out, "{trigger}, {}", self.act),
            None => self.act.fmt(out),
        }
    }
}

impl fmt::Display for Routine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.occasion {
            Occasion::Fix => out.write_str("at each fix of your route, the approach fix included"),
            Occasion::Miles(step_nm) => {
                write!(out, "each time your distance to go is down to a multiple of {step_nm} NM")
            }
            Occasion::Seconds(step_s) => write!(out, "each time t is a multiple of {step_s}"),
            Occasion::Levelling => out.write_str("each time you reach a newly cleared altitude"),
            Occasion::Descending => out.write_str("each time you begin a cleared descent"),
            Occasion::NewFrequency => out.write_str("each time you have changed frequency"),
        }?;
        write!(out, ", {}", self.act)
    }
}
