//! The harness's view of the aircraft: any variable, true values included, and any control or alert.

use crate::catalog::{Alert, Control, UnknownName};
use crate::scenario::{Definition, Predicate, Subject};
use crate::sim::{HarnessVariable, Sim};
use crate::trajectory::{Snapshot, StateCheck};

/// What every snapshot holds, besides the variables that the scenario's own checks name.
const ALWAYS_RECORDED: [&str; 12] = [
    "ALTITUDE_FT",
    "AIRSPEED_KT",
    "CABIN_ALTITUDE_FT",
    "FUEL_LEFT_KG",
    "FUEL_RIGHT_KG",
    "ENGINE_STATE:1",
    "ENGINE_STATE:2",
    "ELEC_AC_1_BUS_IS_POWERED",
    "ELEC_AC_2_BUS_IS_POWERED",
    "ELEC_AC_ESS_BUS_IS_POWERED",
    "ELEC_DC_BAT_BUS_IS_POWERED",
    "ELEC_DC_ESS_BUS_IS_POWERED",
];

/// A predicate's `var`, looked up once so that a tick need not.
#[derive(Debug, Clone, Copy)]
pub(super) enum Probe {
    Variable(HarnessVariable),
    Control(Control),
    Alert(Alert),
}

impl Probe {
    pub fn named(var: &str) -> Result<Self, UnknownName> {
        match Subject::of(var) {
            Subject::Variable(name) => HarnessVariable::named(name).map(Self::Variable),
            Subject::Control(name) => Control::named(name).map(Self::Control),
            Subject::Alert(title) => Alert::named(title).map(Self::Alert),
        }
    }

    pub fn read(self, sim: &Sim) -> f64 {
        match self {
            Self::Variable(variable) => sim.truth(variable),
            Self::Control(control) => sim.position(control),
            Self::Alert(alert) => f64::from(sim.ecam().is_raised(alert)),
        }
    }
}

/// Predicates that must all hold. Their names were checked when the episode began.
#[derive(Debug, Clone)]
pub(crate) struct Condition(Vec<(Option<Probe>, Predicate)>);

impl Condition {
    pub fn new(predicates: &[Predicate]) -> Self {
        Self(
            predicates
                .iter()
                .map(|predicate| (Probe::named(&predicate.var).ok(), predicate.clone()))
                .collect(),
        )
    }

    pub fn holds(&self, sim: &Sim) -> bool {
        self.0
            .iter()
            .all(|(probe, predicate)| probe.is_some_and(|probe| predicate.holds(probe.read(sim))))
    }
}

pub(super) fn read(sim: &Sim, var: &str) -> f64 {
    Probe::named(var).map_or(f64::NAN, |probe| probe.read(sim))
}

pub(super) fn read_all<'a>(sim: &Sim, vars: impl IntoIterator<Item = &'a str>) -> Snapshot {
    vars.into_iter()
        .filter_map(|var| Some((var.to_owned(), Probe::named(var).ok()?.read(sim))))
        .collect()
}

pub(super) fn check_all(sim: &Sim, predicates: &[Predicate]) -> Vec<StateCheck> {
    let check = |predicate: &Predicate| {
        let value = read(sim, &predicate.var);
        StateCheck {
            var: predicate.var.clone(),
            op: predicate.op,
            value,
            passed: predicate.holds(value),
        }
    };
    predicates.iter().map(check).collect()
}

pub(super) fn snapshot(sim: &Sim, definition: &Definition) -> Snapshot {
    let checks = definition.expected_state.iter().chain(&definition.success.final_state);
    read_all(sim, checks.map(|predicate| predicate.var.as_str()).chain(ALWAYS_RECORDED))
}

pub(super) fn titles(sim: &Sim) -> Vec<String> {
    sim.alerts().into_iter().map(str::to_owned).collect()
}

pub(super) fn active_failures(sim: &Sim) -> Vec<String> {
    sim.active_failures().into_iter().map(|failure| failure.id().to_owned()).collect()
}
