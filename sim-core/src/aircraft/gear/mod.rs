//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Tick};

#[derive(Debug, Clone)]
pub struct Gear;

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Gear {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn extension_fraction(&self) -> f64 {
        1.0
    }

    pub fn is_down_and_locked(&self) -> bool {
        true
    }

    /// For start states that are placed in the air.
    pub fn place_retracted(&mut self) {}
}
