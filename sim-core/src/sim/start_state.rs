//! Where a run begins.

use super::named;

/// The state in which the aircraft is handed over, with a clear ECAM.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartState {
    /// Parked, with the batteries off.
    #[default]
    ColdDark,
    /// Parked, with the APU as the only AC source.
    ApuRunning,
    /// Parked, with both engines at idle and the APU off.
    EnginesRunning,
    /// Climbing, clean.
    Climb,
    /// Level at FL350.
    Cruise,
    /// Descending towards the runway.
    Approach,
}

named!(
    StartState,
    "start state",
    ColdDark = "cold-dark",
    ApuRunning = "apu-running",
    EnginesRunning = "engines-running",
    Climb = "climb",
    Cruise = "cruise",
    Approach = "approach"
);

impl StartState {
    pub(crate) fn is_airborne(self) -> bool {
        matches!(self, Self::Climb | Self::Cruise | Self::Approach)
    }
}
