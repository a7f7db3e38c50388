//! The valves, pumps and messages that several displays have.

use std::fmt;

use super::reading::remark;
use crate::ecam::Colour;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Valve {
    pub opening: Opening,
    /// Green if true, and amber if not.
    pub is_normal: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Open,
    Shut,
    InTransit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pump {
    Running,
    LowPressure,
    Off,
    /// Stopped by its own logic, with nothing wrong.
    Resting,
}

/// Words that a display shows only while they apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Message {
    pub text: &'static str,
    pub colour: Colour,
}

impl Valve {
    pub(super) fn open_if(is_open: bool) -> Self {
        Self::between(is_open, !is_open)
    }

    /// From the switches at the two ends of its travel.
    pub(super) fn between(is_fully_open: bool, is_fully_shut: bool) -> Self {
        let opening = match (is_fully_open, is_fully_shut) {
            (true, false) => Opening::Open,
            (false, true) => Opening::Shut,
            _ => Opening::InTransit,
        };
        Self { opening, is_normal: opening != Opening::InTransit }
    }

    /// From a position between 0 and 1.
    pub(super) fn at(position: f64) -> Self {
        Self::between(position >= 1.0, position <= 0.0)
    }

    pub(super) fn amber_if(self, is_abnormal: bool) -> Self {
        Self { is_normal: self.is_normal && !is_abnormal, ..self }
    }

    /// Amber unless it stands where it was asked to.
    pub(super) fn expected_open(self, is_expected_open: bool) -> Self {
        self.amber_if(self.is_open() != is_expected_open)
    }

    pub fn is_open(self) -> bool {
        self.opening == Opening::Open
    }
}

impl Pump {
    pub fn is_normal(self) -> bool {
        matches!(self, Self::Running | Self::Resting)
    }
}

impl Message {
    pub(super) fn when(applies: bool, text: &'static str, colour: Colour) -> Option<Self> {
        applies.then_some(Self { text, colour })
    }
}

impl fmt::Display for Valve {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self.opening {
            Opening::Open => "open",
            Opening::Shut => "shut",
            Opening::InTransit => "in transit",
        })?;
        formatter.write_str(if self.is_normal { "" } else { remark(Colour::Amber) })
    }
}

impl fmt::Display for Pump {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Running => "running",
            Self::LowPressure => "low pressure (amber)",
            Self::Off => "off (amber)",
            Self::Resting => "stopped automatically",
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.text, remark(self.colour))
    }
}
