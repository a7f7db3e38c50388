//! What the scorer needs to know of a run's records, gathered in one pass.

use crate::scenario::{Predicate, Scenario, canonical_json, hash_text};
use crate::trajectory::{
    EndReason, FileError, Final, Instructions, Meta, Record, Trajectory, Usage,
};

use super::{CommandAt, Commanded, Conditions, Spent};

/// Enough of a hash to tell texts apart in a table.
pub(super) const SHORT_HASH_CHARS: usize = 8;

pub(super) struct Run<'a> {
    pub file: &'a str,
    pub scenario: &'a Scenario,
    /// The records up to and including `final`. Any after it are ignored.
    pub records: &'a [Record],
    /// Gives the line of each record. Without it, the first record is on line 1, the second on line 2, and so on.
    source: Option<&'a Trajectory>,
    pub ending: Option<&'a Final>,
    pub has_harness_error: bool,
    pub handover_s: f64,
    /// The latest simulated time in the file, the run-out included.
    pub end_s: f64,
    pub spent: Spent,
}

impl<'a> Run<'a> {
    pub(super) fn of(trajectory: &'a Trajectory) -> Self {
        Self::new(trajectory.file(), trajectory.scenario(), trajectory.records(), Some(trajectory))
    }

    pub(super) fn new(
        file: &'a str,
        scenario: &'a Scenario,
        all: &'a [Record],
        source: Option<&'a Trajectory>,
    ) -> Self {
        let handover_s = all.iter().find_map(start_time_s).unwrap_or(0.0);
        let mut run = Self {
            file,
            scenario,
            records: all,
            source,
            ending: None,
            has_harness_error: all.iter().any(|record| matches!(record, Record::HarnessError(_))),
            handover_s,
            end_s: handover_s,
            spent: Spent::default(),
        };
        for (index, record) in all.iter().enumerate() {
            run.note(record);
            if run.ending.is_some() {
                run.records = &all[..=index];
                break;
            }
        }
        let stopped_s = run.ending.and_then(|ending| ending.stopped_at).unwrap_or(run.end_s);
        run.spent.sim_time_s = run.since_handover(stopped_s);
        run
    }

    fn note(&mut self, record: &'a Record) {
        match record {
            Record::Clock(clock) => self.end_s = self.end_s.max(clock.sim_time_after),
            Record::ToolCall(call) => {
                self.end_s = self.end_s.max(call.sim_time_before).max(call.sim_time_after);
                self.spent.tool_calls += 1;
                self.spent.tool_errors += usize::from(call.is_error);
            }
            Record::Assistant(turn) => {
                if let Some(usage) = turn.usage {
                    add_tokens(self.spent.tokens.get_or_insert_default(), usage);
                }
            }
            Record::Final(ending) => {
                self.end_s = self.end_s.max(ending.sim_time);
                self.ending = Some(ending);
            }
            _ => {}
        }
    }

    pub(super) fn meta(&self) -> Result<&'a Meta, FileError> {
        match self.records.first() {
            Some(Record::Meta(meta)) => Ok(meta),
            _ => Err(self.error(0, "the run has no `meta` record")),
        }
    }

    /// Whether the provider failed or the file ends early, so that the agent could not finish.
    pub(super) fn was_interrupted(&self) -> bool {
        self.ending.is_none_or(|ending| ending.reason == EndReason::ProviderError)
    }

    /// The record and the time at which a cue first held.
    pub(super) fn cue(&self, name: &str) -> Option<(usize, f64)> {
        self.records.iter().enumerate().find_map(|(index, record)| match record {
            Record::Cue(cue) if cue.name == name => Some((index, cue.sim_time)),
            _ => None,
        })
    }

    /// When each failure struck. Those before hand-over count as one, at hand-over.
    pub(super) fn failure_times(&self) -> impl Iterator<Item = f64> {
        self.records.iter().filter_map(|record| match record {
            Record::Setup(setup) if !setup.active_failures.is_empty() => Some(setup.sim_time),
            Record::Failure(failure) => Some(failure.sim_time),
            _ => None,
        })
    }

    /// Whether the last snapshot shows that all of `predicates` held.
    pub(super) fn ends_with(&self, predicates: &[Predicate]) -> bool {
        let read = |var| self.ending.and_then(|ending| ending.snapshot.get(var));
        predicates.iter().all(|p| read(&p.var).is_some_and(|value| p.holds(*value)))
    }

    pub(super) fn line_of(&self, record: usize) -> usize {
        self.source.map_or(record + 1, |trajectory| trajectory.line_of(record))
    }

    pub(super) fn error(&self, record: usize, message: impl Into<String>) -> FileError {
        FileError::new(self.file, Some(self.line_of(record)), message)
    }

    pub(super) fn since_handover(&self, sim_time_s: f64) -> f64 {
        elapsed_s(self.handover_s, sim_time_s)
    }

    pub(super) fn locate(&self, command: &Commanded) -> CommandAt {
        CommandAt {
            line: self.line_of(command.record),
            time_s: self.since_handover(command.sim_time_s),
            control: command.control.into(),
            value: command.value,
        }
    }
}

fn start_time_s(record: &Record) -> Option<f64> {
    match record {
        Record::Setup(setup) => Some(setup.sim_time),
        Record::ToolCall(call) => Some(call.sim_time_before),
        _ => None,
    }
}

/// The time between two moments, in whole microseconds as the aircraft counts it, so that
/// inclusive bounds are not lost to rounding.
pub(super) fn elapsed_s(from_s: f64, to_s: f64) -> f64 {
    const MICROS_PER_S: f64 = 1e6;
    // Keeps absurd times finite, since JSON cannot carry an infinity.
    const MAX_MICROS: f64 = 1e18;
    libm::round((to_s - from_s) * MICROS_PER_S).clamp(-MAX_MICROS, MAX_MICROS) / MICROS_PER_S
}

pub(super) fn add_tokens(total: &mut Usage, turn: Usage) {
    total.input_tokens = total.input_tokens.saturating_add(turn.input_tokens);
    total.output_tokens = total.output_tokens.saturating_add(turn.output_tokens);
    total.cached_tokens = total.cached_tokens.saturating_add(turn.cached_tokens);
    total.cache_write_tokens = total.cache_write_tokens.saturating_add(turn.cache_write_tokens);
    total.reasoning_tokens = total.reasoning_tokens.saturating_add(turn.reasoning_tokens);
}

/// The instructions last hashed, and their label. A batch has the same ones in every run.
pub(super) type LastInstructions = Option<(Instructions, String)>;

pub(super) fn conditions(meta: &Meta, last: &mut LastInstructions) -> Conditions {
    let instructions = match (&meta.instructions, &*last) {
        (None, _) => meta.instructions_profile.clone(),
        (Some(given), Some((known, label))) if given == known => label.clone(),
        (Some(given), _) => {
            let label = format!("{}#{}", given.name, &hash_text(&given.text)[..SHORT_HASH_CHARS]);
            *last = Some((given.clone(), label.clone()));
            label
        }
    };
    let sampling = &meta.adapter.sampling;
    let is_default =
        sampling.is_null() || sampling.as_object().is_some_and(|given| given.is_empty());
    Conditions {
        environment: meta.environment.clone(),
        frontend: meta.frontend,
        profile: meta.profile.clone(),
        instructions,
        ecam_mode: meta.ecam_mode.clone(),
        timed_calls: meta.timed_calls,
        sampling: (!is_default).then(|| canonical_json(sampling)),
        think_rate: meta.adapter.think_rate,
        suite: None,
    }
}
