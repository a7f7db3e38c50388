//! An A320 with something broken, the tools to handle it, and the rules that score the handling.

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
