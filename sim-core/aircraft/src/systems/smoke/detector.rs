//! An optical smoke detector, and the haze in front of it.

use crate::systems::parts::{Hysteresis, Lag, Tick};

/// It cannot tell smoke from dust, mist or extinguishing agent.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Detector {
    /// 0 is clear air and 1 is thick smoke.
    haze: f64,
    threshold: Hysteresis,
    is_alarmed: bool,
}

/// Our estimate.
static THICKENING: Lag = Lag::of_seconds(5.0);
/// Our estimate.
const ALARM_HAZE: f64 = 0.4;
/// Our estimate.
const CLEAR_HAZE: f64 = 0.3;

impl Detector {
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        has_source: bool,
        clearing: &Lag,
        is_powered: bool,
    ) {
        let lag = if has_source { &THICKENING } else { clearing };
        self.haze = tick.lag(self.haze, f64::from(has_source), lag);
        self.is_alarmed = self.threshold.update(self.haze, CLEAR_HAZE, ALARM_HAZE) && is_powered;
    }

    pub(super) fn is_alarmed(self) -> bool {
        self.is_alarmed
    }
}
