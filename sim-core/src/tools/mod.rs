//! The agent's tools. Each is declared once, in a file of its own or with its close kin. No protocol is spoken here.

mod access;
mod advance;
mod arguments;
mod effect;
mod error;
mod facts;
mod failures;
mod instructions;
mod profile;
mod read_ecam;
mod read_handbook;
mod read_state;
mod report_done;
mod set_control;
#[cfg(test)]
mod tests;
mod tool;

use std::borrow::Cow;

use a320_aircraft::sim::Sim;
pub(crate) use access::Access;
pub(crate) use advance::{MAX_ADVANCE_S, tick_of};
pub use arguments::arguments_object;
pub(crate) use effect::Effect;
pub use error::ToolError;
pub(crate) use error::excerpt;
pub(crate) use facts::figures;
pub use instructions::{INSTRUCTION_NAMES, instructions_named};
pub use profile::{EcamMode, Profile};
use serde_json::Value;
pub use tool::ToolSpec;
use tool::{Impact, Tool};

/// Every tool, in the order in which an agent is told of them.
const TOOLS: &[Tool] = &[
    read_ecam::READ_ECAM,
    read_state::READ_STATE,
    read_state::SNAPSHOT,
    set_control::LIST_CONTROLS,
    failures::LIST_FAILURES,
    set_control::SET_CONTROL,
    advance::ADVANCE,
    failures::INJECT_FAILURE,
    failures::CLEAR_FAILURE,
    read_handbook::READ_HANDBOOK,
    report_done::REPORT_DONE,
];

fn named(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name)
}

fn offered(access: &Access) -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().filter(|tool| tool.profiles.contains(&access.profile))
}

pub(crate) fn specs(access: &Access) -> Vec<ToolSpec> {
    offered(access).map(|tool| tool.spec(access)).collect()
}

/// Checks a call, and works out what it would do. Nothing changes until the effect is applied.
pub(crate) fn interpret(
    name: &str,
    arguments: &Value,
    sim: &Sim,
    access: &Access,
) -> Result<Effect, ToolError> {
    let Some(tool) = offered(access).find(|tool| tool.name == name) else {
        let tools: Vec<_> = offered(access).map(|tool| tool.name).collect();
        let (name, tools) = (excerpt(&name.into()), tools.join(", "));
        return Err(ToolError::UnknownTool(format!("unknown tool {name}; the tools are {tools}")));
    };
    tool.interpret(arguments, sim, access)
}

/// Whether an earlier release of this environment may have refused a call that this one takes: it knew
/// fewer gauges, and took no placeholders.
pub(crate) fn may_once_have_refused(name: &str, arguments: &Value) -> bool {
    named(name).is_some_and(|tool| {
        let has_placeholder = |fields: Cow<_>| arguments::has_placeholder(tool.parameters, &fields);
        tool.impact == Impact::None || arguments_object(arguments).is_some_and(has_placeholder)
    })
}

/// The two texts go in two tools, because some providers cut a long description short.
pub(crate) fn description_with_task(tool: &ToolSpec, prompt: &str, instructions: &str) -> String {
    let ToolSpec { name, description, .. } = *tool;
    if name == read_ecam::READ_ECAM.name {
        format!("{description}\n\nYour task: {prompt}")
    } else if name == report_done::REPORT_DONE.name {
        format!("{description}\n\nStanding instructions: {instructions}")
    } else {
        description.to_owned()
    }
}

/// What the result of a call says, apart from its wording. A refusal says only that it is one.
pub(crate) fn facts_of(name: &str, result: &Value) -> Value {
    let mut facts = result.clone();
    match (&mut facts, named(name)) {
        (Value::String(_), _) => facts = "a refusal".into(),
        (Value::Object(fields), Some(tool)) => {
            if let Some(Value::String(warning)) = fields.get_mut("budget_warning") {
                *warning = figures(warning);
            }
            (tool.facts)(&mut facts);
        }
        _ => {}
    }
    facts
}

/// An aircraft, and the tools by which an agent works it. Nothing is recorded or scored.
#[derive(Debug, Clone)]
pub struct Toolbox {
    sim: Sim,
    access: Access,
}

impl Toolbox {
    /// The tools of `profile` over `sim`, with every world control within reach.
    pub fn new(sim: Sim, profile: Profile, ecam_mode: EcamMode) -> Self {
        Self { sim, access: Access::to_the_whole_world(profile, ecam_mode) }
    }

    /// The tools, in a stable order.
    pub fn specs(&self) -> Vec<ToolSpec> {
        specs(&self.access)
    }

    /// The text that, with the tools' descriptions, is the agent's whole manual.
    pub fn instructions(&self) -> String {
        instructions::for_profile(self.access.profile)
    }

    /// Calls a tool. The result is always a JSON object.
    pub fn call(&mut self, name: &str, arguments: &Value) -> Result<Value, ToolError> {
        interpret(name, arguments, &self.sim, &self.access)?.apply(&mut self.sim, |_| {})
    }

    /// The aircraft.
    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub(crate) fn sim_mut(&mut self) -> &mut Sim {
        &mut self.sim
    }
}
