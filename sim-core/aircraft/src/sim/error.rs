//! What a [`Sim`](super::Sim) refuses.

use a320_names::UnknownName;

use crate::catalog::Control;

/// Why a request to the aircraft was refused. Its text names the cause and what would be accepted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimError {
    /// No control, failure, variable, start state, profile or ECAM mode has that name.
    #[error("{0}")]
    UnknownName(String),
    /// A value that the control, or the clock, cannot take.
    #[error("{0}")]
    OutOfRange(String),
    /// The start sequence could not be flown, as with no fuel on board.
    #[error("{0}")]
    StartNotReached(String),
}

impl SimError {
    #[doc(hidden)]
    pub fn no_such_position(control: Control, value: impl std::fmt::Display) -> Self {
        Self::OutOfRange(format!(
            "{} cannot be set to {value}; valid values: {}",
            control.name(),
            control.valid_values()
        ))
    }
}

impl From<UnknownName> for SimError {
    fn from(unknown: UnknownName) -> Self {
        Self::UnknownName(unknown.to_string())
    }
}
