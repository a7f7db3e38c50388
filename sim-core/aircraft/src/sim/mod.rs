//! The handle on one aircraft: its clock, its failures and its warning system.

#[cfg(test)]
mod cases;
mod environment;
mod error;
mod harness;
#[cfg(test)]
mod properties;
mod start;
mod start_state;
#[cfg(test)]
pub(crate) mod test_bed;
mod typed;
mod variables;
mod world;

pub use error::SimError;
use sha2::{Digest, Sha256};
pub use start_state::StartState;
pub use variables::{
    HarnessVariable, Variable, VariableMeaning, true_value_names, variable_meanings,
};

use crate::catalog::{Alert, Control, Failure, FailureSet};
use crate::displays::Display;
use crate::ecam::Ecam;
use crate::systems::Aircraft;
pub use crate::systems::flight::Accident;
use crate::systems::parts::Micros;

/// The longest tick, and the usual one. The physics is stable up to here.
pub const TICK: Micros = Micros(1_000_000 / TICKS_PER_SECOND);
pub const TICKS_PER_SECOND: u64 = 5;
/// One call may advance by a day, which is enough for any flight and bounds what the call can cost.
const MAX_ADVANCE_S: f64 = 86_400.0;

/// Variables that were added after the present environment was released. The state hash and replay leave them out,
/// so that earlier runs still verify. Empty this when the environment gets a new version.
pub const ADDED_GAUGES: &[&str] = &[];

/// One A320. Given the same seed and calls, it does the same on every platform, bit for bit.
#[derive(Debug)]
pub struct Sim {
    time: Micros,
    aircraft: Aircraft,
    failures: FailureSet,
    ecam: Ecam,
    /// The length of the last tick, unless a failure has come or gone since.
    last_tick: Option<Micros>,
}

// A derived `clone` is compiled into each crate that calls it, and every copy adds 9 kB to the page.
impl Clone for Sim {
    fn clone(&self) -> Self {
        Self { aircraft: self.aircraft.clone(), ecam: self.ecam.clone(), ..*self }
    }
}

impl Sim {
    /// Flies a cold aircraft to `start`. The seed decides how its parts differ from another's.
    pub fn new(start: StartState, seed: u64) -> Result<Self, SimError> {
        let (sim, outcome) = Self::started(seed, &[], start, None);
        outcome.map(|()| sim)
    }

    /// Moves a control. Nothing reacts until time passes.
    pub fn set_control(&mut self, name: &str, value: f64) -> Result<(), SimError> {
        self.set(Control::named(name)?, value)
    }

    /// Lets time pass, in ticks of 0.2 s: at most a day in one call.
    pub fn advance(&mut self, seconds: f64) -> Result<(), SimError> {
        if !(0.0..=MAX_ADVANCE_S).contains(&seconds) {
            return Err(SimError::OutOfRange(format!(
                "cannot advance {seconds} s; give 0 to {MAX_ADVANCE_S}"
            )));
        }
        let end = self.time + Micros::from_seconds(seconds);
        while self.time < end {
            self.tick(TICK.min(end - self.time));
        }
        Ok(())
    }

    /// Reads what an instrument or a light shows. Booleans are 1 and 0.
    pub fn read(&self, variable: &str) -> Result<f64, SimError> {
        Ok(self.value(Variable::named(variable)?))
    }

    /// What the crew reads on one display or panel: labels, each with its words. Looking changes nothing.
    ///
    /// Figures have their units, XX stands for no data, and a dark display has one entry that says so.
    pub fn look(&self, display: Display) -> Vec<(String, String)> {
        self.cockpit().look(display)
    }

    /// The titles of the ECAM's warnings, cautions and advisories, most urgent first.
    pub fn alerts(&self) -> Vec<&'static str> {
        self.ecam.raised_titles()
    }

    /// The crash or overrun that has ended the flight, if there has been one. Nothing undoes it.
    pub fn accident(&self) -> Option<Accident> {
        self.aircraft.flight.accident()
    }

    /// Breaks a part.
    pub fn inject_failure(&mut self, id: &str) -> Result<(), SimError> {
        self.set_failed(Failure::named(id)?, true);
        Ok(())
    }

    /// Mends a part. What the failure has cost (fluid, fuel, damage) is not given back.
    pub fn clear_failure(&mut self, id: &str) -> Result<(), SimError> {
        self.set_failed(Failure::named(id)?, false);
        Ok(())
    }

    /// Simulated seconds since the aircraft was cold and dark.
    pub fn time_s(&self) -> f64 {
        self.time.seconds()
    }

    /// A digest of the clock, the alerts and every variable's exact bits.
    pub fn state_hash(&self) -> String {
        let mut digest = Sha256::new().chain_update(self.time.0.to_le_bytes());
        let is_hashed = |variable: &HarnessVariable| !ADDED_GAUGES.contains(&variable.name());
        for variable in HarnessVariable::all().filter(is_hashed) {
            digest.update(self.truth(variable).to_le_bytes());
        }
        for alert in Alert::all().filter(|alert| self.ecam.is_raised(*alert)) {
            digest.update(alert.title());
        }
        hex::encode(&digest.finalize()[..16])
    }
}
