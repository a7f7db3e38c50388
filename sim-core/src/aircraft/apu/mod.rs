//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Tick};

#[derive(Debug, Clone)]
pub struct Apu;

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Apu {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn n_percent(&self) -> f64 {
        0.0
    }

    pub fn is_available(&self) -> bool {
        false
    }

    pub fn fuel_flow_kg_h(&self) -> f64 {
        0.0
    }

    /// Gauge pressure offered to the APU bleed valve.
    pub fn bleed_pressure_psi(&self) -> f64 {
        0.0
    }
}
