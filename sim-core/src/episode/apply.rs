//! What an input does to an episode.

use a320_aircraft::sim::Sim;
use a320_scoring::trajectory::{Command, EndReason, ToolCall};
use serde_json::Value;

use super::{Episode, bounds};
use crate::input::{Action, Ending, Input, Outcome, key_named};
use crate::tools::{self, Access, Effect, ToolError};

/// Sees the aircraft after each tick.
pub(super) type Watcher<'a> = &'a mut dyn FnMut(&Sim);

impl Episode {
    /// Does the input's action, lets its cost pass, and records both.
    pub fn apply(&mut self, input: &Input) -> Outcome {
        self.apply_watched(input, &mut |_| {})
    }

    pub(crate) fn apply_watched(&mut self, input: &Input, watcher: Watcher) -> Outcome {
        let lines_before = self.line_count();
        let reply = self.check_is_open().and(input.check_actor()).and_then(|()| {
            let reply = self.act(&input.action, watcher);
            self.pay(input, watcher);
            reply
        });
        Outcome { reply, events: self.log.events_from(lines_before) }
    }

    fn check_is_open(&self) -> Result<(), ToolError> {
        let refuse = |reason| format!("the episode is over ({reason}); make no further calls");
        self.end_reason.map_or(Ok(()), |reason| Err(ToolError::Refused(refuse(reason))))
    }

    fn act(&mut self, action: &Action, watcher: Watcher) -> Result<Value, ToolError> {
        match action {
            Action::Call { tool, arguments } => {
                return self.call_tool(tool, arguments, tools::interpret, watcher);
            }
            Action::Press(name) => {
                let key = key_named(name)?;
                self.world.press(key);
                self.log.add_key(key.name());
            }
            Action::Wait => {}
            Action::End(Ending::NoAttempt) if self.log.has_entries() => {
                self.close(EndReason::ClientClosed, None, watcher);
            }
            Action::End(ending) => {
                self.log.add_fault(ending);
                self.close(ending.reason(), None, watcher);
            }
        }
        Ok(Value::Null)
    }

    fn pay(&mut self, input: &Input, watcher: Watcher) {
        let ticks = input.ticks_within(self.meter.time_left(self.sim().time()));
        if ticks == 0 || self.is_over() {
            return;
        }
        let began_s = self.sim().time_s();
        for _ in 0..ticks {
            self.world.tick();
            watcher(self.sim());
        }
        self.log.add_time(began_s, self.world.sim().time_s());
        self.log.add_events(self.world.take_events());
    }

    pub(super) fn call_tool(
        &mut self,
        tool: &str,
        arguments: &Value,
        interpret: fn(&str, &Value, &Sim, &Access) -> Result<Effect, ToolError>,
        watcher: Watcher,
    ) -> Result<Value, ToolError> {
        let (name, args) = (bounds::name(tool), bounds::arguments(arguments));
        let mut effect = interpret(&name, &args, self.sim(), &self.fixed.access);
        let mut ending = None;
        if let Ok(Effect::Report(report)) = &effect {
            ending = Some((EndReason::AgentDone, Some(report.clone())));
        } else if let Some(reason) = self.budget_left().exhausted() {
            let refusal = format!("the budget is spent, so the episode is over ({reason})");
            effect = Err(ToolError::Refused(refusal));
            ending = Some((reason, None));
        }
        if let Ok(Effect::Advance(advance)) = &mut effect {
            advance.duration = advance.duration.min(self.meter.time_left(self.sim().time()));
        }

        let sim_time_before = self.sim().time_s();
        let command = effect.as_ref().ok().and_then(|effect| self.command(effect));
        let mut reply = effect.and_then(|effect| self.world.apply(effect, watcher));
        self.meter.count_call();
        if ending.is_none() {
            reply = self.meter.with_warning(reply, self.budget_left());
        }

        self.log.add_call(ToolCall {
            name,
            args,
            result: reply.clone().unwrap_or_else(|error| error.to_string().into()),
            is_error: reply.is_err(),
            sim_time_before,
            sim_time_after: self.world.sim().time_s(),
            command,
            ..ToolCall::default()
        });
        self.log.add_events(self.world.take_events());
        if let Some((reason, report)) = ending {
            self.close(reason, report, watcher);
        }
        reply
    }

    /// All that scoring needs to judge a `set_control`, read before it is carried out.
    fn command(&self, effect: &Effect) -> Option<Command> {
        let Effect::SetControl(control, value) = *effect else { return None };
        let observed = self.bound().observed.get(&control);
        Some(Command {
            control: control.name().to_owned(),
            value,
            previous: self.sim().position(control),
            momentary: control.is_momentary(),
            observed: observed.map(|readings| readings.take(self.sim())).unwrap_or_default(),
        })
    }
}
