//! One case: set up, fail, run, ask.

use std::ops::RangeInclusive;

use crate::catalog::{Alert, Control, Failure, Position};
use crate::sim::StartState;
use crate::sim::test_bed::TestBed;

#[derive(Debug, Clone)]
pub(super) struct Case {
    start: StartState,
    steps: Vec<Step>,
}

#[derive(Debug, Clone)]
enum Step {
    Set(Control, f64),
    Fail(Failure),
    Run(f64),
    Effect(String, RangeInclusive<f64>),
    Raises(Alert),
    Silent(&'static str),
}

impl Case {
    pub(super) fn at(start: StartState) -> Self {
        Self { start, steps: Vec::new() }
    }

    #[track_caller]
    pub(super) fn set(self, control: Control, position: Position) -> Self {
        self.set_value(control, control.value_of(position))
    }

    /// For a control that moves without steps.
    pub(super) fn set_value(self, control: Control, value: f64) -> Self {
        self.then(Step::Set(control, value))
    }

    pub(super) fn fail(self, failure: Failure) -> Self {
        self.then(Step::Fail(failure))
    }

    pub(super) fn run(self, seconds: f64) -> Self {
        self.then(Step::Run(seconds))
    }

    /// The variable lies in this range. At least one effect must be absent when the case is flown without its last failure.
    pub(super) fn effect(self, variable: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        self.then(Step::Effect(variable.into(), range))
    }

    pub(super) fn effect_is(self, variable: impl Into<String>, value: f64) -> Self {
        self.effect(variable, value..=value)
    }

    pub(super) fn raises(self, alert: Alert) -> Self {
        self.then(Step::Raises(alert))
    }

    /// The ECAM shows nothing, for this reason.
    pub(super) fn silent(self, reason: &'static str) -> Self {
        self.then(Step::Silent(reason))
    }

    /// A case is about the last failure it injects. Earlier ones only set the scene.
    pub(super) fn proves(&self, failure: Failure) -> bool {
        let has = |is_kind: fn(&Step) -> bool| self.steps.iter().any(is_kind);
        self.subject() == Some(failure)
            && has(|step| matches!(step, Step::Effect(..)))
            && has(|step| matches!(step, Step::Raises(_) | Step::Silent(_)))
    }

    pub(super) fn shows(&self, alert: Alert) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Raises(raised) if *raised == alert))
    }

    fn then(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    fn subject(&self) -> Option<Failure> {
        self.steps
            .iter()
            .rev()
            .find_map(|step| if let Step::Fail(failure) = step { Some(*failure) } else { None })
    }

    /// The checks that do not hold, each with what was found.
    fn fly(&self, without: Option<Failure>) -> Vec<(&Step, String)> {
        let mut bed = TestBed::at(self.start);
        let mut misses = Vec::new();
        for step in &self.steps {
            match step {
                Step::Set(control, value) => _ = bed.set_value(*control, *value),
                Step::Fail(failure) if Some(*failure) != without => _ = bed.fail(*failure),
                Step::Run(seconds) if without.is_none() => {
                    bed.sim.advance_and_check_resting(*seconds)
                }
                Step::Run(seconds) => _ = bed.run(*seconds),
                Step::Effect(name, range) if !range.contains(&bed.read(name)) => {
                    misses.push((step, bed.read(name).to_string()));
                }
                Step::Raises(alert) if !bed.shows(*alert) => {
                    misses.push((step, format!("{:?}", bed.alerts())))
                }
                Step::Silent(reason) if !bed.alerts().is_empty() => {
                    misses.push((step, format!("{:?}, though {reason}", bed.alerts())));
                }
                _ => {}
            }
        }
        misses
    }

    fn problems(&self) -> Vec<String> {
        let name = format!("{:?} from {:?}", self.subject(), self.start);
        let mut problems: Vec<String> = self
            .fly(None)
            .iter()
            .map(|(step, found)| format!("{name}: wanted {step:?}, found {found}"))
            .collect();
        let is_effect = |step: &Step| matches!(step, Step::Effect(..));
        if self.subject().is_some()
            && self.steps.iter().any(is_effect)
            && !self.fly(self.subject()).iter().any(|(step, _)| is_effect(step))
        {
            problems.push(format!("{name}: its effects hold without the failure too"));
        }
        problems
    }
}

pub(super) fn check(cases: Vec<Case>) {
    let problems: Vec<String> = cases.iter().flat_map(Case::problems).collect();
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}
