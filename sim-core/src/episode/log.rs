//! The records of an episode: how inputs, notes and events are written down, and how they are read back.

use std::time::Duration;

use a320_aircraft::sim::TICK;
use a320_scoring::trajectory::{
    Clock, Cue, EndReason, FailureStruck, Final, KeyPress, LimitBreach, Meta, Nudge, Record, Retry,
    RunError, Setup, ToolCall, Turn,
};
use serde_json::Value;

use super::bounds;
use crate::input::{Ending, Event, Input};

/// What passed between the harness and a model. It never reaches the aircraft.
#[derive(Debug, Clone)]
pub(crate) enum Note {
    Turn(Turn),
    Nudge(String),
    Retry(Retry),
}

/// What a frontend gave an episode. All other records follow from these.
#[derive(Debug, Clone)]
pub(crate) enum Entry {
    Input(Input),
    /// A call that was refused, with its tool and its arguments.
    RefusedCall(String, Value),
    Note(Note),
}

#[derive(Debug, Clone)]
pub(super) struct Log {
    records: Vec<Record>,
    /// The number of the model's latest turn. Where the frontend notes no turns, each call is one.
    step: u32,
    /// `None` until a turn has been noted.
    calls_in_turn: Option<u32>,
    was_last_turn_nudged: bool,
    /// The `clock` record that time is being added to.
    open_clock: Option<usize>,
    /// Roughly how much of the records' length is the agent's doing.
    agent_bytes: usize,
}

impl Log {
    pub(super) fn new(meta: Meta, setup: Setup) -> Self {
        Self {
            records: vec![Record::Meta(Box::new(meta)), Record::Setup(setup)],
            step: 0,
            calls_in_turn: None,
            was_last_turn_nudged: false,
            open_clock: None,
            agent_bytes: 0,
        }
    }

    pub(super) fn records(&self) -> &[Record] {
        &self.records
    }

    /// Whether the agent has written so much that it may write no more.
    pub(super) fn is_full(&self) -> bool {
        self.agent_bytes > bounds::MAX_AGENT_BYTES
    }

    /// Whether any input or note has been written down.
    pub(super) fn has_entries(&self) -> bool {
        self.records.iter().any(|record| Entry::of(record).is_some())
    }

    pub(super) fn was_last_turn_nudged(&self) -> bool {
        self.was_last_turn_nudged
    }

    pub(super) fn add_note(&mut self, note: Note) {
        let record = match note {
            Note::Turn(turn) => {
                self.step += 1;
                (self.calls_in_turn, self.was_last_turn_nudged) = (Some(0), false);
                Record::Assistant(bounds::turn(turn, self.step))
            }
            Note::Nudge(text) => {
                self.was_last_turn_nudged = true;
                Record::Nudge(Nudge { step: self.step, text: bounds::text(text) })
            }
            Note::Retry(mut retry) => {
                retry.error = bounds::text(retry.error);
                Record::Retry(retry)
            }
        };
        self.push(record);
    }

    /// Numbers the call within its turn.
    pub(super) fn add_call(&mut self, call: ToolCall) {
        let call_index = match &mut self.calls_in_turn {
            Some(calls) => std::mem::replace(calls, calls.saturating_add(1)),
            None => {
                self.step += 1;
                0
            }
        };
        self.push(Record::ToolCall(ToolCall { step: self.step, call_index, ..call }));
    }

    pub(super) fn set_wall_time_of_last_call(&mut self, wall_ms: u64) {
        for record in self.records.iter_mut().rev() {
            if let Record::ToolCall(call) = record {
                call.wall_ms = wall_ms;
                return;
            }
        }
    }

    pub(super) fn add_key(&mut self, key: &str) {
        self.push(Record::Key(KeyPress { key: key.to_owned() }));
    }

    /// Waits that follow each other share one record, or a running clock would write five a second.
    pub(super) fn add_time(&mut self, sim_time_before: f64, sim_time_after: f64) {
        match self.open_clock.and_then(|index| self.records.get_mut(index)) {
            Some(Record::Clock(clock)) => clock.sim_time_after = sim_time_after,
            _ => {
                self.push(Record::Clock(Clock { sim_time_before, sim_time_after }));
                self.open_clock = Some(self.records.len() - 1);
            }
        }
    }

    /// Makes the next wait begin a record of its own.
    pub(super) fn close_clock(&mut self) {
        self.open_clock = None;
    }

    /// Events follow the record of the call or the wait in which they happened.
    pub(super) fn add_events(&mut self, mut events: Vec<Record>) {
        self.records.append(&mut events);
    }

    /// An ending that is a fault has a record of its own, for the message.
    pub(super) fn add_fault(&mut self, ending: &Ending) {
        let fault =
            |error: &String| RunError { step: self.step + 1, error: bounds::text(error.clone()) };
        match ending {
            Ending::ProviderError(error) => self.push(Record::ProviderError(fault(error))),
            Ending::HarnessError(error) => self.push(Record::HarnessError(fault(error))),
            Ending::Abandoned | Ending::NoAttempt | Ending::Silence | Ending::ContextLimit => {}
        }
    }

    pub(super) fn add_final(&mut self, last: Final) {
        self.push(Record::Final(Box::new(last)));
    }

    /// The events among the records from `index` on.
    pub(super) fn events_from(&self, index: usize) -> Vec<Event> {
        let event = |record: &Record| match record {
            Record::Failure(FailureStruck { id, sim_time }) => {
                Some(Event::Failure { id: id.clone(), time_s: *sim_time })
            }
            Record::Cue(Cue { name, sim_time }) => {
                Some(Event::Cue { name: name.clone(), time_s: *sim_time })
            }
            &Record::LimitBreach(LimitBreach { index, sim_time, observed }) => {
                Some(Event::LimitBreach { index, observed, time_s: sim_time })
            }
            Record::Final(last) => Some(Event::Ended(last.reason)),
            _ => None,
        };
        self.records[index..].iter().filter_map(event).collect()
    }

    fn push(&mut self, record: Record) {
        self.close_clock();
        self.agent_bytes += bounds::bytes_caused(&record);
        self.records.push(record);
    }
}

impl Entry {
    /// The entry that `record` is the record of. It takes no other record to tell.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let end = |ending| Self::Input(Input::end(ending));
        Some(match record {
            Record::ToolCall(call) if call.is_error => {
                Self::RefusedCall(call.name.clone(), call.args.clone())
            }
            Record::ToolCall(call) => Self::Input(Input::call(&call.name, call.args.clone())),
            Record::Key(press) => Self::Input(Input::press(&press.key)),
            Record::Clock(clock) => Self::Input(Input::wait(length_of(clock))),
            Record::ProviderError(fault) => end(Ending::ProviderError(fault.error.clone())),
            Record::HarnessError(fault) => end(Ending::HarnessError(fault.error.clone())),
            Record::Final(last) => match last.reason {
                EndReason::ClientClosed => end(Ending::Abandoned),
                EndReason::NoAttempt => end(Ending::NoAttempt),
                EndReason::EndTurnWithoutDone => end(Ending::Silence),
                EndReason::ContextLimit => end(Ending::ContextLimit),
                // Any other end follows from the set-up, from a call or from a fault's own record.
                _ => return None,
            },
            Record::Assistant(turn) => Self::Note(Note::Turn(turn.clone())),
            Record::Nudge(nudge) => Self::Note(Note::Nudge(nudge.text.clone())),
            Record::Retry(retry) => Self::Note(Note::Retry(retry.clone())),
            Record::Meta(_)
            | Record::Setup(_)
            | Record::Failure(_)
            | Record::Cue(_)
            | Record::LimitBreach(_)
            | Record::Threat(_)
            | Record::Duty(_)
            | Record::Landed(_) => return None,
        })
    }
}

/// To the nearest tick, since the two times were rounded on their way to seconds.
fn length_of(clock: &Clock) -> Duration {
    let ticks = ((clock.sim_time_after - clock.sim_time_before) / TICK.seconds()).round();
    Input::TICK * ticks as u32
}
