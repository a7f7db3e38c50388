//! Trajectory files: typed records, one a line, and a reader for files as people really have them.

mod meta;
mod record;

pub use meta::*;
pub use record::*;
