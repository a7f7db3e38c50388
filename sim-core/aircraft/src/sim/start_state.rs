//! Where a run begins.

use std::str::FromStr;

use a320_names::named_enum;

use super::SimError;

named_enum! {
    /// The state in which the aircraft is handed over, with a clear ECAM.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum StartState as "start state" {
        /// Parked, with the batteries off.
        #[default]
        ColdDark = "cold-dark",
        /// Parked, with the APU as the only AC source.
        ApuRunning = "apu-running",
        /// Parked, with both engines at idle and the APU off.
        EnginesRunning = "engines-running",
        /// Climbing, clean.
        Climb = "climb",
        /// Level at FL350.
        Cruise = "cruise",
        /// Descending towards the runway.
        Approach = "approach",
    }
}

impl StartState {
    /// Whether the aircraft is handed over in flight.
    pub fn is_airborne(self) -> bool {
        matches!(self, Self::Climb | Self::Cruise | Self::Approach)
    }
}

impl FromStr for StartState {
    type Err = SimError;

    fn from_str(name: &str) -> Result<Self, SimError> {
        Ok(Self::named(name)?)
    }
}
