//! What all systems are built from: time, units, sides, randomness, curves, lags, timers and valves.

mod curve;
mod lag;
mod random;
#[cfg(test)]
mod rig;
mod settling;
mod side;
#[cfg(test)]
mod tests;
mod tick;
mod time;
mod timers;
mod units;
mod valve;

pub(crate) use curve::Curve;
pub(crate) use lag::Lag;
pub use random::Seed;
#[cfg(test)]
pub(crate) use rig::Rig;
pub(crate) use settling::{Settles, Settling};
pub(crate) use side::{Pair, Side};
pub(crate) use tick::Tick;
pub use time::Micros;
pub(crate) use timers::{Hysteresis, Timer, Trip};
pub(crate) use units::{Feet, Knots, Metres, MetresPerSecond};
pub(crate) use valve::Valve;
