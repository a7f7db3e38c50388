//! Makes an agent's calls: charges their time, and tells it what it heard meanwhile.

use a320_aircraft::Micros;
use a320_aircraft::ecam::Level;
use a320_aircraft::sim::{Sim, TICK};
use serde_json::Value;

use super::access::Access;
use super::effect::{Advance, Effect, MasterLights, Surroundings};
use super::error::ToolError;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};
use crate::line::Check;

// These three are this benchmark's own figures for a person's pace.
/// What a look or a switch takes.
pub const MOMENT: Micros = Micros::from_seconds(2.0);
/// What a page of the manual takes.
pub(super) const STUDY: Micros = Micros::from_seconds(15.0);
/// What a radio call takes.
pub const TALK: Micros = Micros::from_seconds(15.0);
/// A wait ends at each chime, so only a very long cost could bring more.
const MAX_SOUNDS: usize = 8;

#[derive(Debug, Clone)]
pub(crate) struct Caller {
    is_timed: bool,
    /// Whether each result carries the time and what was heard.
    tells_the_time: bool,
    /// Until the first call that is not reading, the flight has not begun and reading is free.
    has_begun: bool,
    /// The chimes that the agent has not been told of yet, with their times.
    sounds: Vec<(Level, f64)>,
}

/// What a call needs of the aircraft and its surroundings.
pub(crate) struct Context<'a> {
    pub sim: &'a mut Sim,
    pub access: &'a Access,
    /// No time passes beyond this moment.
    pub deadline: Micros,
    pub surroundings: &'a mut dyn Surroundings,
}

/// The surroundings of a call, with the caller listening for chimes.
struct Listening<'a> {
    caller: &'a mut Caller,
    surroundings: &'a mut dyn Surroundings,
}

impl Surroundings for Listening<'_> {
    fn after_tick(&mut self, sim: &mut Sim) {
        self.surroundings.after_tick(sim);
        self.caller.listen(sim);
    }

    /// A caller that tells of each chime must hear every tick.
    fn take_over(&mut self, sim: &mut Sim, advance: Advance) -> Option<MasterLights> {
        if self.caller.tells_the_time { None } else { self.surroundings.take_over(sim, advance) }
    }

    fn line_check(&mut self) -> Option<&mut Check> {
        self.surroundings.line_check()
    }
}

impl Caller {
    /// A master light that is already lit counts as a chime just heard.
    pub(crate) fn new(sim: &Sim, profile: Profile, is_timed: bool) -> Self {
        let tells_the_time = is_timed || profile == Profile::Cockpit;
        let mut sounds = Vec::new();
        if tells_the_time {
            let display = sim.display();
            let lights = [
                (display.master_warning, Level::Warning),
                (display.master_caution, Level::Caution),
            ];
            sounds.extend(
                lights.into_iter().filter(|light| light.0).map(|light| (light.1, sim.time_s())),
            );
        }
        Self { is_timed, tells_the_time, has_begun: false, sounds }
    }

    /// Call this after each tick that passes outside a call.
    pub(crate) fn listen(&mut self, sim: &Sim) {
        let has_room = self.tells_the_time && self.sounds.len() < MAX_SOUNDS;
        self.sounds
            .extend(sim.new_master_light().filter(|_| has_room).map(|level| (level, sim.time_s())));
    }

    /// A look takes its time first, so that what it shows is fresh. A switch is moved first.
    ///
    /// `inspect` sees the effect before it is applied, and may refuse it.
    pub(crate) fn call(
        &mut self,
        name: &str,
        arguments: &Value,
        context: Context,
        inspect: impl FnOnce(Result<Effect, ToolError>, &Sim) -> Result<Effect, ToolError>,
    ) -> Result<Value, ToolError> {
        let Context { sim, access, deadline, surroundings } = context;
        let tool = super::find(name, access);
        let (cost, accident) = (self.cost_of(tool.as_ref().ok().copied()), sim.accident());
        let has_unreported = !self.sounds.is_empty();
        let is_timed = self.is_timed;
        let mut tick = Listening { caller: self, surroundings };
        let pass = |time: Micros, sim: &mut Sim, tick: &mut dyn Surroundings| {
            let duration = time.min(deadline - sim.time());
            Advance { duration, tick: TICK, stops_on_alert: false }.run(sim, tick);
        };

        let only_looks = tool.as_ref().is_ok_and(|tool| tool.impact == Impact::None);
        pass(if only_looks { cost } else { Micros::ZERO }, sim, &mut tick);
        let effect = tool.and_then(|tool| tool.interpret(arguments, sim, access));
        let mut reply = inspect(effect, sim).and_then(|effect| {
            let is_held = has_unreported && matches!(effect, Effect::Wait(_));
            let is_inert = !is_timed && matches!(effect, Effect::SetControl(..));
            let limit = if is_held { Micros::ZERO } else { deadline - sim.time() };
            let result = effect.within(limit).apply(sim, &mut tick)?;
            Ok(if is_inert { with_reminder(result, access.profile) } else { result })
        });
        pass(if only_looks { Micros::ZERO } else { cost }, sim, &mut tick);

        if self.tells_the_time {
            let news = surroundings.line_check().map(Check::take_news).unwrap_or_default();
            reply = self.with_time_and_sounds(reply, sim, news);
        }
        match sim.accident().filter(|_| accident.is_none()) {
            Some(accident) => with_field(reply, "accident", accident.describe().into()),
            None => reply,
        }
    }

    /// An unknown tool costs a moment, like any other slip.
    fn cost_of(&mut self, tool: Option<&Tool>) -> Micros {
        let time = tool.map_or(Time::Moment, |tool| tool.time);
        self.has_begun |= !matches!(time, Time::Reference | Time::Study);
        match time {
            _ if !self.is_timed || !self.has_begun => Micros::ZERO,
            Time::None => Micros::ZERO,
            Time::Moment | Time::Reference => MOMENT,
            Time::Study => STUDY,
            Time::Talk => TALK,
        }
    }

    fn with_time_and_sounds(
        &mut self,
        reply: Result<Value, ToolError>,
        sim: &Sim,
        news: &[impl ToString],
    ) -> Result<Value, ToolError> {
        let reply = with_field(reply, "time_s", sim.time_s().into());
        if self.sounds.is_empty() && news.is_empty() {
            return reply;
        }
        let sound =
            |(level, time_s): (Level, f64)| format!("master {} at t={time_s:?}s", level.severity());
        with_field(
            reply,
            "heard",
            self.sounds.drain(..).map(sound).chain(news.iter().map(ToString::to_string)).collect(),
        )
    }
}

/// Adds a field to a result, or a line to a refusal.
pub(crate) fn with_field(
    reply: Result<Value, ToolError>,
    name: &str,
    value: Value,
) -> Result<Value, ToolError> {
    let line = || value.as_str().map_or_else(|| format!("{name}: {value}"), str::to_owned);
    match reply {
        Ok(mut result) => {
            result[name] = value;
            Ok(result)
        }
        Err(ToolError::UnknownTool(text)) => {
            Err(ToolError::UnknownTool(format!("{text}\n{}", line())))
        }
        Err(ToolError::Refused(text)) => Err(ToolError::Refused(format!("{text}\n{}", line()))),
    }
}

fn with_reminder(mut result: Value, profile: Profile) -> Value {
    let tool = profile.waiting_tool();
    if let Value::String(message) = &mut result["result"] {
        message.push_str(&format!(" (nothing reacts until {tool})"));
    }
    result
}
