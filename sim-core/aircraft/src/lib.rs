//! The machine: what can be moved and broken, the systems, the ECAM, and [`sim::Sim`], which holds them together.
//!
//! It knows nothing of files, scenarios or agents. Build on `sim-core`, which presents the part of this crate that is promised.

#![warn(unreachable_pub)]

pub mod catalog;
pub mod displays;
pub mod ecam;
pub mod performance;
pub mod sim;
mod systems;
pub mod world;

pub use systems::fuel::KG_PER_US_GALLON;
pub use systems::parts::{Micros, Seed};
