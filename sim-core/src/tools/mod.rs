//! The agent's tools. Each is declared once, in a file of its own or with its close kin. No protocol is spoken here.

mod access;
mod advance;
mod arguments;
mod caller;
mod effect;
mod error;
mod facts;
mod failures;
mod instructions;
mod look;
mod profile;
mod radio;
mod read_ecam;
mod read_handbook;
mod read_state;
mod report_done;
mod set_control;
mod switches;
#[cfg(test)]
mod tests;
mod tool;
mod wait;

use a320_aircraft::Micros;
use a320_aircraft::sim::Sim;
pub(crate) use access::Access;
#[cfg(test)]
pub(crate) use advance::MAX_RATE_HZ;
pub(crate) use advance::{MAX_ADVANCE_S, MIN_ADVANCE_S, tick_of};
pub use arguments::arguments_object;
pub(crate) use caller::{Caller, Context, with_field};
pub use caller::{MOMENT, TALK};
pub(crate) use effect::{Advance, Effect, MasterLights, Surroundings};
pub use error::ToolError;
pub(crate) use error::excerpt;
pub(crate) use facts::figures;
pub use instructions::{INSTRUCTION_NAMES, instructions_named};
pub(crate) use instructions::{pace, pace_of_a_line_check};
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
    look::READ_BRIEFING,
    look::LOOK,
    switches::LIST_CONTROLS,
    switches::SET_CONTROL,
    wait::WAIT,
    radio::RADIO,
    read_handbook::READ_MANUAL,
    report_done::REPORT_DONE,
];

fn of_profile(profile: Profile) -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().filter(move |tool| tool.profiles.contains(&profile))
}

/// A drill has nobody to call on the radio.
fn offered(access: &Access) -> impl Iterator<Item = &'static Tool> {
    of_profile(access.profile)
        .filter(|tool| tool.name != radio::RADIO.name || access.library.is_some())
}

fn find(name: &str, access: &Access) -> Result<&'static Tool, ToolError> {
    offered(access).find(|tool| tool.name == name).ok_or_else(|| {
        let tools: Vec<_> = offered(access).map(|tool| tool.name).collect();
        let (name, tools) = (excerpt(&name.into()), tools.join(", "));
        ToolError::UnknownTool(format!("unknown tool {name}; the tools are {tools}"))
    })
}

pub(crate) fn specs(access: &Access) -> Vec<ToolSpec> {
    offered(access).map(|tool| tool.spec(access)).collect()
}

/// Whether the tool changes nothing. An earlier release of this environment knew fewer gauges, and so may have refused it.
pub(crate) fn only_looks(name: &str, profile: Profile) -> bool {
    of_profile(profile).any(|tool| tool.name == name && tool.impact == Impact::None)
}

/// The two texts go in two tools, because some providers cut a long description short.
pub(crate) fn description_with_task(tool: &ToolSpec, prompt: &str, instructions: &str) -> String {
    let ToolSpec { name, description, .. } = *tool;
    if name == read_ecam::READ_ECAM.name || name == look::READ_BRIEFING.name {
        format!("{description}\n\nYour task: {prompt}")
    } else if name == report_done::REPORT_DONE.name {
        format!("{description}\n\nStanding instructions: {instructions}")
    } else {
        description.to_owned()
    }
}

/// What the result of a call says, apart from its wording. A refusal says only that it is one.
pub(crate) fn facts_of(name: &str, profile: Profile, result: &Value) -> Value {
    let mut facts = result.clone();
    match (&mut facts, of_profile(profile).find(|tool| tool.name == name)) {
        (Value::String(_), _) => facts = "a refusal".into(),
        (Value::Object(fields), Some(tool)) => {
            if let Some(Value::String(warning)) = fields.get_mut("budget_warning") {
                *warning = figures(warning);
            }
            // What people say is wording, apart from its figures.
            let heard = fields.get_mut("heard").and_then(Value::as_array_mut).into_iter().flatten();
            for words in heard
                .filter(|sound| sound.as_str().is_some_and(|words| !words.starts_with("master ")))
            {
                *words = words.as_str().map(figures).into();
            }
            if let Some(accident) = fields.get_mut("accident") {
                *accident = true.into();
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
    caller: Caller,
}

impl Toolbox {
    /// The tools of `profile` over `sim`, with every world control within reach.
    pub fn new(sim: Sim, profile: Profile, ecam_mode: EcamMode) -> Self {
        let caller = Caller::new(&sim, profile, profile.times_calls());
        Self { sim, access: Access::to_the_whole_world(profile, ecam_mode), caller }
    }

    /// The tools, in a stable order.
    pub fn specs(&self) -> Vec<ToolSpec> {
        specs(&self.access)
    }

    /// The text that, with the tools' descriptions, is the agent's whole manual.
    pub fn instructions(&self) -> String {
        let profile = self.access.profile;
        format!(
            "{}\n\n{}",
            instructions::for_profile(profile),
            pace(profile, profile.times_calls())
        )
    }

    /// Calls a tool. The result is always a JSON object.
    pub fn call(&mut self, name: &str, arguments: &Value) -> Result<Value, ToolError> {
        let Self { sim, access, caller } = self;
        let context = Context { sim, access, deadline: Micros(u64::MAX), surroundings: &mut () };
        caller.call(name, arguments, context, |effect, _| effect)
    }

    /// The aircraft.
    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub(crate) fn sim_mut(&mut self) -> &mut Sim {
        &mut self.sim
    }
}
