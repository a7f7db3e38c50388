//! An A320 with something broken, the tools to handle it, and the rules that score the handling.
//!
//! - [`Sim`] is one aircraft, and [`Toolbox`] gives it an agent's tools.
//! - [`Episode`] flies a [`Scenario`], of your own or [`shipped`], and records it.
//! - [`score()`] turns a [`Trajectory`] into a [`ScoreCard`].
//!
//! There is no I/O, no clock and no thread, and the same seed and calls give the same bits on every platform.
//! What this reference shows is promised: later releases only add to it.

mod agents;
mod aircraft;
mod catalog;
mod ecam;
mod episode;
mod scenario;
mod score;
mod sim;
mod tools;
mod trajectory;

pub use episode::{
    ENVIRONMENT_VERSION, Episode, EpisodeError, EpisodeOptions, SUITE_VERSION, shipped, suite,
};
pub use scenario::{Mistake, Scenario, ScenarioError};
pub use score::{ScoreCard, score};
pub use sim::{Sim, SimError, StartState};
pub use tools::{EcamMode, Profile, ToolError, ToolSpec, Toolbox};
pub use trajectory::{FileError, Trajectory};

/// The parts of a [`ScoreCard`].
pub mod card {
    pub use crate::scenario::{Difficulty, Severity, Source, System};
    pub use crate::score::{
        CommandAt, Conditions, DiagnosisResult, NearMiss, Slip, Spent, Status, StepResult,
        StepStatus, Vector, Violation, ViolationKind,
    };
    pub use crate::trajectory::{Frontend, Usage};
}

/// What this project's own frontends share. It is no part of the public API, and changes freely.
#[doc(hidden)]
pub mod internal {
    pub mod agents {
        pub use crate::agents::*;
    }
    pub mod episode {
        pub use crate::episode::*;
    }
    pub mod tools {
        pub use crate::tools::*;
    }
    pub mod catalog {
        pub use crate::catalog::*;
    }
    pub mod ecam {
        pub use crate::ecam::*;
    }
    pub mod sim {
        pub use crate::sim::*;
    }
    pub mod scenario {
        pub use crate::scenario::*;
    }
    pub mod score {
        pub use crate::score::*;
    }
    pub mod trajectory {
        pub use crate::trajectory::*;
    }
}
