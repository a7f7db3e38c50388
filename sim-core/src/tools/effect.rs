//! What a tool call does, once its arguments are checked and typed.

use std::fmt::Write;

use a320_aircraft::Micros;
use a320_aircraft::catalog::{Control, Failure};
use a320_aircraft::ecam::Level;
use a320_aircraft::sim::Sim;
use a320_scoring::trajectory::DonePayload;
use serde_json::{Value, json};

use super::error::ToolError;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Effect {
    /// The tool only looked, and this is its result.
    Answer(Value),
    SetControl(Control, f64),
    Advance(Advance),
    SetFailed(Failure, bool),
    Report(DonePayload),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Advance {
    pub duration: Micros,
    pub tick: Micros,
    pub stops_on_alert: bool,
}

impl Effect {
    /// Carries it out, and gives the tool's result. `after_tick` is the harness's chance to watch, and to break things.
    pub(crate) fn apply(
        self,
        sim: &mut Sim,
        after_tick: impl FnMut(&mut Sim),
    ) -> Result<Value, ToolError> {
        let message = match self {
            Self::Answer(result) => return Ok(result),
            Self::SetControl(control, value) => {
                sim.set(control, value)?;
                let position =
                    control.position_name(value).map(|name| format!(" {name}")).unwrap_or_default();
                format!("{} <- {value}{position} (nothing reacts until advance)", control.name())
            }
            Self::Advance(advance) => advance.run(sim, after_tick),
            Self::SetFailed(failure, has_failed) => {
                sim.set_failed(failure, has_failed);
                let verb = if has_failed { "injected" } else { "cleared" };
                format!("{verb} {} (nothing reacts until advance)", failure.id())
            }
            Self::Report(_) => "Report taken. Make no further calls.".to_owned(),
        };
        Ok(json!({ "result": message }))
    }
}

impl Advance {
    /// Runs the aircraft, and says for how long and which master lights came on.
    fn run(self, sim: &mut Sim, mut after_tick: impl FnMut(&mut Sim)) -> String {
        let began = sim.time();
        let end = began + self.duration;
        let mut lights: Vec<(Level, f64)> = Vec::new();
        while sim.time() < end && (lights.is_empty() || !self.stops_on_alert) {
            sim.tick(self.tick.min(end - sim.time()));
            after_tick(sim);
            if let Some(level) = sim.new_master_light()
                && lights.iter().all(|light| light.0 != level)
            {
                lights.push((level, sim.time_s()));
            }
        }

        let mut report =
            format!("advanced {}s (t={:?}s)", (sim.time() - began).seconds(), sim.time_s());
        for (level, time_s) in lights {
            let _ = write!(report, "; master {} at t={time_s:?}s", level.severity());
        }
        report
    }
}
