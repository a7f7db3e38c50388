//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Side, Tick};

#[derive(Debug, Clone)]
pub struct Engines;

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Engines {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn n1_percent(&self, _side: Side) -> f64 {
        0.0
    }

    pub fn n2_percent(&self, _side: Side) -> f64 {
        0.0
    }

    pub fn is_running(&self, _side: Side) -> bool {
        false
    }

    pub fn is_starting(&self, _side: Side) -> bool {
        false
    }

    pub fn is_start_valve_open(&self, _side: Side) -> bool {
        false
    }

    pub fn is_oil_pressure_low(&self, _side: Side) -> bool {
        true
    }

    /// Gauge pressure offered to the bleed valve, from the better of the IP and HP ports.
    pub fn bleed_port_pressure_psi(&self, _side: Side) -> f64 {
        0.0
    }

    /// Both engines together, now. Negative in reverse.
    pub fn thrust_n(&self) -> f64 {
        0.0
    }

    /// What `thrust_n` settles to at a demand of 0.
    pub fn idle_thrust_n(&self) -> f64 {
        0.0
    }

    /// What `thrust_n` settles to at a demand of 1, with the levers where they are.
    pub fn limit_thrust_n(&self) -> f64 {
        0.0
    }
}
