//! What all systems are built from: time, sides, randomness, curves, timers and valves.

mod curve;
mod random;
mod side;
mod tick;
mod time;
mod timers;
mod valve;

pub use curve::Curve;
pub use random::Seed;
pub use side::{Pair, Side};
pub use tick::Tick;
pub use time::Micros;
pub use timers::{Hysteresis, Timer, Trip};
pub use valve::Valve;
