//! Scenario files, trajectory files, the score of one run, and reports over many.
//!
//! It does not depend on the aircraft, so a score can only come from what a file says. Controls, failures and alerts
//! are plain strings here. Build on `sim-core`, which re-exports the stable part of this crate.

#![warn(unreachable_pub)]

pub mod scenario;
pub mod score;
mod text;
pub mod trajectory;

pub use text::{decode_text, one_line};
