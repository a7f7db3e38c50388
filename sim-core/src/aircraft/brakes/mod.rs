//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Tick};

#[derive(Debug, Clone)]
pub struct Brakes;

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Brakes {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    /// What the wheel brakes can give on the ground, as now applied.
    pub fn deceleration_m_s2(&self) -> f64 {
        5.0
    }
}
