//! A tool call, checked and typed.

use serde_json::Value;

use super::arguments::{Arguments, FLAG, NAMES, NUMBER, POSITION, PROSE, TEXT, excerpt};
use super::specs::Tool;
use super::{Access, Advance, ToolError};
use crate::catalog::{Control, Failure, Group, UnknownName};
use crate::sim::{SimError, Variable};

/// How many unknown variables one error explains.
const MOST_UNKNOWN_NAMES: usize = 5;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Request {
    ReadEcam,
    ReadState(Vec<Variable>),
    Snapshot(String),
    ListControls(Option<Group>),
    ListFailures(Option<Group>),
    ReadHandbook(Option<String>),
    SetControl(Control, f64),
    Advance(Advance),
    SetFailed(Failure, bool),
    ReportDone { diagnosis: String, actions_summary: String },
}

impl Request {
    pub fn parse(name: &str, raw: &Value, access: &Access) -> Result<Self, ToolError> {
        let Some(tool) = Tool::of(access.profile).find(|tool| tool.name() == name) else {
            let tools: Vec<_> = Tool::of(access.profile).map(Tool::name).collect();
            let name = excerpt(&name.into());
            return Err(ToolError::UnknownTool(format!(
                "unknown tool {name}; the tools are {}",
                tools.join(", ")
            )));
        };
        let arguments = Arguments::new(tool, raw)?;
        let filled = |name| {
            Ok::<_, ToolError>(arguments.optional(name, &TEXT)?.filter(|text| !text.is_empty()))
        };
        let group =
            || filled("group")?.map(|name| Group::named(&name).map_err(unknown)).transpose();
        let failure = || Failure::named(&arguments.required("failure_id", &TEXT)?).map_err(unknown);
        Ok(match tool {
            Tool::ReadEcam => Self::ReadEcam,
            Tool::ReadState => {
                Self::ReadState(variables(&arguments.required("variables", &NAMES)?)?)
            }
            Tool::Snapshot => Self::Snapshot(arguments.required("contains", &TEXT)?),
            Tool::ListControls => Self::ListControls(group()?),
            Tool::ListFailures => Self::ListFailures(group()?),
            Tool::ReadHandbook => Self::ReadHandbook(filled("topic")?),
            Tool::SetControl => set_control(&arguments, access)?,
            Tool::Advance => Self::Advance(Advance::new(
                arguments.required("seconds", &NUMBER)?,
                arguments.optional("rate", &NUMBER)?,
                arguments.optional("stop_on_alert", &FLAG)?.unwrap_or(false),
            )?),
            Tool::InjectFailure => Self::SetFailed(failure()?, true),
            Tool::ClearFailure => Self::SetFailed(failure()?, false),
            Tool::ReportDone => Self::ReportDone {
                diagnosis: arguments.required("diagnosis", &PROSE)?,
                actions_summary: arguments.optional("actions_summary", &PROSE)?.unwrap_or_default(),
            },
        })
    }
}

fn set_control(arguments: &Arguments, access: &Access) -> Result<Request, ToolError> {
    let name = arguments.required("control", &TEXT)?;
    let control = Control::named(&name).map_err(|_| {
        unknown(UnknownName::new("control", &name, access.controls().map(Control::name)))
    })?;
    if !access.may_move(control) {
        let refusal = format!(
            "{name} is part of the world, which this scenario fixes; use the cockpit's controls"
        );
        return Err(ToolError::Refused(refusal));
    }
    let position = arguments.required("value", &POSITION)?;
    match control.parse_value(&position).filter(|value| control.accepts(*value)) {
        // Adding zero turns -0 into 0.
        Some(value) => Ok(Request::SetControl(control, value + 0.0)),
        None => {
            Err(SimError::no_such_position(control, excerpt(&position.into()).trim_matches('"'))
                .into())
        }
    }
}

fn variables(names: &[String]) -> Result<Vec<Variable>, ToolError> {
    if names.is_empty() {
        return Err(ToolError::Refused(
            "variables is empty; name at least one, or find names with snapshot".to_owned(),
        ));
    }
    let found = names.iter().map(|name| Variable::named(name));
    found.clone().collect::<Result<_, _>>().map_err(|_| {
        let problems: Vec<String> =
            found.filter_map(Result::err).take(MOST_UNKNOWN_NAMES).map(|e| e.to_string()).collect();
        ToolError::Refused(problems.join("\n"))
    })
}

fn unknown(name: UnknownName) -> ToolError {
    ToolError::Refused(name.to_string())
}
