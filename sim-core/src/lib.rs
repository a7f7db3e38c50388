//! An A320 with something broken, the tools to handle it, and the rules that score the handling.

mod aircraft;
mod catalog;
mod ecam;
mod scenario;
mod score;
mod sim;
mod trajectory;

pub use sim::{Sim, SimError, StartState};

/// What this project's own frontends share. It is no part of the public API, and changes freely.
#[doc(hidden)]
pub mod internal {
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
