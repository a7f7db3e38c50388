//! Checks every name in a scenario against the catalogs.

use a320_aircraft::catalog::{Alert, Control, Domain, Failure};
use a320_aircraft::sim::{HarnessVariable, SimError, StartState};
use a320_scoring::scenario::{ControlRole, Definition, Name, Scenario, ScenarioError};

use crate::line::Flight;
use crate::tools::instructions_named;

/// Checks that every control, failure, variable and alert in a scenario exists, whatever the seed draws.
/// A mistake comes with its file, its line and the nearest valid names.
pub fn check_names(scenario: &Scenario) -> Result<(), ScenarioError> {
    Flight::of(scenario, scenario.nominal())?;
    let variations = scenario.variations_to_check();
    variations
        .iter()
        .try_for_each(|drawn| check_definition(scenario, &scenario.resolve_with(drawn)?.definition))
}

pub(super) fn check_definition(
    scenario: &Scenario,
    definition: &Definition,
) -> Result<(), ScenarioError> {
    let mistakes = definition.names().into_iter().filter_map(|used| {
        let problem = check(&used.name, definition).err()?;
        Some(scenario.mistake(&used.path, problem.to_string()))
    });
    let error = ScenarioError::new(mistakes);
    if error.mistakes().is_empty() { Ok(()) } else { Err(error) }
}

fn check(name: &Name, definition: &Definition) -> Result<(), SimError> {
    match name {
        Name::Start(name) => {
            let start: StartState = name.parse()?;
            if definition.initial_state.altitude_ft.is_some() && !start.is_airborne() {
                return Err(SimError::OutOfRange(format!(
                    "{start} is on the ground, so it takes no altitude_ft"
                )));
            }
        }
        Name::Instructions(name) => _ = instructions_named(name)?,
        Name::Control { name, value, role } => {
            check_control(Control::named(name)?, *value, *role, definition)?
        }
        Name::Failure(id) => _ = Failure::named(id)?,
        Name::Variable(name) => _ = HarnessVariable::named(name)?,
        Name::Alert(title) => _ = Alert::named(title)?,
    }
    Ok(())
}

fn check_control(
    control: Control,
    value: Option<f64>,
    role: ControlRole,
    definition: &Definition,
) -> Result<(), SimError> {
    if let Some(value) = value.filter(|value| !control.accepts(*value)) {
        return Err(SimError::no_such_position(control, value));
    }
    let name = control.name();
    let is_granted =
        definition.initial_state.granted_controls.iter().any(|granted| granted == name);
    let problem = match (control.spec().domain, role) {
        (Domain::Cockpit, ControlRole::World) => "is a cockpit control; put it under set_controls",
        (Domain::Cockpit, ControlRole::Granted) => {
            "is a cockpit control, which the agent always has"
        }
        (Domain::World, ControlRole::Required) if !is_granted => {
            "is a world control, which the agent has only if granted_controls lists it"
        }
        _ => return Ok(()),
    };
    Err(SimError::OutOfRange(format!("{name} {problem}")))
}
