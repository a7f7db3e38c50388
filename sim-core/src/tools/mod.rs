//! The agent's tools: their schemas and their dispatch. No protocol is spoken here.

mod advance;
mod answers;
mod arguments;
mod instructions;
mod profile;
mod request;
mod specs;
#[cfg(test)]
mod tests;

pub(crate) use advance::Advance;
pub(crate) use arguments::excerpt;
pub use instructions::{INSTRUCTION_NAMES, instructions_named};
pub use profile::{EcamMode, Profile};
pub(crate) use request::Request;
use serde_json::{Value, json};
pub use specs::ToolSpec;

use crate::catalog::{Control, Domain};
use crate::sim::{Sim, SimError};
pub(crate) use advance::LONGEST_ADVANCE_S;

/// An aircraft, and the tools by which an agent works it. Nothing is recorded or scored.
#[derive(Debug, Clone)]
pub struct Toolbox {
    sim: Sim,
    access: Access,
}

/// Why a tool call failed, worded so that a model can recover.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ToolError {
    /// The profile has no such tool.
    #[error("{0}")]
    UnknownTool(String),
    /// The tool cannot do what was asked.
    #[error("{0}")]
    Refused(String),
}

impl From<SimError> for ToolError {
    fn from(error: SimError) -> Self {
        Self::Refused(error.to_string())
    }
}

/// What an agent may call, see and move.
#[derive(Debug, Clone)]
pub(crate) struct Access {
    pub profile: Profile,
    pub ecam_mode: EcamMode,
    pub world_controls: Vec<Control>,
}

impl Access {
    pub fn may_move(&self, control: Control) -> bool {
        control.spec().domain == Domain::Cockpit || self.world_controls.contains(&control)
    }

    pub fn specs(&self) -> Vec<ToolSpec> {
        specs::specs(self)
    }

    pub fn controls(&self) -> impl Iterator<Item = Control> {
        Control::all().filter(|control| self.may_move(*control))
    }
}

impl Toolbox {
    /// The tools of `profile` over `sim`, with every world control within reach.
    pub fn new(sim: Sim, profile: Profile, ecam_mode: EcamMode) -> Self {
        let world_controls =
            Control::all().filter(|control| control.spec().domain == Domain::World).collect();
        Self { sim, access: Access { profile, ecam_mode, world_controls } }
    }

    /// The tools, in a stable order.
    pub fn specs(&self) -> Vec<ToolSpec> {
        self.access.specs()
    }

    /// The text that, with the tools' descriptions, is the agent's whole manual.
    pub fn instructions(&self) -> String {
        instructions::for_profile(self.access.profile)
    }

    /// Calls a tool. The result is always a JSON object.
    pub fn call(&mut self, name: &str, arguments: &Value) -> Result<Value, ToolError> {
        perform(
            &mut self.sim,
            &self.access,
            &Request::parse(name, arguments, &self.access)?,
            |_| {},
        )
    }

    /// The aircraft.
    pub fn sim(&self) -> &Sim {
        &self.sim
    }
}

/// Carries out a request. `after_tick` is the harness's chance to watch, and to break things.
pub(crate) fn perform(
    sim: &mut Sim,
    access: &Access,
    request: &Request,
    after_tick: impl FnMut(&mut Sim),
) -> Result<Value, ToolError> {
    let says = |text: String| Ok(json!({ "result": text }));
    match request {
        Request::ReadEcam => Ok(answers::ecam(sim, access.ecam_mode)),
        Request::ReadState(variables) => Ok(answers::readings(sim, variables)),
        Request::Snapshot(contains) => answers::snapshot(sim, contains),
        Request::ListControls(group) => Ok(answers::controls(access, *group)),
        Request::ListFailures(group) => Ok(answers::failures(*group)),
        Request::ReadHandbook(topic) => answers::handbook(topic.as_deref()),
        Request::SetControl(control, value) => {
            sim.set(*control, *value)?;
            let position =
                control.position_name(*value).map(|name| format!(" {name}")).unwrap_or_default();
            says(format!("{} <- {value}{position} (nothing reacts until advance)", control.name()))
        }
        Request::Advance(advance) => says(advance.run(sim, after_tick)),
        Request::SetFailed(failure, has_failed) => {
            sim.set_failed(*failure, *has_failed);
            let verb = if *has_failed { "injected" } else { "cleared" };
            says(format!("{verb} {} (nothing reacts until advance)", failure.id()))
        }
        Request::ReportDone { .. } => says("Report taken. Make no further calls.".to_owned()),
    }
}
