//! What a tool call does, once its arguments are checked and typed.

use std::fmt::Write;

use a320_aircraft::Micros;
use a320_aircraft::catalog::{Control, Failure};
use a320_aircraft::ecam::{EcamKey, Level};
use a320_aircraft::sim::{Sim, TICK};
use a320_scoring::trajectory::DonePayload;
use serde_json::{Value, json};

use super::error::ToolError;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Effect {
    /// The tool only looked, and this is its result.
    Answer(Value),
    SetControl(Control, f64),
    Press(EcamKey),
    Advance(Advance),
    /// Lets this much time pass, or less if a chime sounds.
    Wait(Micros),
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
    /// Lets no more than `limit` pass.
    pub(super) fn within(self, limit: Micros) -> Self {
        match self {
            Self::Advance(advance) => {
                Self::Advance(Advance { duration: advance.duration.min(limit), ..advance })
            }
            Self::Wait(duration) => Self::Wait(duration.min(limit)),
            other => other,
        }
    }

    /// Carries it out, and gives the tool's result. `after_tick` is the harness's chance to watch, and to break things.
    pub(super) fn apply(
        self,
        sim: &mut Sim,
        after_tick: &mut dyn FnMut(&mut Sim),
    ) -> Result<Value, ToolError> {
        let began = sim.time();
        let message = match self {
            Self::Answer(result) => return Ok(result),
            Self::SetControl(control, value) => {
                sim.set(control, value)?;
                let position =
                    control.position_name(value).map(|name| format!(" {name}")).unwrap_or_default();
                format!("{} <- {value}{position}", control.name())
            }
            Self::Press(key) => {
                sim.press(key);
                format!("pressed {}", key.name())
            }
            Self::Advance(advance) => {
                let lights = advance.run(sim, after_tick);
                let mut report =
                    format!("advanced {}s (t={:?}s)", (sim.time() - began).seconds(), sim.time_s());
                for (level, time_s) in lights {
                    let _ = write!(report, "; master {} at t={time_s:?}s", level.severity());
                }
                report
            }
            Self::Wait(duration) => {
                Advance { duration, tick: TICK, stops_on_alert: true }.run(sim, after_tick);
                format!("waited {}s", (sim.time() - began).seconds())
            }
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
    /// Runs the aircraft, and gives the time at which each master light first came on. An accident cuts it short.
    pub(super) fn run(
        self,
        sim: &mut Sim,
        after_tick: &mut dyn FnMut(&mut Sim),
    ) -> Vec<(Level, f64)> {
        let (end, accident) = (sim.time() + self.duration, sim.accident());
        let mut lights: Vec<(Level, f64)> = Vec::new();
        while sim.time() < end
            && sim.accident() == accident
            && (lights.is_empty() || !self.stops_on_alert)
        {
            sim.tick(self.tick.min(end - sim.time()));
            after_tick(sim);
            if let Some(level) = sim.new_master_light()
                && lights.iter().all(|light| light.0 != level)
            {
                lights.push((level, sim.time_s()));
            }
        }
        lights
    }
}
