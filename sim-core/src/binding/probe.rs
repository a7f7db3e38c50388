//! The harness's view of the aircraft: any variable, true values included, and any control or alert.

use std::fmt;

use a320_aircraft::catalog::{Alert, Control};
use a320_aircraft::ecam::Colour;
use a320_aircraft::sim::{HarnessVariable, Sim};
use a320_names::UnknownName;
use a320_scoring::scenario::{LAND_ASAP, Predicate, Subject};
use a320_scoring::trajectory::{Snapshot, StateCheck};

/// What a predicate's `var` reads.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Probe {
    Value(Operand),
    Difference(Operand, Operand),
    Alert(Alert),
    LandAsap,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Operand {
    Variable(HarnessVariable),
    Control(Control),
}

impl Probe {
    pub(super) fn named(var: &str) -> Result<Self, UnknownName> {
        match Subject::of(var) {
            Subject::Variable(_) | Subject::Control(_) => Operand::named(var).map(Self::Value),
            Subject::Difference(from, less) => {
                Ok(Self::Difference(Operand::named(from)?, Operand::named(less)?))
            }
            Subject::Alert(LAND_ASAP) => Ok(Self::LandAsap),
            Subject::Alert(title) => Alert::named(title).map(Self::Alert),
        }
    }

    pub(crate) fn read(self, sim: &Sim) -> f64 {
        match self {
            Self::Value(operand) => operand.read(sim),
            Self::Difference(from, less) => from.read(sim) - less.read(sim),
            Self::Alert(alert) => f64::from(sim.is_raised(alert)),
            Self::LandAsap => match sim.land_asap() {
                None => 0.0,
                Some(Colour::Red) => 2.0,
                Some(_) => 1.0,
            },
        }
    }
}

impl Operand {
    fn named(var: &str) -> Result<Self, UnknownName> {
        match Subject::of(var) {
            Subject::Control(name) => Control::named(name).map(Self::Control),
            _ => HarnessVariable::named(var).map(Self::Variable),
        }
    }

    fn read(self, sim: &Sim) -> f64 {
        match self {
            Self::Variable(variable) => sim.truth(variable),
            Self::Control(control) => sim.position(control),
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
