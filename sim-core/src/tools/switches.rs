//! `list_controls` and `set_control` as the `cockpit` profile has them: positions by name, and the ECAM's keys too.

use a320_aircraft::catalog::{Control, Group};
use a320_aircraft::ecam::EcamKey;
use serde_json::{Value, json};

use super::access::Access;
use super::arguments::{Argument, Arguments, GROUP, POSITION, TEXT, described, one_of};
use super::effect::Effect;
use super::error::ToolError;
use super::facts;
use super::profile::Profile;
use super::set_control::set_control;
use super::tool::{Impact, Time, Tool};
use crate::line::{Knob, SPOKEN};

/// They change only what is shown and heard, so they are never scored.
const KEYS: [(&str, EcamKey, &str); 4] = [
    ("master_warning", EcamKey::MasterWarning, "Silences a warning, and puts its light out."),
    ("master_caution", EcamKey::MasterCaution, "Puts the caution light out."),
    ("ecam_clear", EcamKey::Clear, "Takes the top alert off the E/WD, and silences it."),
    ("ecam_recall", EcamKey::Recall, "Brings back the alerts that were cleared."),
];

const CONTROL: Argument<String> = Argument::new("control", TEXT, |access| {
    let knobs = access.knobs().iter().map(|knob| knob.name());
    one_of(
        KEYS.into_iter().map(|key| key.0).chain(access.controls().map(Control::name)).chain(knobs),
    )
});
const VALUE: Argument<String> = Argument::new("value", POSITION, |_| {
    described(
        "string",
        "A position's name, such as OFF, or a number for a control with a range. See list_controls.",
    )
});

pub(super) const LIST_CONTROLS: Tool = Tool {
    name: "list_controls",
    profiles: &[Profile::Cockpit],
    description: |_| "The controls, with the positions that each has. Long without a group.",
    parameters: &[GROUP.optional()],
    impact: Impact::None,
    time: Time::Reference,
    facts: facts::rows_without_descriptions,
    interpret: |arguments, _, access| Ok(Effect::Answer(controls(access, arguments.group()?))),
};

pub(super) const SET_CONTROL: Tool = Tool {
    name: "set_control",
    profiles: &[Profile::Cockpit],
    description: |_| "Moves one control to a position, or presses a key.",
    parameters: &[CONTROL.required(), VALUE.required()],
    impact: Impact::Irreversible,
    time: Time::Moment,
    facts: facts::figures_in_message,
    interpret: |arguments, _, access| move_or_press(arguments, access),
};

fn move_or_press(arguments: &Arguments, access: &Access) -> Result<Effect, ToolError> {
    let name = arguments.required(&CONTROL)?;
    if let Some(library) = access.library() {
        // `Knob::named` would search for the nearest name each time an ordinary control is set.
        if let Some(knob) = Knob::ALL.iter().copied().find(|knob| knob.name() == name) {
            let value = arguments.required(&VALUE)?;
            return Ok(Effect::Select(
                library.setting(knob, &value)?,
                format!("{knob} <- {}", value.trim()),
            ));
        }
        if SPOKEN.iter().any(|control| control.name() == name) {
            return Err(ToolError::Refused(format!(
                "in a line check there is no {name}; use the radio"
            )));
        }
    }
    match KEYS.into_iter().find(|key| key.0 == name) {
        Some((_, key, _)) => Ok(Effect::Press(key)),
        None => set_control(arguments, access),
    }
}

fn controls(access: &Access, group: Option<Group>) -> Value {
    let row = |name, positions: String, description| json!({ "name": name, "positions": positions, "description": description });
    let keys = KEYS.into_iter().filter(|_| group.is_none_or(|group| group == Group::Flight));
    let keys = keys.map(|(name, _, description)| row(name, "PRESS".to_owned(), description));
    let listed =
        access.controls().filter(|control| group.is_none_or(|group| control.group() == group));
    let controls =
        listed.map(|control| row(control.name(), positions(control), description(control, access)));
    let knobs = access.knobs().iter().filter(|_| group.is_none_or(|group| group == Group::Flight));
    let knobs = knobs.map(|knob| row(knob.name(), knob.describe().0.to_owned(), knob.describe().1));
    json!({ "result": controls.chain(knobs).chain(keys).collect::<Value>() })
}

fn description(control: Control, access: &Access) -> &'static str {
    match control {
        Control::FCU_ALTITUDE if access.library.is_some() => "The altitude flown to.",
        _ => control.spec().description,
    }
}

fn positions(control: Control) -> String {
    let spec = control.spec();
    let range =
        spec.travel.map(|travel| format!("{} to {} {}", travel.min, travel.max, travel.unit));
    let names = spec.positions.iter().map(|(_, name)| (*name).to_owned());
    names.chain(range).collect::<Vec<_>>().join(", ")
}
