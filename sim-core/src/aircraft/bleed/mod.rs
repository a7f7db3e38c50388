//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Side, Tick};

#[derive(Debug, Clone)]
pub struct Bleed;

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Bleed {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    /// Gauge pressure.
    pub fn duct_pressure_psi(&self, _side: Side) -> f64 {
        0.0
    }

    pub fn is_apu_valve_open(&self) -> bool {
        false
    }

    pub fn is_engine_supplying(&self, _side: Side) -> bool {
        false
    }
}
