//! What an input does to an episode.

use a320_aircraft::sim::Sim;
use a320_scoring::scenario::LANDED;
use a320_scoring::trajectory::{Command, EndReason, ToolCall};
use serde_json::Value;

use super::ending::success_at_shutdown;
use super::{Episode, bounds};
use crate::binding::BoundScenario;
use crate::input::{Action, Ending, Input, Outcome, key_named};
use crate::tools::{Context, Effect, ToolError};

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
                return self.call_tool(tool, arguments, false, watcher);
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
            self.caller.listen(self.world.sim());
            watcher(self.sim());
            if self.sim().accident().is_some() {
                break;
            }
        }
        self.log.add_time(began_s, self.world.sim().time_s());
        self.log.add_events(self.world.take_events());
        if self.sim().accident().is_some() {
            self.close(EndReason::Accident, None, watcher);
        }
    }

    pub(super) fn call_tool(
        &mut self,
        tool: &str,
        arguments: &Value,
        must_refuse: bool,
        watcher: Watcher,
    ) -> Result<Value, ToolError> {
        let (name, args) = (bounds::name(tool), bounds::arguments(arguments));
        let (sim_time_before, exhausted) = (self.sim().time_s(), self.budget_left().exhausted());
        // A call that ends the episode lets no time pass.
        let deadline = if exhausted.is_some() { self.sim().time() } else { self.meter.deadline() };
        let (mut ending, mut command, scenario) = (None, None, self.world.shared_scenario());
        let (has_landed, mut success) = (self.world.cue_time(LANDED).is_some(), None);
        let inspect = |effect: Result<Effect, ToolError>, sim: &Sim| match (effect, exhausted) {
            (Ok(Effect::Report(report)), _) => {
                ending = Some((EndReason::AgentDone, Some(report.clone())));
                Ok(Effect::Report(report))
            }
            (_, Some(reason)) => {
                ending = Some((reason, None));
                Err(ToolError::Refused(format!(
                    "the budget is spent, so the episode is over ({reason})"
                )))
            }
            _ if must_refuse => Err(ToolError::Refused("refused".to_owned())),
            (effect, None) => {
                command =
                    effect.as_ref().ok().and_then(|effect| command_of(effect, sim, &scenario));
                if has_landed {
                    success = success_at_shutdown(&effect, sim, &scenario);
                }
                effect
            }
        };
        let (mut leg, later_legs) = self.take_leg();
        let (access, ages) = (&self.fixed.access, self.world.condition_ages());
        let mut reply = self.world.lend(watcher, &mut leg, |sim, surroundings| {
            self.caller.call(&name, &args, Context { sim, access, deadline, surroundings }, inspect)
        });
        if let Some(command) = &mut command {
            let own = ages.into_iter().filter(|(control, _)| *control == command.control);
            command.observed.extend(own.flat_map(|(_, age)| age));
        }
        self.success_at_shutdown = self.success_at_shutdown.take().or(success);
        self.meter.count_call();
        let ending = ending.or_else(|| self.sim().accident().map(|_| (EndReason::Accident, None)));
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
        if let Some(rest) = later_legs.filter(|_| leg.is_none()) {
            self.offer_rest(rest);
        }
        if let Some((reason, report)) = ending {
            self.close(reason, report, watcher);
        }
        reply
    }
}

/// All that scoring needs to judge a `set_control`, read before it is carried out.
fn command_of(effect: &Effect, sim: &Sim, scenario: &BoundScenario) -> Option<Command> {
    let Effect::SetControl(control, value) = *effect else { return None };
    let observed = scenario.observed.get(&control);
    Some(Command {
        control: control.name().to_owned(),
        value,
        previous: sim.position(control),
        momentary: control.is_momentary(),
        observed: observed.map(|readings| readings.take(sim)).unwrap_or_default(),
    })
}
