//! What a tool's declaration holds, and the description that an agent gets from it.

use a320_aircraft::sim::Sim;
use serde::Serialize;
use serde_json::{Value, json};

use super::access::Access;
use super::arguments::{Arguments, Parameter};
use super::effect::Effect;
use super::error::ToolError;
use super::profile::Profile;

/// One tool, as an agent is told of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ToolSpec {
    /// What to call.
    pub name: &'static str,
    /// What it does, for the model.
    pub description: &'static str,
    /// A JSON Schema of its arguments.
    pub input_schema: Value,
    /// It changes nothing.
    pub read_only: bool,
    /// It can do what cannot be undone.
    pub destructive: bool,
    /// Calling it again with the same arguments changes nothing more.
    pub idempotent: bool,
}

/// All that there is to say about one tool.
pub(super) struct Tool {
    pub name: &'static str,
    /// The profiles that offer it.
    pub profiles: &'static [Profile],
    pub description: fn(&Access) -> &'static str,
    pub parameters: &'static [Parameter],
    pub impact: Impact,
    pub time: Time,
    /// Reduces a result, which is an object, to its facts. It is one of the functions in `facts`.
    pub facts: fn(&mut Value),
    /// It sees the aircraft, but can change it only through the effect that it returns.
    pub interpret: fn(&Arguments, &Sim, &Access) -> Result<Effect, ToolError>,
}

/// How much a tool changes. MCP clients get this as hints.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Impact {
    None,
    Harmless,
    Irreversible,
    /// Irreversible, and a second call does more.
    Cumulative,
}

/// What a call costs, in an episode whose calls are timed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Time {
    /// The tool lets its own time pass, or ends the flight.
    None,
    /// A look or a switch.
    Moment,
    /// A glance at a paper. It is free before the flight begins.
    Reference,
    /// Reading a page of the manual. It is free before the flight begins.
    Study,
    /// A call on the radio, with its reply.
    Talk,
}

impl Tool {
    /// Schemas stay flat, with one `type` each, so that every provider accepts them.
    pub(super) fn spec(&self, access: &Access) -> ToolSpec {
        let parameters = self.parameters.iter();
        let properties: Value = parameters
            .clone()
            .map(|parameter| (parameter.name, (parameter.schema)(access)))
            .collect();
        let required: Vec<&str> = parameters
            .filter(|parameter| parameter.is_required)
            .map(|parameter| parameter.name)
            .collect();
        let mut input_schema =
            Value::from_iter([("type", "object".into()), ("properties", properties)]);
        if !required.is_empty() {
            input_schema["required"] = json!(required);
        }
        ToolSpec {
            name: self.name,
            description: (self.description)(access),
            input_schema,
            read_only: self.impact == Impact::None,
            destructive: self.impact >= Impact::Irreversible,
            idempotent: self.impact != Impact::Cumulative,
        }
    }

    pub(super) fn interpret(
        &self,
        arguments: &Value,
        sim: &Sim,
        access: &Access,
    ) -> Result<Effect, ToolError> {
        (self.interpret)(&Arguments::new(self.name, self.parameters, arguments)?, sim, access)
    }
}
