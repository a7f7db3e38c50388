//! A valve that takes time to travel.

use super::Tick;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Valve {
    /// 0 is shut and 1 is open.
    position: f64,
    travel_s: f64,
}

impl Valve {
    pub(crate) const fn shut(travel_s: f64) -> Self {
        Self { position: 0.0, travel_s }
    }

    pub(crate) const fn open(travel_s: f64) -> Self {
        Self { position: 1.0, travel_s }
    }

    /// Moves it for one tick. A valve that is not driven (no power, or jammed) stays where it is.
    pub(crate) fn drive(&mut self, tick: &Tick, towards_open: bool) {
        let target = f64::from(towards_open);
        if self.position != target {
            self.position = tick.ramp(self.position, target, 1.0 / self.travel_s);
        }
    }

    pub(crate) fn position(self) -> f64 {
        self.position
    }

    pub(crate) fn is_open(self) -> bool {
        self.position >= 1.0
    }

    pub(crate) fn is_shut(self) -> bool {
        self.position <= 0.0
    }
}
