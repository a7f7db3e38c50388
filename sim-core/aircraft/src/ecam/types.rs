//! The words that the warning system and its displays share.

use a320_names::named_enum;

use crate::catalog::Control;

/// How urgent an alert is. The most urgent sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Warning,
    Caution,
    /// A caution with no master light or chime.
    QuietCaution,
    Advisory,
}

impl Level {
    /// The word in tool results.
    pub fn severity(self) -> &'static str {
        match self {
            Self::Warning => "warning",
            Self::Caution | Self::QuietCaution => "caution",
            Self::Advisory => "advisory",
        }
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::Warning => Colour::Red,
            Self::Caution | Self::QuietCaution => Colour::Amber,
            Self::Advisory => Colour::Green,
        }
    }
}

/// The colours of ECAM text. Red sorts before amber.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Red,
    Amber,
    Green,
    Cyan,
    White,
    Magenta,
}

named_enum! {
    /// A page of the system display.
    pub enum SdPage as "page" {
        Eng = "ENG",
        Bleed = "BLEED",
        Press = "PRESS",
        Elec = "ELEC",
        Hyd = "HYD",
        Fuel = "FUEL",
        Apu = "APU",
        Cond = "COND",
        Door = "DOOR",
        Wheel = "WHEEL",
        Fctl = "F/CTL",
        Cruise = "CRUISE",
        Status = "STATUS",
    }
}

impl SdPage {
    /// The pages that have a key, in the order of the keys.
    pub const SYSTEMS: [Self; 11] = [
        Self::Eng,
        Self::Bleed,
        Self::Press,
        Self::Elec,
        Self::Hyd,
        Self::Fuel,
        Self::Apu,
        Self::Cond,
        Self::Door,
        Self::Wheel,
        Self::Fctl,
    ];
}

/// One line of ECAM text.
#[derive(Debug, Clone, PartialEq)]
pub struct TextLine {
    pub text: String,
    pub colour: Colour,
    /// How many of the conditions shown above it govern it.
    pub depth: usize,
    /// What an action line still asks of the crew.
    pub demand: Option<Demand>,
}

impl TextLine {
    pub(super) fn new(text: impl Into<String>, colour: Colour) -> Self {
        Self { text: text.into(), colour, depth: 0, demand: None }
    }
}

/// An action line, read as a movement of a control.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Demand {
    pub control: Control,
    pub value: f64,
    /// Whether the control must first be moved away, and then back to `value`.
    pub is_cycle: bool,
    /// What is left of its countdown.
    pub wait_s: f64,
}

impl Demand {
    /// Where a cycle takes the control first: OFF for a reset, and DOWN for gear that must go back up.
    pub fn first_position(&self) -> Option<f64> {
        let mut values = self.control.spec().positions.iter().map(|(value, _)| *value);
        values.find(|value| self.is_cycle && *value != self.value)
    }
}
