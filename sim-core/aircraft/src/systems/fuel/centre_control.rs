//! The automatic logic that starts and stops the centre tank's pumps.

use super::Inputs;
use super::tanks::{INNER_CAPACITY_KG, Tank, Tanks};
use crate::catalog::Position::Auto;
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Hysteresis, Pair, Side, Tick, Timer};

const RUN_AFTER_ENGINE_START_S: f64 = 120.0;
const RUN_AFTER_LOW_LEVEL_S: f64 = 300.0;
/// A pump waits while its inner tank is full, until 500 kg of that have been used.
const INNER_FULL_KG: (f64, f64) = (INNER_CAPACITY_KG - 500.0, INNER_CAPACITY_KG - 10.0);

#[derive(Debug, Clone, Default)]
pub(super) struct CentreControl {
    engine_running: Pair<Timer>,
    inner_full: Pair<Hysteresis>,
    at_low_level: Timer,
    /// Whether each pump may run, if its pushbutton is on.
    pub allows: Pair<bool>,
    /// The logic is running the tank dry on purpose, so low pressure is no fault.
    pub is_scavenging: bool,
}

impl CentreControl {
    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, tanks: &Tanks) {
        let is_automatic = tick.is_at(Control::FUEL_MODE_SEL, Auto);
        let is_low = tanks.is_centre_low();
        let is_spent = self.at_low_level.update(tick, is_low).has_reached(RUN_AFTER_LOW_LEVEL_S);
        let is_working = !tick.has_failed(Failure::FUEL_AUTO_FEED);
        self.is_scavenging = is_automatic && is_low;
        for side in Side::BOTH {
            let is_running = inputs.is_engine_running[side];
            let running = self.engine_running[side].update(tick, is_running);
            let is_proving = is_running && !running.has_reached(RUN_AFTER_ENGINE_START_S);
            let inner_kg = tanks.kg(Tank::Inner(side));
            let is_full = self.inner_full[side].update(inner_kg, INNER_FULL_KG.0, INNER_FULL_KG.1);
            let is_due = is_proving || !(inputs.are_slats_out || is_full);
            self.allows[side] = !is_automatic || (is_working && is_due && !is_spent);
        }
    }
}
