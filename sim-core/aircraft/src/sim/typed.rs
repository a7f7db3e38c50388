//! What a crew can see and do, by catalog entry instead of by name. It is no part of the public API.

use super::{Sim, SimError, Variable};
use crate::catalog::{Control, Failure};
use crate::displays::Cockpit;
use crate::ecam::{AlertView, EcamDisplay, EcamKey, Status};

#[doc(hidden)]
impl Sim {
    pub fn set(&mut self, control: Control, value: f64) -> Result<(), SimError> {
        if !control.accepts(value) {
            return Err(SimError::no_such_position(control, value));
        }
        self.aircraft.controls.set_value(control, value);
        self.aircraft.stop_levers_at_idle();
        Ok(())
    }

    pub fn position(&self, control: Control) -> f64 {
        self.aircraft.controls.value(control)
    }

    pub fn value(&self, variable: Variable) -> f64 {
        variable.read(&self.aircraft)
    }

    pub fn set_failed(&mut self, failure: Failure, has_failed: bool) {
        self.failures.set(failure, has_failed);
        self.last_tick = None;
    }

    pub fn active_failures(&self) -> Vec<Failure> {
        self.failures.members().collect()
    }

    /// Every raised alert with the lines still to do, as an agent reads them.
    pub fn raised_alerts(&self) -> Vec<AlertView> {
        self.ecam.raised_alerts()
    }

    pub fn status(&self) -> Status {
        self.ecam.status(&self.aircraft)
    }

    /// Every display and panel, as typed readings.
    pub fn cockpit(&self) -> Cockpit<'_> {
        Cockpit { aircraft: &self.aircraft, ecam: &self.ecam, time_s: self.time_s() }
    }

    /// The screens as the crew sees them.
    pub fn display(&self) -> EcamDisplay {
        self.ecam.display(&self.aircraft)
    }

    pub fn press(&mut self, key: EcamKey) {
        self.ecam.press(key, &self.aircraft);
    }
}
