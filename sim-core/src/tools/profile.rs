//! The two choices that shape what an agent is given.

use std::str::FromStr;

use a320_aircraft::sim::SimError;
use a320_names::named_enum;

named_enum! {
    /// Which tools exist. It never changes what one of them does.
    #[non_exhaustive]
    pub enum Profile as "profile" {
        /// For exploring: with `inject_failure` and `clear_failure`, and no `report_done`.
        Interactive = "interactive",
        /// For scored runs: with `report_done`.
        Benchmark = "benchmark",
        /// As `Benchmark`, with `read_handbook`.
        OpenBook = "open-book",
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
