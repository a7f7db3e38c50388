//! The two choices that shape what an agent is given.

use std::fmt;
use std::str::FromStr;

use crate::catalog::UnknownName;
use crate::sim::SimError;

/// Which tools exist. It never changes what one of them does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Profile {
    /// For exploring: with `inject_failure` and `clear_failure`, and no `report_done`.
    #[default]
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

macro_rules! named {
    ($kind:ident, $noun:literal, $($variant:ident = $name:literal),+) => {
        impl $kind {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name on the command line and in trajectories.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl FromStr for $kind {
            type Err = SimError;

            fn from_str(name: &str) -> Result<Self, SimError> {
                match name {
                    $($name => Ok(Self::$variant),)+
                    _ => Err(UnknownName::new($noun, name, [$($name),+]).into()),
                }
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(self.name())
            }
        }
    };
}

named!(
    Profile,
    "profile",
    Interactive = "interactive",
    Benchmark = "benchmark",
    OpenBook = "open-book"
);
named!(EcamMode, "ECAM mode", Titles = "titles", Actions = "actions");
