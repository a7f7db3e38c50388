//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Tick};

#[derive(Debug, Clone)]
pub struct Hydraulic;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Circuit {
    Green,
    Blue,
    Yellow,
}

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Hydraulic {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn pressure_psi(&self, _circuit: Circuit) -> f64 {
        3000.0
    }

    pub fn is_pressurized(&self, _circuit: Circuit) -> bool {
        true
    }

    pub fn is_rat_extended(&self) -> bool {
        false
    }

    pub fn electric_pump_load_w(&self, _circuit: Circuit) -> f64 {
        0.0
    }
}
