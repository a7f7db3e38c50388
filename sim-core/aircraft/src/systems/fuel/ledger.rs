//! The fuel's bookkeeping: the crew's figures for this flight, and the true totals that always balance.

use super::Inputs;
use crate::systems::parts::{Pair, Side};

#[derive(Debug, Clone)]
pub(crate) struct Ledger {
    /// On board when the first engine of this flight started.
    pub departure_kg: f64,
    pub used_by_engine_kg: Pair<f64>,
    pub used_by_apu_kg: f64,
    was_engine_running: bool,
    pub loaded_kg: f64,
    pub burnt_kg: f64,
    pub leaked_kg: f64,
}

impl Ledger {
    pub(super) fn opening_with(in_tanks_kg: f64, in_lines_kg: f64) -> Self {
        Self {
            departure_kg: in_tanks_kg,
            used_by_engine_kg: Pair::default(),
            used_by_apu_kg: 0.0,
            was_engine_running: false,
            loaded_kg: in_tanks_kg + in_lines_kg,
            burnt_kg: 0.0,
            leaked_kg: 0.0,
        }
    }

    pub(crate) fn used_kg(&self) -> f64 {
        self.used_by_engine_kg[Side::Left]
            + self.used_by_engine_kg[Side::Right]
            + self.used_by_apu_kg
    }

    /// Fuel put in or taken out from outside moves the departure figure too, or it would read as a leak.
    pub(super) fn load(&mut self, kg: f64) {
        self.loaded_kg += kg;
        self.departure_kg += kg;
    }

    pub(super) fn burn_in_engine(&mut self, side: Side, kg: f64) {
        self.used_by_engine_kg[side] += kg;
        self.burnt_kg += kg;
    }

    pub(super) fn burn_in_apu(&mut self, kg: f64) {
        self.used_by_apu_kg += kg;
        self.burnt_kg += kg;
    }

    /// The first engine start on the ground opens a new flight.
    pub(super) fn update(&mut self, inputs: &Inputs, on_board_kg: f64) {
        let is_engine_running = inputs.is_engine_running.either();
        if is_engine_running && !self.was_engine_running && !inputs.is_airborne {
            self.departure_kg = on_board_kg;
            self.used_by_engine_kg = Pair::default();
            self.used_by_apu_kg = 0.0;
        }
        self.was_engine_running = is_engine_running;
    }
}
