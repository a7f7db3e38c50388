//! When each record of a run happened, and where a step that was never done belongs among them.

use a320_scoring::score::{ScoreCard, StepResult, StepStatus};
use a320_scoring::trajectory::{Record, Trajectory};

/// A place in a run. Several records can share one time, and time passes between records, so it takes both to name one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Moment {
    /// The index of the latest record that has taken effect.
    pub record: usize,
    /// Seconds since hand-over.
    pub time_s: f64,
}

/// The time of each record of a run.
///
/// A call has the time at which it ended. An event has its own, which is earlier than that of the call
/// before it if it happened during that call. A note has the time at which it was written.
#[derive(Debug, Clone)]
pub struct Moments {
    handover_s: f64,
    times_s: Vec<f64>,
}

impl Moments {
    /// It reads only the records, so it serves a run that cannot be replayed too.
    pub fn new(records: &[Record]) -> Self {
        let handover = |record: &Record| match record {
            Record::Setup(setup) => Some(setup.sim_time),
            _ => None,
        };
        let handover_s = records.iter().find_map(handover).unwrap_or(0.0);
        let mut now_s = handover_s;
        let time_of = |record: &Record| {
            let own_s = record.span_s().map_or(now_s, |(_, end_s)| end_s);
            now_s = now_s.max(own_s);
            own_s - handover_s
        };
        Self { handover_s, times_s: records.iter().map(time_of).collect() }
    }

    /// What the aircraft's own clock read at hand-over.
    pub fn handover_s(&self) -> f64 {
        self.handover_s
    }

    /// The moment of the record at `index`, or of the last if there are fewer.
    pub fn of_record(&self, index: usize) -> Moment {
        let record = index.min(self.times_s.len().saturating_sub(1));
        Moment { record, time_s: self.times_s.get(record).copied().unwrap_or(0.0) }
    }

    /// The moment `time_s` after hand-over, with the latest record that is no later. It is kept within the run.
    pub fn at_time(&self, time_s: f64) -> Moment {
        let end_s = self.times_s.iter().copied().fold(0.0, f64::max);
        let time_s = time_s.max(0.0).min(end_s);
        let by_then = self.times_s.iter().enumerate().filter(|(_, own_s)| **own_s <= time_s);
        let latest = by_then.max_by(|a, b| a.1.total_cmp(b.1));
        Moment { record: latest.map_or(0, |(record, _)| record), time_s }
    }
}

/// A required step that no command counted for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MissedStep {
    /// Its place among the ScoreCard's steps, from 0.
    pub step: usize,
    /// The line of the file at which to show it.
    pub line: usize,
    /// Why it is shown there.
    pub place: MissedAt,
}

/// What happens at the line where a missed step is shown.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MissedAt {
    /// The agent asked for it, and that did not count.
    NearMiss,
    /// The agent went on to a later step.
    LaterStep,
    /// The agent stopped.
    Stop,
}

/// Each missed step of `card`, at the record that best shows it being missed.
pub fn missed_steps(card: &ScoreCard, trajectory: &Trajectory) -> Vec<MissedStep> {
    let lines: Vec<_> =
        card.steps.iter().map(|step| step.command.as_ref().map(|command| command.line)).collect();
    let stop = trajectory.line_of(stop_of(trajectory.records()));
    let missed = card.steps.iter().enumerate().filter(|(_, it)| it.status == StepStatus::Missed);
    let place = |(step, result): (usize, &StepResult)| {
        let due_after = lines[..step].iter().flatten().max();
        let later = lines[step + 1..].iter().flatten().filter(|line| Some(*line) > due_after).min();
        let (line, place) = match (&result.near_miss, later) {
            (Some(miss), _) => (miss.command.line, MissedAt::NearMiss),
            (None, Some(line)) => (*line, MissedAt::LaterStep),
            (None, None) => (stop, MissedAt::Stop),
        };
        MissedStep { step, line, place }
    };
    missed.map(place).collect()
}

/// The index of the agent's report, or of the last record if it made none.
fn stop_of(records: &[Record]) -> usize {
    let is_report = |record: &Record| matches!(record, Record::ToolCall(call) if call.name == "report_done" && !call.is_error);
    records.iter().rposition(is_report).unwrap_or(records.len().saturating_sub(1))
}
