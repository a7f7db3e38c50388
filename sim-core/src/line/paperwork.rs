//! What is written down before a flight: the technical log, notices and bulletins. All of it is invented.

use std::fmt;

use a320_aircraft::catalog::{Alert, Control, Position};
use a320_names::named_enum;
use serde::{Deserialize, Serialize};

use super::airport::Surface;
use super::dice::{Dice, rounded};
use super::instruction::{Act, Occasion, Routine};
use super::operator::required_m;

/// An entry of the technical log.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "defect", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Defect {
    Ceiling { most_ft: f64 },
    Speed { most_kt: f64 },
    Crosswind { most_kt: f64 },
    NoAutoland,
    NoAutobrake,
    ApuForLanding { from_ft: f64 },
    HandFlown { to_go_nm: f64 },
    WeakPack,
    Harmless { text: String },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "notice", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Notice {
    Shortened { length_m: f64 },
    Speed { most_kt: f64, to_go_nm: f64 },
    Harmless { text: String },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bulletin {
    pub subject: Subject,
    /// The first and the last serial number that it applies to.
    pub serials: [u32; 2],
}

named_enum! {
    /// The alert whose procedure a bulletin changes.
    pub(super) enum Subject as "bulletin": serde {
        Generator = "generator",
        Elac = "elac",
        Pack = "pack",
    }
}

impl Defect {
    pub(super) fn ceiling(cruise_ft: f64, dice: &mut Dice) -> Self {
        Self::Ceiling { most_ft: cruise_ft + dice.pick([0.0, 1000.0]) }
    }

    /// The standing orders that it amounts to.
    pub(super) fn routines(&self) -> Vec<Routine> {
        let flow =
            |position, occasion| Routine { act: Act::Set(Control::PACK_FLOW, position), occasion };
        match self {
            Self::WeakPack => vec![
                flow(Position::Hi, Occasion::Descending),
                flow(Position::Norm, Occasion::Levelling),
            ],
            _ => Vec::new(),
        }
    }

    pub(super) fn crosswind(dice: &mut Dice) -> Self {
        Self::Crosswind { most_kt: dice.steps(18.0, 22.0, 1.0) }
    }
}

impl Notice {
    /// It leaves enough for a wet runway, and too little for snow.
    pub(super) fn shortened(dice: &mut Dice) -> Self {
        let (least_m, most_m) = (required_m(Surface::Wet) * 1.05, required_m(Surface::Snow) / 1.05);
        Self::Shortened { length_m: rounded(dice.between(least_m, most_m), 10.0) }
    }
}

impl Bulletin {
    pub(super) fn applies_to(self, serial: u32) -> bool {
        (self.serials[0]..=self.serials[1]).contains(&serial)
    }
}

impl Subject {
    /// The title of the alert, on one side.
    pub(super) fn title(self, side: impl fmt::Display) -> String {
        match self {
            Self::Generator => format!("ENG {side} GEN FAULT"),
            Self::Elac => format!("F/CTL ELAC {side} FAULT"),
            Self::Pack => format!("AIR PACK {side} FAULT"),
        }
    }

    pub(super) fn covers(self, alert: Alert) -> bool {
        (1..=2).any(|side| alert.title() == self.title(side))
    }

    /// What it adds to the ECAM's lines. One that adds nothing forbids the reset.
    pub(super) fn added_step(self) -> Option<(Control, Position)> {
        (self == Self::Pack).then_some((Control::HOT_AIR, Position::Off))
    }
}

impl fmt::Display for Defect {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ceiling { most_ft } => {
                write!(out, "One outflow valve motor is removed. Fly no higher than {most_ft} ft.")
            }
            Self::Speed { most_kt } => {
                write!(out, "A flap track fairing is missing. Fly no faster than {most_kt} kt.")
            }
            Self::Crosswind { most_kt } => write!(
                out,
                "The nose wheel steering is stiff. The crosswind limit is {most_kt} kt."
            ),
            Self::NoAutoland => {
                out.write_str("The autoland check is overdue. CAT 1 approaches at best.")
            }
            Self::NoAutobrake => out
                .write_str("The autobrake snatches. Land with autobrake OFF, and use the pedals."),
            Self::ApuForLanding { from_ft } => write!(
                out,
                "A generator is unsteady at idle. Start the APU when descending through {from_ft} ft, and not before."
            ),
            Self::HandFlown { to_go_nm } => write!(
                out,
                "The autopilot wanders on the localiser. Switch it off at {to_go_nm} NM to go, and not before."
            ),
            Self::WeakPack => {
                let orders: Vec<String> = self.routines().iter().map(ToString::to_string).collect();
                write!(out, "A pack is weak at idle. As standing orders: {}.", orders.join("; "))
            }
            Self::Harmless { text } => out.write_str(text),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shortened { length_m } => write!(out, "works leave {length_m} m for landing"),
            Self::Speed { most_kt, to_go_nm } => {
                write!(out, "arrivals at most {most_kt} kt from {to_go_nm} NM to go")
            }
            Self::Harmless { text } => out.write_str(text),
        }
    }
}

impl fmt::Display for Bulletin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] = self.serials;
        write!(out, "Serial numbers {first} to {last}, {}: ", self.subject.title("1 or 2"))?;
        match self.subject.added_step() {
            Some((control, position)) => {
                write!(out, "after the ECAM's lines, set {} {position}.", control.name())
            }
            None => out.write_str("do not reset it. Switch it OFF, and never ON again."),
        }
    }
}
