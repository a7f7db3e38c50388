//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Tick};

#[derive(Debug, Clone)]
pub struct FlightControls;

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl FlightControls {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn slats_deg(&self) -> f64 {
        0.0
    }

    pub fn flaps_deg(&self) -> f64 {
        0.0
    }

    /// The drag of the raised spoilers: 1 is full speed brake with every panel working.
    pub fn spoiler_fraction(&self) -> f64 {
        0.0
    }

    pub fn is_autopilot_available(&self) -> bool {
        true
    }
}
