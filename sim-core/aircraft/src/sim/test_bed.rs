//! A whole aircraft for tests that read as set up, fail, run, ask.

use std::sync::OnceLock;

use super::{HarnessVariable, Sim, StartState, TICK};
use crate::catalog::{Alert, Control, Failure, Position};
use crate::ecam::Ecam;
use crate::systems::Aircraft;
use crate::systems::parts::Micros;

#[derive(Clone)]
pub(crate) struct TestBed {
    pub sim: Sim,
}

impl TestBed {
    /// Seed 0. Each start state is flown once and then copied.
    pub(crate) fn at(start: StartState) -> Self {
        static REACHED: [OnceLock<Sim>; StartState::ALL.len()] =
            [const { OnceLock::new() }; StartState::ALL.len()];
        Self { sim: REACHED[start as usize].get_or_init(|| Sim::new(start, 0).unwrap()).clone() }
    }

    #[track_caller]
    pub(crate) fn set(&mut self, control: Control, position: Position) -> &mut Self {
        self.set_value(control, control.value_of(position))
    }

    /// For a control that moves without steps.
    pub(crate) fn set_value(&mut self, control: Control, value: f64) -> &mut Self {
        self.sim.set(control, value).unwrap();
        self
    }

    pub(crate) fn fail(&mut self, failure: Failure) -> &mut Self {
        self.sim.set_failed(failure, true);
        self
    }

    pub(crate) fn run(&mut self, seconds: f64) -> &mut Self {
        self.sim.advance(seconds).unwrap();
        self
    }

    /// Runs until `is_reached`, and returns the seconds that took. Panics past `limit_s`.
    #[track_caller]
    pub(crate) fn run_until(&mut self, limit_s: f64, is_reached: impl Fn(&Self) -> bool) -> f64 {
        let began_s = self.sim.time_s();
        while !is_reached(self) {
            assert!(
                self.sim.time_s() - began_s < limit_s,
                "not reached in {limit_s} s; ECAM: {:?}",
                self.alerts()
            );
            self.run(0.2);
        }
        self.sim.time_s() - began_s
    }

    /// Any variable, true values included.
    #[track_caller]
    pub(crate) fn read(&self, name: &str) -> f64 {
        self.sim.truth(HarnessVariable::named(name).unwrap())
    }

    #[track_caller]
    pub(crate) fn is(&self, name: &str) -> bool {
        self.read(name) != 0.0
    }

    pub(crate) fn aircraft(&self) -> &Aircraft {
        &self.sim.aircraft
    }

    pub(crate) fn ecam(&self) -> &Ecam {
        &self.sim.ecam
    }

    pub(crate) fn shows(&self, alert: Alert) -> bool {
        self.sim.ecam.is_raised(alert)
    }

    pub(crate) fn alerts(&self) -> Vec<Alert> {
        self.sim.raised_alerts().iter().map(|view| view.alert).collect()
    }

    /// The lines still to do under an alert.
    pub(crate) fn lines(&self, alert: Alert) -> Vec<String> {
        let view = self.sim.raised_alerts().into_iter().find(|view| view.alert == alert);
        view.into_iter().flat_map(|view| view.lines).map(|line| line.text).collect()
    }
}

impl Sim {
    /// Lets time pass, and panics unless a copy that updates every part on every tick comes to the very same state.
    #[track_caller]
    pub(super) fn advance_and_check_resting(&mut self, seconds: f64) {
        let mut restless = self.clone();
        self.advance(seconds).unwrap();
        while restless.time < self.time {
            restless.last_tick = None;
            restless.tick(Micros::min(TICK, self.time - restless.time));
        }
        let [rested, restless] =
            [&*self, &restless].map(|sim| format!("{:?}", (&sim.aircraft, &sim.ecam)));
        let difference = rested.split(", ").zip(restless.split(", ")).find(|(a, b)| a != b);
        assert_eq!(difference, None, "a part rested when it should not have");
    }
}
