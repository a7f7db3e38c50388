//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Tick};

#[derive(Debug, Clone)]
pub struct Adirs;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Adiru {
    One,
    Two,
    Three,
}

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Adirs {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn is_air_data_valid(&self, _unit: Adiru) -> bool {
        true
    }

    pub fn is_inertial_valid(&self, _unit: Adiru) -> bool {
        true
    }

    /// All three units have finished aligning.
    pub fn is_aligned(&self) -> bool {
        true
    }

    /// Two ADRs are left and they differ.
    pub fn does_air_data_disagree(&self) -> bool {
        false
    }

    pub fn has_radio_altimeter(&self) -> bool {
        true
    }
}
