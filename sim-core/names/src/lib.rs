//! How users name things: enums that are spelt as words, and the error for a name that does not exist.
//!
//! The aircraft and the scoring both need these, and neither may depend on the other.

mod named_enum;
mod unknown;

pub use unknown::UnknownName;
