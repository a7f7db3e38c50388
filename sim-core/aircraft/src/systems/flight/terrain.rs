//! The terrain, which is known only by the safe altitude that clears it.

use crate::catalog::Control;
use crate::systems::parts::{Tick, Timer};

/// The highest ground is this far below the safe altitude.
const CLEARANCE_FT: f64 = 1000.0;
/// An aircraft that is lower than the highest ground meets it after this long.
const IMPACT_AFTER_S: f64 = 30.0;
/// This and the next are depths below the safe altitude. Our own choice.
const CAUTION_FT: f64 = 200.0;
const WARNING_FT: f64 = 700.0;
/// The warning looks this far along a descent.
const LOOK_AHEAD_MINUTES: f64 = 0.25;

/// What a working ground proximity warning system says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TerrainAlert {
    TerrainAhead,
    PullUp,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Terrain {
    /// Whether the aircraft is away from any airport. The ground under an approach, a go-around or a departure is
    /// clear, until the aircraft is back at the safe altitude.
    is_en_route: bool,
    below_the_peaks: Timer,
    pub threat: Option<TerrainAlert>,
}

impl Terrain {
    /// Returns whether the aircraft has hit the ground.
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        altitude_ft: f64,
        vertical_fpm: f64,
        is_landing: bool,
    ) -> bool {
        let depth_ft = tick.value(Control::MINIMUM_SAFE_ALTITUDE) - altitude_ft;
        self.is_en_route = !is_landing && (self.is_en_route || depth_ft <= 0.0);
        let coming_depth_ft = depth_ft - vertical_fpm.min(0.0) * LOOK_AHEAD_MINUTES;
        self.threat = if self.is_en_route && coming_depth_ft > WARNING_FT {
            Some(TerrainAlert::PullUp)
        } else {
            (self.is_en_route && depth_ft > CAUTION_FT).then_some(TerrainAlert::TerrainAhead)
        };
        let is_below = self.is_en_route && depth_ft > CLEARANCE_FT;
        self.below_the_peaks.update(tick, is_below).has_reached(IMPACT_AFTER_S)
    }
}
