//! A figure on an instrument: rounded, with its unit and its colour, or crossed out.

use std::fmt;

use crate::ecam::Colour;

/// How an instrument shows one quantity.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scale {
    /// The resolution.
    pub step: f64,
    pub unit: &'static str,
    /// The figure pulses outside these limits.
    pub advisory: Limits,
    /// The figure is amber outside these limits.
    pub amber: Limits,
    /// The figure is red outside these limits.
    pub red: Limits,
}

/// The two ends of a normal range. An end with no limit is infinite.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Limits {
    pub low: f64,
    pub high: f64,
}

/// What an instrument shows now.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reading {
    /// A multiple of the scale's step, or `None` for no data, which shows as an amber XX.
    pub value: Option<f64>,
    pub colour: Colour,
    pub is_pulsing: bool,
    pub scale: Scale,
}

impl Limits {
    const NONE: Self = Self::between(f64::NEG_INFINITY, f64::INFINITY);

    pub(super) const fn between(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    pub(super) const fn at_least(low: f64) -> Self {
        Self { low, ..Self::NONE }
    }

    pub(super) const fn at_most(high: f64) -> Self {
        Self { high, ..Self::NONE }
    }

    fn are_exceeded_by(self, value: f64) -> bool {
        value < self.low || value > self.high
    }
}

impl Scale {
    pub(super) const fn new(step: f64, unit: &'static str) -> Self {
        Self { step, unit, advisory: Limits::NONE, amber: Limits::NONE, red: Limits::NONE }
    }

    pub(super) const fn pulsing_unless(self, advisory: Limits) -> Self {
        Self { advisory, ..self }
    }

    pub(super) const fn amber_unless(self, amber: Limits) -> Self {
        Self { amber, ..self }
    }

    pub(super) const fn red_unless(self, red: Limits) -> Self {
        Self { red, ..self }
    }

    /// The colour follows the sensed value and not the rounded one, so that it changes when the alert comes.
    pub(super) fn read(self, sensed: f64) -> Reading {
        let colour = if self.red.are_exceeded_by(sensed) {
            Colour::Red
        } else if self.amber.are_exceeded_by(sensed) {
            Colour::Amber
        } else {
            Colour::Green
        };
        Reading {
            // Adding zero turns -0 into 0.
            value: Some((sensed / self.step).round() * self.step + 0.0),
            colour,
            is_pulsing: colour == Colour::Green && self.advisory.are_exceeded_by(sensed),
            scale: self,
        }
    }

    pub(super) fn read_if(self, has_data: bool, sensed: f64) -> Reading {
        if has_data {
            self.read(sensed)
        } else {
            Reading { value: None, colour: Colour::Amber, is_pulsing: false, scale: self }
        }
    }
}

impl Reading {
    pub(super) fn amber_if(self, is_abnormal: bool) -> Self {
        Self { colour: if is_abnormal { Colour::Amber } else { self.colour }, ..self }
    }

    pub(super) fn pulsing_if(self, is_advisory: bool) -> Self {
        Self { is_pulsing: is_advisory, ..self }
    }

    pub fn is_normal(self) -> bool {
        self.colour == Colour::Green
    }

    /// The digits alone, or XX.
    pub fn figure(self) -> String {
        let decimals = usize::from(self.scale.step < 1.0) + usize::from(self.scale.step < 0.1);
        self.value.map_or_else(|| "XX".to_owned(), |value| format!("{value:.decimals$}"))
    }
}

/// As a crew would read it aloud: `152 °C (pulsing)`.
impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.figure())?;
        if self.value.is_none() {
            return Ok(());
        }
        if !self.scale.unit.is_empty() {
            write!(formatter, " {}", self.scale.unit)?;
        }
        formatter.write_str(if self.is_pulsing { " (pulsing)" } else { remark(self.colour) })
    }
}

/// Only the colours that mean trouble are put into words.
pub(super) fn remark(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => " (red)",
        Colour::Amber => " (amber)",
        _ => "",
    }
}
