//! What this project's own frontends do with an [`Episode`] besides calling tools. No part of the public API.

use super::{BudgetLeft, Episode, World, bounds};
use crate::catalog::Control;
use crate::ecam::EcamKey;
use crate::scenario::Definition;
use crate::sim::TICK;
use crate::trajectory::{Assistant, Clock, EndReason, KeyPress, Nudge, Record, Retry, RunError};

const NUDGE: &str = "That turn called no tool. Go on with a tool call, or call report_done if the situation is handled.";

#[doc(hidden)]
impl Episode {
    /// Append-only, but for the `clock` record that is still running.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn end_reason(&self) -> Option<EndReason> {
        self.end_reason
    }

    /// How the aircraft differed at hand-over from what the scenario expects, if it did.
    pub fn missed_gate(&self) -> Option<String> {
        let Some(Record::Setup(setup)) = self.records.get(1) else { return None };
        (!setup.validity_gate.passed).then(|| setup.validity_gate.problems())
    }

    /// The scenario, with this seed's variation filled in. It holds the right answer.
    pub fn definition(&self) -> &Definition {
        &self.fixed.definition
    }

    pub fn seed(&self) -> u64 {
        self.fixed.seed
    }

    /// The cockpit's controls, and the world controls that the scenario grants.
    pub fn controls(&self) -> impl Iterator<Item = Control> {
        self.fixed.access.controls()
    }

    pub fn budget_left(&self) -> BudgetLeft {
        self.meter.left(self.sim().time())
    }

    /// Records a turn of the model, before its calls are made, and numbers it.
    /// A turn with no call gets the nudge that is returned; two in a row end the episode.
    pub fn record_turn(&mut self, turn: Assistant, has_calls: bool) -> Option<&'static str> {
        if self.is_over() {
            return None;
        }
        self.turns.step += 1;
        self.turns.calls_in_turn = Some(0);
        let step = self.turns.step;
        self.push(Record::Assistant(Assistant { step, ..bounds::turn(turn) }));

        let was_nudged = std::mem::replace(&mut self.turns.was_nudged, !has_calls);
        if has_calls {
            return None;
        }
        if was_nudged {
            self.end(EndReason::EndTurnWithoutDone);
            return None;
        }
        self.push(Record::Nudge(Nudge { step, text: NUDGE.to_owned() }));
        Some(NUDGE)
    }

    pub fn record_retry(&mut self, retry: Retry) {
        if !self.is_over() {
            self.push(Record::Retry(Retry { error: bounds::text(retry.error), ..retry }));
        }
    }

    /// Ends the episode through no fault of the agent's.
    pub fn end_by_provider_error(&mut self, error: impl Into<String>) {
        self.end_by_error(Record::ProviderError, error.into(), EndReason::ProviderError);
    }

    pub fn end_by_harness_error(&mut self, error: impl Into<String>) {
        self.end_by_error(Record::HarnessError, error.into(), EndReason::HarnessError);
    }

    /// Flies the run-out and judges the result. Only the first end counts.
    pub fn end(&mut self, reason: EndReason) {
        if !self.is_over() {
            self.close(reason, None);
        }
    }

    /// Runs the page's clock for whole ticks, which spends simulated time and no call.
    /// It stops when that budget is spent, and returns the ticks that it ran.
    pub fn run_clock(&mut self, ticks: u64) -> u64 {
        let time_left = self.meter.time_left(self.sim().time());
        let ticks = if self.is_over() { 0 } else { ticks.min(time_left.0.div_ceil(TICK.0)) };
        if ticks == 0 {
            return 0;
        }
        let sim_time_before = self.sim().time_s();
        for _ in 0..ticks {
            self.world.tick();
        }
        let sim_time_after = self.sim().time_s();
        match self.open_clock.and_then(|index| self.records.get_mut(index)) {
            Some(Record::Clock(clock)) => clock.sim_time_after = sim_time_after,
            _ => {
                self.open_clock = Some(self.records.len());
                self.records.push(Record::Clock(Clock { sim_time_before, sim_time_after }));
            }
        }
        self.record_events();
        ticks
    }

    /// Presses a key that changes only the view. It is recorded, so that a replay shows the same, and is free.
    pub fn press(&mut self, key: EcamKey) {
        if !self.is_over() {
            self.world.sim.press(key);
            self.push(Record::Key(KeyPress { key: key.name().to_owned() }));
        }
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    fn end_by_error(&mut self, record: fn(RunError) -> Record, error: String, reason: EndReason) {
        if !self.is_over() {
            self.push(record(RunError::new(self.turns.step + 1, bounds::text(error))));
            self.end(reason);
        }
    }
}
