//! Where a run begins.

use std::fmt;
use std::str::FromStr;

use super::SimError;
use crate::catalog::UnknownName;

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

impl StartState {
    /// Every start state.
    pub const ALL: &[Self] = &[
        Self::ColdDark,
        Self::ApuRunning,
        Self::EnginesRunning,
        Self::Climb,
        Self::Cruise,
        Self::Approach,
    ];

    /// The name in scenarios and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::ColdDark => "cold-dark",
            Self::ApuRunning => "apu-running",
            Self::EnginesRunning => "engines-running",
            Self::Climb => "climb",
            Self::Cruise => "cruise",
            Self::Approach => "approach",
        }
    }

    pub(crate) fn is_airborne(self) -> bool {
        matches!(self, Self::Climb | Self::Cruise | Self::Approach)
    }
}

impl FromStr for StartState {
    type Err = SimError;

    fn from_str(name: &str) -> Result<Self, SimError> {
        let all = Self::ALL.iter().copied();
        let found = all.clone().find(|start| start.name() == name);
        found.ok_or_else(|| UnknownName::new("start state", name, all.map(Self::name)).into())
    }
}

impl fmt::Display for StartState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
