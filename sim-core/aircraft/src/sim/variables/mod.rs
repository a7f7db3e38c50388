//! The named variables: what instruments show, for agents and displays, and true values, for the harness alone.

mod apu;
mod bleed;
mod electrical;
mod engine;
mod fire;
mod flight;
mod flight_controls;
mod fuel;
mod gear;
mod hydraulic;
mod meanings;
mod navigation;
mod pressurization;
mod smoke;

use std::sync::LazyLock;

use a320_names::UnknownName;
pub use meanings::{VariableMeaning, variable_meanings};

use crate::catalog::Control;
use crate::systems::Aircraft;

type Getter = Box<dyn Fn(&Aircraft) -> f64 + Send + Sync>;

struct VariableSpec {
    name: String,
    is_sensed: bool,
    get: Getter,
}

#[derive(Default)]
struct VariableTable(Vec<VariableSpec>);

impl VariableTable {
    /// A value that an instrument shows.
    fn number(
        &mut self,
        name: impl Into<String>,
        get: impl Fn(&Aircraft) -> f64 + Send + Sync + 'static,
    ) {
        self.0.push(VariableSpec { name: name.into(), is_sensed: true, get: Box::new(get) });
    }

    /// A light or a sensed state, read as 1 or 0.
    fn flag(
        &mut self,
        name: impl Into<String>,
        get: impl Fn(&Aircraft) -> bool + Send + Sync + 'static,
    ) {
        self.number(name, move |aircraft| f64::from(get(aircraft)));
    }

    /// A value that no instrument shows, such as a leak's rate. Its name begins with `TRUE_`.
    fn truth(
        &mut self,
        name: impl Into<String>,
        get: impl Fn(&Aircraft) -> f64 + Send + Sync + 'static,
    ) {
        self.0.push(VariableSpec { name: name.into(), is_sensed: false, get: Box::new(get) });
    }
}

/// Sorted by name.
static TABLE: LazyLock<Vec<VariableSpec>> = LazyLock::new(|| {
    let mut table = VariableTable::default();
    for control in Control::all() {
        table.number(control.spec().lvar, move |aircraft| aircraft.controls.value(control));
    }
    apu::define(&mut table);
    bleed::define(&mut table);
    electrical::define(&mut table);
    engine::define(&mut table);
    fire::define(&mut table);
    flight::define(&mut table);
    flight_controls::define(&mut table);
    fuel::define(&mut table);
    gear::define(&mut table);
    hydraulic::define(&mut table);
    navigation::define(&mut table);
    pressurization::define(&mut table);
    smoke::define(&mut table);
    table.0.sort_by(|a, b| a.name.cmp(&b.name));
    table.0
});

/// A variable that the crew can read. It cannot name a true value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variable(usize);

/// Any variable, true values included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HarnessVariable(usize);

impl Variable {
    /// All of them, sorted by name.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len()).filter(|row| TABLE[*row].is_sensed).map(Self)
    }

    pub fn named(name: &str) -> Result<Self, UnknownName> {
        let row = row_named(name).filter(|row| TABLE[*row].is_sensed);
        row.map(Self).ok_or_else(|| UnknownName::new("variable", name, Self::all().map(Self::name)))
    }

    /// Those whose name contains `text`, in either case.
    pub fn containing(text: &str) -> Vec<Self> {
        let text = text.to_ascii_uppercase();
        Self::all()
            .filter(|variable| variable.name().to_ascii_uppercase().contains(&text))
            .collect()
    }

    pub fn name(self) -> &'static str {
        &TABLE[self.0].name
    }

    pub(crate) fn read(self, aircraft: &Aircraft) -> f64 {
        (TABLE[self.0].get)(aircraft)
    }
}

impl HarnessVariable {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len()).map(Self)
    }

    pub fn named(name: &str) -> Result<Self, UnknownName> {
        row_named(name)
            .map(Self)
            .ok_or_else(|| UnknownName::new("variable", name, Self::all().map(Self::name)))
    }

    pub fn name(self) -> &'static str {
        &TABLE[self.0].name
    }

    pub(super) fn read(self, aircraft: &Aircraft) -> f64 {
        (TABLE[self.0].get)(aircraft)
    }
}

/// The names of the true values, for the manual.
pub fn true_value_names() -> Vec<&'static str> {
    TABLE.iter().filter(|spec| !spec.is_sensed).map(|spec| spec.name.as_str()).collect()
}

fn row_named(name: &str) -> Option<usize> {
    TABLE.binary_search_by(|spec| spec.name.as_str().cmp(name)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_unique_and_true_values_are_named_so() {
        for pair in TABLE.windows(2) {
            assert_ne!(pair[0].name, pair[1].name);
        }
        for spec in TABLE.iter() {
            assert_eq!(spec.is_sensed, !spec.name.starts_with("TRUE_"), "{}", spec.name);
        }
    }

    #[test]
    fn every_legend_has_its_variable() {
        for (_, variable) in Control::all().flat_map(|control| control.spec().lights) {
            Variable::named(variable).unwrap();
        }
    }
}
