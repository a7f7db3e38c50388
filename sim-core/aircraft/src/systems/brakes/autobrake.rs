//! The autobrake, which asks the normal brakes for a set deceleration once the ground spoilers are out.

use super::Inputs;
use crate::catalog::Control;
use crate::catalog::Position::{self, Lo, Max, Med, Off};
use crate::systems::parts::{Tick, Timer};

#[derive(Debug, Clone, Default)]
pub(crate) struct Autobrake {
    is_available: bool,
    /// The selector's position, or `None` while the autobrake is unavailable or overridden.
    armed_mode: Option<Position>,
    /// Whether the pedals have overridden it. That lasts until it is selected again or the aircraft flies.
    is_overridden: bool,
    spoilers_out_for: Timer,
    demand_m_s2: f64,
}

/// More pedal than this overrides the autobrake. Our estimate.
const OVERRIDING_PEDAL_PERCENT: f64 = 50.0;

impl Autobrake {
    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, is_available: bool) {
        let is_firm = tick.value(Control::BRAKE_PEDALS) > OVERRIDING_PEDAL_PERCENT;
        let is_rearmed = inputs.is_airborne || tick.controls.was_touched(Control::AUTOBRAKE);
        self.is_overridden = !is_rearmed && (self.is_overridden || (is_firm && self.is_braking()));
        self.is_available = is_available;
        self.armed_mode =
            tick.position(Control::AUTOBRAKE).filter(|_| is_available && !self.is_overridden);

        let (deceleration_m_s2, delay_s) = deceleration_and_delay(self.armed_mode());
        let is_due =
            self.spoilers_out_for.update(tick, inputs.are_ground_spoilers_out).has_reached(delay_s);
        self.demand_m_s2 = if is_due { deceleration_m_s2 } else { 0.0 };
    }

    pub(super) fn demand_m_s2(&self) -> f64 {
        self.demand_m_s2
    }

    pub(crate) fn is_available(&self) -> bool {
        self.is_available
    }

    pub(crate) fn armed_mode(&self) -> Position {
        self.armed_mode.unwrap_or(Off)
    }

    pub(crate) fn is_braking(&self) -> bool {
        self.demand_m_s2 > 0.0
    }
}

/// What a mode asks for in m/s², and after how many seconds. From FlyByWire's documentation.
fn deceleration_and_delay(mode: Position) -> (f64, f64) {
    match mode {
        Lo => (1.7, 4.0),
        Med => (3.0, 2.0),
        Max => (6.0, 0.0),
        _ => (0.0, 0.0),
    }
}
