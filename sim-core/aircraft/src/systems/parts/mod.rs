//! What all systems are built from: time, units, sides, randomness, curves, timers and valves.

mod curve;
mod random;
#[cfg(test)]
mod rig;
mod side;
#[cfg(test)]
mod tests;
mod tick;
mod time;
mod timers;
mod units;
mod valve;

pub use curve::Curve;
pub use random::Seed;
#[cfg(test)]
pub use rig::Rig;
pub use side::{Pair, Side};
pub use tick::Tick;
pub use time::Micros;
pub use timers::{Hysteresis, Timer, Trip};
pub use units::{Feet, Knots, Metres, MetresPerSecond};
pub use valve::Valve;
