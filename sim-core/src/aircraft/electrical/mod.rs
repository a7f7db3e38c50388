//! The interface that other systems rely on.

use super::Aircraft;
use super::parts::{Seed, Side, Tick};

#[derive(Debug, Clone)]
pub struct Electrical;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bus {
    Ac1,
    Ac2,
    AcEss,
    AcEssShed,
    AcStatInv,
    AcGndFltSvc,
    Dc1,
    Dc2,
    DcEss,
    DcEssShed,
    DcBat,
    DcHot1,
    DcHot2,
    DcGndFltSvc,
}

/// Which buses are live: small enough to copy into any system's inputs.
#[derive(Debug, Clone, Copy, Default)]
pub struct PoweredBuses;

impl PoweredBuses {
    pub fn has(self, _bus: Bus) -> bool {
        true
    }
}

pub struct Inputs;

impl Inputs {
    pub fn sense(_aircraft: &Aircraft) -> Self {
        Self
    }
}

impl Electrical {
    pub fn new(_seed: Seed) -> Self {
        Self
    }

    pub fn update(&mut self, _tick: &Tick, _inputs: &Inputs) {}

    pub fn is_powered(&self, _bus: Bus) -> bool {
        true
    }

    pub fn buses(&self) -> PoweredBuses {
        PoweredBuses
    }

    /// AC 1 or AC 2 is live.
    pub fn has_main_ac(&self) -> bool {
        true
    }

    pub fn is_emergency_configuration(&self) -> bool {
        false
    }

    pub fn commands_rat_extension(&self) -> bool {
        false
    }

    /// It has output, whether or not its line contactor is closed.
    pub fn is_generator_excited(&self, _side: Side) -> bool {
        false
    }
}
