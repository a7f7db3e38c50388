//! `list_controls` and `set_control`.

use a320_aircraft::catalog::{Control, Group};
use a320_aircraft::sim::SimError;
use a320_names::UnknownName;
use serde_json::{Value, json};

use super::access::Access;
use super::arguments::{Argument, Arguments, GROUP, POSITION, TEXT, described, one_of};
use super::effect::Effect;
use super::error::{ToolError, excerpt};
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};

const CONTROL: Argument<String> =
    Argument::new("control", TEXT, |access| one_of(access.controls().map(Control::name)));
const VALUE: Argument<String> = Argument::new("value", POSITION, |_| {
    described(
        "number",
        "Mostly 1 for ON, AUTO or press, and 0 for OFF, but 0 runs hyd_epump_yellow. See list_controls.",
    )
});

pub(super) const LIST_CONTROLS: Tool = Tool {
    name: "list_controls",
    profiles: Profile::WITH_VARIABLES,
    description: |_| "The controls with their positions; lvar is the variable that reads each. Long without a group.",
    parameters: &[GROUP.optional()],
    impact: Impact::None,
    time: Time::Reference,
    facts: facts::rows_without_descriptions,
    interpret: |arguments, _, access| Ok(Effect::Answer(controls(access, arguments.group()?))),
};

pub(super) const SET_CONTROL: Tool = Tool {
    name: "set_control",
    profiles: Profile::WITH_VARIABLES,
    description: |_| {
        "Moves one control. Nothing reacts until advance, and a switch moved and moved back with no \
         advance between did nothing."
    },
    parameters: &[CONTROL.required(), VALUE.required()],
    impact: Impact::Irreversible,
    time: Time::Moment,
    facts: facts::figures_in_message,
    interpret: |arguments, _, access| set_control(arguments, access),
};

fn controls(access: &Access, group: Option<Group>) -> Value {
    let listed =
        access.controls().filter(|control| group.is_none_or(|group| control.group() == group));
    let rows = listed.map(|control| {
        let spec = control.spec();
        json!({
            "name": spec.name,
            "lvar": spec.lvar,
            "kind": spec.kind.name(),
            "valid_values": control.valid_values(),
            "description": spec.description,
            "group": control.group().name(),
            "domain": spec.domain.name(),
        })
    });
    json!({ "result": rows.collect::<Value>() })
}

pub(super) fn set_control(arguments: &Arguments, access: &Access) -> Result<Effect, ToolError> {
    let name = arguments.required(&CONTROL)?;
    let control = Control::named(&name).map_err(|_| {
        let knobs = access.knobs().iter().map(|knob| knob.name());
        UnknownName::new("control", &name, access.controls().map(Control::name).chain(knobs))
    })?;
    if !access.may_move(control) {
        let refusal = format!(
            "{name} is part of the world, which this scenario fixes; use the cockpit's controls"
        );
        return Err(ToolError::Refused(refusal));
    }
    let position = arguments.required(&VALUE)?;
    match control.parse_value(&position).filter(|value| control.accepts(*value)) {
        // Adding zero turns -0 into 0.
        Some(value) => Ok(Effect::SetControl(control, value + 0.0)),
        None => {
            Err(SimError::no_such_position(control, excerpt(&position.into()).trim_matches('"'))
                .into())
        }
    }
}
