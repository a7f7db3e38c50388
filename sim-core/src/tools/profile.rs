//! The two choices that shape what an agent is given.

use std::str::FromStr;

use a320_aircraft::sim::SimError;
use a320_names::named_enum;

named_enum! {
    /// Which tools exist.
    #[non_exhaustive]
    pub enum Profile as "profile" {
        /// For exploring: with `inject_failure` and `clear_failure`, and no `report_done`.
        Interactive = "interactive",
        /// For scored runs: with `report_done`.
        Benchmark = "benchmark",
        /// As `Benchmark`, with `read_handbook`.
        OpenBook = "open-book",
        /// For scored runs from a pilot's seat: displays in place of variables, and positions by name.
        Cockpit = "cockpit",
    }
}

named_enum! {
    /// How much `read_ecam` tells.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum EcamMode as "ECAM mode" {
        /// Titles alone: the agent must know the procedure.
        #[default]
        Titles = "titles",
        /// Action lines and STATUS too, as a crew sees them.
        Actions = "actions",
    }
}

impl Profile {
    /// The profiles whose tools read the aircraft by variable.
    pub(super) const WITH_VARIABLES: &[Self] =
        &[Self::Interactive, Self::Benchmark, Self::OpenBook];

    /// Whether calls cost simulated time, unless an episode's options say otherwise.
    pub fn times_calls(self) -> bool {
        self == Self::Cockpit
    }

    /// The name of its tool that lets time pass.
    pub(super) fn waiting_tool(self) -> &'static str {
        if self == Self::Cockpit { "wait" } else { "advance" }
    }
}

impl FromStr for Profile {
    type Err = SimError;

    fn from_str(name: &str) -> Result<Self, SimError> {
        Ok(Self::named(name)?)
    }
}

impl FromStr for EcamMode {
    type Err = SimError;

    fn from_str(name: &str) -> Result<Self, SimError> {
        Ok(Self::named(name)?)
    }
}
