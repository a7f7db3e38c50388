//! Finds the aircraft at any moment of a run, backwards too, a little work at a time.

use std::sync::Arc;

use a320_aircraft::Micros;
use a320_aircraft::sim::Sim;
use a320_scoring::trajectory::{Record, Trajectory};

use super::moments::{Moment, Moments};
use super::{Replay, Verdict};

/// A checkpoint copies the records before it, so a long run gets no more of them than a short one.
/// There are up to this many spread over the records, and as many again over the time.
const CHECKPOINTS: u64 = 8;

type SharedReplay = Replay<Arc<Trajectory>>;

/// A replay that can be moved to any [`Moment`].
#[derive(Debug, Clone)]
pub struct Playback {
    handover: Micros,
    length: Micros,
    /// In order, from hand-over.
    checkpoints: Vec<SharedReplay>,
    current: SharedReplay,
    search: Option<Search>,
}

/// The aircraft at a moment.
#[derive(Debug, Clone)]
pub struct Frame {
    /// The aircraft.
    pub sim: Sim,
    /// False if the replay parts from the file before that moment. The aircraft is then as it is where they part.
    pub is_as_recorded: bool,
}

#[derive(Debug, Clone)]
struct Search {
    moment: Moment,
    /// The aircraft at the moment's time, once the replay has come by it. A later record of the same time replaces it.
    seen: Option<Sim>,
}

impl Playback {
    /// Sets the aircraft up, or tells why the run cannot be flown again.
    pub fn new(trajectory: Arc<Trajectory>) -> Result<Self, Verdict> {
        let last = Moments::new(trajectory.records()).at_time(f64::INFINITY);
        let current = Replay::new(trajectory)?;
        current.check_limits()?;
        Ok(Self {
            handover: current.episode.sim().time(),
            length: Micros::from_seconds(last.time_s),
            checkpoints: vec![current.clone()],
            current,
            search: None,
        })
    }

    /// The aircraft at hand-over.
    pub fn first_frame(&self) -> Frame {
        Frame { sim: self.checkpoints[0].episode.sim().clone(), is_as_recorded: true }
    }

    /// Replays towards `moment`, and gives the aircraft there: at the first tick that ends at or after its time.
    ///
    /// `should_pause` is asked after each record. If it says so, this gives `None`, and the next call for the same moment goes on from there.
    pub fn approach(
        &mut self,
        moment: Moment,
        mut should_pause: impl FnMut() -> bool,
    ) -> Option<Frame> {
        let time = Micros(self.handover.0.saturating_add(Micros::from_seconds(moment.time_s).0));
        let mut seen = match self.search.take() {
            Some(search) if search.moment == moment => search.seen,
            _ => self.start_before(moment.record, time),
        };
        while self.current.position <= moment.record || seen.is_none() {
            let is_in_effect = self.current.position <= moment.record;
            let mut watcher = |sim: &Sim| {
                if seen.is_none() && sim.time() >= time {
                    seen = Some(sim.clone());
                }
            };
            match self.current.step(&mut watcher) {
                Ok(true) if is_in_effect => self.take_effect(time, &mut seen),
                Ok(true) => {}
                Ok(false) => break,
                Err(_) => return Some(self.parting_frame()),
            }
            self.keep_checkpoint();
            if should_pause() {
                self.search = Some(Search { moment, seen });
                return None;
            }
        }
        let sim = seen.unwrap_or_else(|| self.current.episode.sim().clone());
        Some(Frame { sim, is_as_recorded: true })
    }

    /// Moves to the latest state at hand that is past neither `record` nor `time`. Gives its aircraft, if it is at that time.
    fn start_before(&mut self, record: usize, time: Micros) -> Option<Sim> {
        let is_before = |replay: &SharedReplay| {
            replay.position <= record + 1 && replay.episode.sim().time() <= time
        };
        let nearest = self.checkpoints.iter().rfind(|checkpoint| is_before(checkpoint));
        let nearest = nearest.unwrap_or(&self.checkpoints[0]);
        if !is_before(&self.current) || self.current.position < nearest.position {
            self.current = nearest.clone();
        }
        let sim = self.current.episode.sim();
        (sim.time() == time).then(|| sim.clone())
    }

    /// Lets the record that was just replayed change the aircraft at `time`, if it acted then.
    fn take_effect(&self, time: Micros, seen: &mut Option<Sim>) {
        let sim = self.current.episode.sim();
        if sim.time() == time {
            *seen = Some(sim.clone());
        } else if let Record::ToolCall(call) = &self.records()[self.current.position - 1]
            && let (Some(command), Some(seen)) = (&call.command, seen)
            && Micros::from_seconds(call.sim_time_before) == time
        {
            // A switch moves at the start of its call, which is when an examiner judges it, and no tick ends there.
            _ = seen.set_control(&command.control, command.value);
        }
    }

    /// The replay has applied a record that differs, so nothing else may be found from it.
    fn parting_frame(&mut self) -> Frame {
        let sim = self.current.episode.sim().clone();
        self.current = self.checkpoints[self.checkpoints.len() - 1].clone();
        Frame { sim, is_as_recorded: false }
    }

    fn keep_checkpoint(&mut self) {
        let records_apart = (self.records().len() as u64).div_ceil(CHECKPOINTS);
        let time_apart = self.length.0.div_ceil(CHECKPOINTS).max(1);
        let stage = |replay: &SharedReplay| {
            let flown = replay.episode.sim().time() - self.handover;
            replay.position as u64 / records_apart + flown.0 / time_apart
        };
        if self.checkpoints.last().is_some_and(|last| stage(&self.current) > stage(last)) {
            self.checkpoints.push(self.current.clone());
        }
    }

    fn records(&self) -> &[Record] {
        self.current.trajectory.records()
    }
}
