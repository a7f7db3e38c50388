//! The harness's view of the aircraft: any variable, true values included, and any control or alert.

use std::fmt;

use a320_aircraft::catalog::{Alert, Control};
use a320_aircraft::sim::{HarnessVariable, Sim};
use a320_names::UnknownName;
use a320_scoring::scenario::{Predicate, Subject};
use a320_scoring::trajectory::{Snapshot, StateCheck};

/// What a predicate's `var` reads.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Probe {
    Variable(HarnessVariable),
    Control(Control),
    Alert(Alert),
}

impl Probe {
    pub(super) fn named(var: &str) -> Result<Self, UnknownName> {
        match Subject::of(var) {
            Subject::Variable(name) => HarnessVariable::named(name).map(Self::Variable),
            Subject::Control(name) => Control::named(name).map(Self::Control),
            Subject::Alert(title) => Alert::named(title).map(Self::Alert),
        }
    }

    pub(crate) fn read(self, sim: &Sim) -> f64 {
        match self {
            Self::Variable(variable) => sim.truth(variable),
            Self::Control(control) => sim.position(control),
            Self::Alert(alert) => f64::from(sim.is_raised(alert)),
        }
    }
}

/// Predicates that must all hold.
#[derive(Debug)]
pub(crate) struct Condition(Vec<(Probe, Predicate)>);

impl Condition {
    pub(super) fn new(predicates: &[Predicate]) -> Result<Self, UnknownName> {
        let bind = |predicate: &Predicate| Ok((Probe::named(&predicate.var)?, predicate.clone()));
        predicates.iter().map(bind).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn holds(&self, sim: &Sim) -> bool {
        self.0.iter().all(|(probe, predicate)| predicate.holds(probe.read(sim)))
    }

    /// Each predicate with what it read, as a trajectory records it.
    pub(crate) fn check(&self, sim: &Sim) -> Vec<StateCheck> {
        let check = |(probe, predicate): &(Probe, Predicate)| {
            let value = probe.read(sim);
            let (var, op) = (predicate.var.clone(), predicate.op);
            StateCheck { var, op, value, passed: predicate.holds(value) }
        };
        self.0.iter().map(check).collect()
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self.0.iter().map(|(_, predicate)| predicate.to_string()).collect();
        formatter.write_str(&parts.join(" and "))
    }
}

/// Values to be recorded under their names.
#[derive(Debug)]
pub(crate) struct Readings(Vec<(String, Probe)>);

impl Readings {
    pub(super) fn new<'a>(vars: impl IntoIterator<Item = &'a str>) -> Result<Self, UnknownName> {
        let bind = |var: &str| Ok((var.to_owned(), Probe::named(var)?));
        vars.into_iter().map(bind).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn take(&self, sim: &Sim) -> Snapshot {
        self.0.iter().map(|(name, probe)| (name.clone(), probe.read(sim))).collect()
    }
}
