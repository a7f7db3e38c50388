//! What an episode needs of a [`Sim`], and no agent may have. It is no part of the public API.

use super::{HarnessVariable, Sim, SimError, StartState, start};
use crate::catalog::{Alert, Control};
use crate::ecam::{Colour, Level};
use crate::systems::parts::Micros;

#[doc(hidden)]
impl Sim {
    /// Sets each of `settings` in a cold aircraft, and flies it to `start`. An airborne state is placed at `altitude_ft`,
    /// if given. After an error, the aircraft is returned as it stood when the start failed.
    pub fn started(
        seed: u64,
        settings: &[(Control, f64)],
        start: StartState,
        altitude_ft: Option<f64>,
    ) -> (Self, Result<(), SimError>) {
        start::recall_or_fly(seed, settings, start, altitude_ft)
    }

    /// Runs one tick, which must be no longer than [`TICK`](super::TICK).
    pub fn tick(&mut self, dt: Micros) {
        let is_like_the_last = self.last_tick.replace(dt) == Some(dt);
        self.aircraft.update(dt, &self.failures, is_like_the_last);
        self.ecam.update(&self.aircraft, dt);
        self.aircraft.controls.release();
        self.time += dt;
    }

    pub fn time(&self) -> Micros {
        self.time
    }

    /// Reads any variable, including those that no instrument shows.
    pub fn truth(&self, variable: HarnessVariable) -> f64 {
        variable.read(&self.aircraft)
    }

    /// Whether the alert is up, even if the crew has cleared it from the display.
    pub fn is_raised(&self, alert: Alert) -> bool {
        self.ecam.is_raised(alert)
    }

    /// The colour of LAND ASAP, if it applies. It is cheap enough to ask at every tick.
    pub fn land_asap(&self) -> Option<Colour> {
        self.ecam.land_asap(&self.aircraft)
    }

    /// Whether the ECAM has power and the alert's cause is gone.
    pub fn is_clear_of(&self, alert: Alert) -> bool {
        self.ecam.is_clear_of(alert)
    }

    /// The most urgent master light that the last tick brought on.
    pub fn new_master_light(&self) -> Option<Level> {
        self.ecam.new_master_light()
    }
}
