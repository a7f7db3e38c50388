//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Tick};

#[derive(Debug, Clone)]
pub struct Flight;

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Flight {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn is_airborne(&self) -> bool {
        false
    }

    pub fn altitude_ft(&self) -> f64 {
        0.0
    }

    pub fn radio_height_ft(&self) -> f64 {
        0.0
    }

    pub fn field_elevation_ft(&self) -> f64 {
        0.0
    }

    pub fn airspeed_kt(&self) -> f64 {
        0.0
    }

    pub fn ground_speed_kt(&self) -> f64 {
        0.0
    }

    pub fn mach(&self) -> f64 {
        0.0
    }

    pub fn vertical_speed_fpm(&self) -> f64 {
        0.0
    }

    pub fn ambient_pressure_psi(&self) -> f64 {
        14.696
    }

    pub fn ambient_temperature_c(&self) -> f64 {
        15.0
    }

    pub fn density_ratio(&self) -> f64 {
        1.0
    }

    /// In flight: where between idle (0) and its lever's limit (1) each engine is asked to run.
    pub fn thrust_demand(&self) -> f64 {
        0.0
    }
}
