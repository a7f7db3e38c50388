//! An A320 with something broken, the tools to handle it, and the rules that score the handling.

mod scenario;
mod score;
mod trajectory;

/// What this project's own frontends share. It is no part of the public API, and changes freely.
#[doc(hidden)]
pub mod internal {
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
