//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Side, Tick};

#[derive(Debug, Clone)]
pub struct Fire;

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Fire {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn is_apu_fire_detected(&self) -> bool {
        false
    }

    pub fn is_engine_fire_detected(&self, _side: Side) -> bool {
        false
    }
}
