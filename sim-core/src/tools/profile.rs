//! The two choices that shape what an agent is given.

use crate::sim::named;

/// Which tools exist. It never changes what one of them does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Profile {
    /// For exploring: with `inject_failure` and `clear_failure`, and no `report_done`.
    Interactive,
    /// For scored runs: with `report_done`.
    Benchmark,
    /// As `Benchmark`, with `read_handbook`.
    OpenBook,
}

/// How much `read_ecam` tells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EcamMode {
    /// Titles alone: the agent must know the procedure.
    #[default]
    Titles,
    /// Action lines and STATUS too, as a crew sees them.
    Actions,
}

named!(
    Profile,
    "profile",
    Interactive = "interactive",
    Benchmark = "benchmark",
    OpenBook = "open-book"
);
named!(EcamMode, "ECAM mode", Titles = "titles", Actions = "actions");
