//! A comparison of one variable with a number or a range.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Numbers closer than this are equal, so that `0.1 + 0.2` is `0.3`.
pub(super) const TOLERANCE: f64 = 1e-9;

/// `ALERT:LAND ASAP` is no alert's title. It reads 1 while that line is amber, and 2 while it is red.
pub const LAND_ASAP: &str = "LAND ASAP";

/// A test of one value of the aircraft.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Predicate {
    /// A variable, `CONTROL:<name>` for a control's position, or `ALERT:<title>` (1 while raised).
    /// `A - B` is the difference of two variables or controls.
    pub var: String,
    pub op: Op,
    /// What to compare with, for every `op` but `between`.
    pub value: Option<f64>,
    /// The lower end of `between`, included.
    pub min: Option<f64>,
    /// The upper end of `between`, included.
    pub max: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Op {
    Eq,
    Ne,
    Gt,
    Ge,
    Lt,
    Le,
    Between,
}

/// What a predicate's `var` names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject<'a> {
    Variable(&'a str),
    Control(&'a str),
    Alert(&'a str),
    /// The first less the second.
    Difference(&'a str, &'a str),
}

impl<'a> Subject<'a> {
    pub fn of(var: &'a str) -> Self {
        let alert = var.strip_prefix("ALERT:").map(Self::Alert);
        let difference = || var.split_once(" - ").map(|(from, less)| Self::Difference(from, less));
        let control = || var.strip_prefix("CONTROL:").map(Self::Control);
        alert.or_else(difference).or_else(control).unwrap_or(Self::Variable(var))
    }
}

impl Predicate {
    pub fn subject(&self) -> Subject<'_> {
        Subject::of(&self.var)
    }

    /// Whether it holds when its `var` reads `observed`. It never holds when that is NaN.
    pub fn holds(&self, observed: f64) -> bool {
        let above = |bound: Option<f64>| bound.is_some_and(|bound| observed > bound);
        let below = |bound: Option<f64>| bound.is_some_and(|bound| observed < bound);
        let at = |bound: Option<f64>| bound.is_some_and(|b| (observed - b).abs() <= TOLERANCE);
        let Self { value, min, max, .. } = *self;
        match self.op {
            Op::Eq => at(value),
            Op::Ne => !at(value) && !observed.is_nan(),
            Op::Gt => above(value) && !at(value),
            Op::Ge => above(value) || at(value),
            Op::Lt => below(value) && !at(value),
            Op::Le => below(value) || at(value),
            Op::Between => (above(min) || at(min)) && (below(max) || at(max)),
        }
    }
}

impl fmt::Display for Predicate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, min, max] = [self.value, self.min, self.max].map(Option::unwrap_or_default);
        let sign = match self.op {
            Op::Eq => "=",
            Op::Ne => "!=",
            Op::Gt => ">",
            Op::Ge => ">=",
            Op::Lt => "<",
            Op::Le => "<=",
            Op::Between => return write!(f, "{} between {min} and {max}", self.var),
        };
        write!(f, "{} {sign} {value}", self.var)
    }
}
