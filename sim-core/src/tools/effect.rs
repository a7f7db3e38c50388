//! What a tool call does, once its arguments are checked and typed.

use std::fmt::Write;

use a320_aircraft::Micros;
use a320_aircraft::catalog::{Control, Failure};
use a320_aircraft::ecam::{EcamKey, Level};
use a320_aircraft::sim::{Sim, TICK};
use a320_aircraft::world::Setting;
use a320_scoring::trajectory::DonePayload;
use serde_json::{Value, json};

use super::error::ToolError;
use crate::line::{self, Check, Request};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Effect {
    /// The tool only looked, and this is its result.
    Answer(Value),
    SetControl(Control, f64),
    Press(EcamKey),
    /// Turns a knob of the navigation or the radios. It holds the words of the result.
    Select(Setting, String),
    Radio(Request),
    Advance(Advance),
    /// Lets this much time pass, or less if a chime sounds or someone calls.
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

/// When each master light first came on, in a stretch of flight.
#[derive(Debug, Clone, Default)]
pub(crate) struct MasterLights(Vec<(Level, f64)>);

impl MasterLights {
    /// Call this after each tick.
    pub(crate) fn note(&mut self, sim: &Sim) {
        if let Some(level) = sim.new_master_light()
            && self.0.iter().all(|light| light.0 != level)
        {
            self.0.push((level, sim.time_s()));
        }
    }
}

/// What there is around the aircraft.
pub(crate) trait Surroundings {
    /// The harness's chance to watch, and to break things.
    fn after_tick(&mut self, _: &mut Sim) {}

    /// If these ticks have been flown already, puts the aircraft and its surroundings where they ended.
    fn take_over(&mut self, _: &mut Sim, _: Advance) -> Option<MasterLights> {
        None
    }

    fn line_check(&mut self) -> Option<&mut Check> {
        None
    }
}

/// An aircraft with no scenario has nothing around it.
impl Surroundings for () {}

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

    /// Carries it out, and gives the tool's result.
    pub(super) fn apply(
        self,
        sim: &mut Sim,
        surroundings: &mut dyn Surroundings,
    ) -> Result<Value, ToolError> {
        let began = sim.time();
        let message = match self {
            Self::Answer(result) => return Ok(result),
            Self::SetControl(control, value) => {
                if let Some(check) = line::if_built(surroundings.line_check()) {
                    check.see_moved(sim, control, value);
                }
                sim.set(control, value)?;
                let position =
                    control.position_name(value).map(|name| format!(" {name}")).unwrap_or_default();
                format!("{} <- {value}{position}", control.name())
            }
            Self::Press(key) => {
                sim.press(key);
                format!("pressed {}", key.name())
            }
            Self::Select(setting, message) => {
                if let Some(check) = line::if_built(surroundings.line_check()) {
                    check.select(sim, setting);
                }
                message
            }
            Self::Radio(request) => {
                if let Some(check) = line::if_built(surroundings.line_check()) {
                    check.call(sim, &request);
                }
                "sent".to_owned()
            }
            Self::Advance(advance) => {
                let taken_over = surroundings.take_over(sim, advance);
                let lights = taken_over.unwrap_or_else(|| advance.run(sim, surroundings));
                let mut report =
                    format!("advanced {}s (t={:?}s)", (sim.time() - began).seconds(), sim.time_s());
                for (level, time_s) in lights.0 {
                    let _ = write!(report, "; master {} at t={time_s:?}s", level.severity());
                }
                report
            }
            Self::Wait(duration) => {
                Advance { duration, tick: TICK, stops_on_alert: true }.run(sim, surroundings);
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
    /// Runs the aircraft. An accident cuts it short.
    pub(super) fn run(self, sim: &mut Sim, surroundings: &mut dyn Surroundings) -> MasterLights {
        let (end, accident) = (sim.time() + self.duration, sim.accident());
        let mut lights = MasterLights::default();
        let has_news = |surroundings: &mut dyn Surroundings| {
            surroundings.line_check().is_some_and(|check| check.has_news())
        };
        while sim.time() < end
            && sim.accident() == accident
            && !(self.stops_on_alert && (!lights.0.is_empty() || has_news(surroundings)))
        {
            sim.tick(self.tick.min(end - sim.time()));
            surroundings.after_tick(sim);
            lights.note(sim);
        }
        lights
    }
}
