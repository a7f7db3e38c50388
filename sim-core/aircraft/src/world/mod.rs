//! The world that a whole flight takes place in: a flat map with fixes, runways and high ground, and its weather.
//!
//! An aircraft has none until [`Sim::enter`](crate::sim::Sim::enter) gives it one. Without it there is no position, every
//! runway is at sea level in still air, and an altitude of 0 on the FCU lands.

mod chart;
mod geometry;
mod navigator;
#[cfg(test)]
mod tests;
mod weather;

pub use chart::{Airfield, Approach, Chart, Fix, FixId, HighGround, JOINING_NM};
pub use geometry::{Point, turn_deg};
pub(crate) use navigator::Motion;
pub use navigator::{Lateral, Navigator, Setting};
pub use weather::{Storm, Weather, Wind};
