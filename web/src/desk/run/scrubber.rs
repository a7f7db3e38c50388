//! Moves a replay to any record of its run, backwards too, without holding up the page.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use sim_core::{Replay, Sim, StartState, Trajectory, Verdict};

use super::Run;

/// A checkpoint copies the records before it, so a long run gets no more of them than a short one.
const CHECKPOINTS: usize = 8;
const SLICE_MS: f64 = 12.0;
/// About as much flying as an airborne start takes.
const WARM_UP_S: f64 = 1200.0;

#[derive(Clone)]
pub struct Scrubber {
    pub run: Arc<Run>,
    /// In order, from hand-over.
    checkpoints: Vec<Replay<Arc<Trajectory>>>,
    current: Replay<Arc<Trajectory>>,
    /// How many records can be replayed: all, or those before the first that differs.
    reach: usize,
}

impl Scrubber {
    pub fn new(run: Arc<Run>) -> Result<Self, Verdict> {
        let current = Replay::new(run.trajectory.clone())?;
        current.check_limits()?;
        Ok(Self { reach: run.records().len(), run, checkpoints: vec![current.clone()], current })
    }

    pub fn sim(&self) -> &Sim {
        self.current.episode().sim()
    }

    /// Whether the replay can get as far as the record at `index`, as far as is known yet.
    pub fn reaches(&self, index: usize) -> bool {
        index < self.reach
    }

    /// Works for a moment towards the state after the record at `index`, and tells if it is there.
    pub fn approach(&mut self, index: usize) -> bool {
        let target = (index + 1).min(self.reach);
        let nearest = self.checkpoints.iter().rfind(|checkpoint| checkpoint.position() <= target);
        let is_better = |checkpoint: &&Replay<_>| {
            !(checkpoint.position()..=target).contains(&self.current.position())
        };
        if let Some(checkpoint) = nearest.filter(is_better) {
            self.current = checkpoint.clone();
        }
        let pause_at = Date::now() + SLICE_MS;
        while self.current.position() < target.min(self.reach) {
            if Date::now() > pause_at {
                return false;
            }
            self.step();
        }
        true
    }

    fn step(&mut self) {
        let position = self.current.position();
        if self.current.seek(position + 1).is_err() {
            self.reach = position;
        } else if position + 1
            == self.checkpoints.len() * self.run.records().len().div_ceil(CHECKPOINTS)
        {
            self.checkpoints.push(self.current.clone());
        }
    }
}

/// [`Scrubber::new`] flies a whole start sequence at one go, and a browser runs code several times
/// slower until it has seen it often. So the first time, an aircraft is ticked in slices beforehand.
pub async fn warm_up() {
    static IS_WARM: AtomicBool = AtomicBool::new(false);
    if IS_WARM.swap(true, Ordering::Relaxed) {
        return;
    }
    let Ok(mut sim) = Sim::new(StartState::ColdDark, 0) else { return };
    while sim.time_s() < WARM_UP_S {
        let pause_at = Date::now() + SLICE_MS;
        while Date::now() < pause_at && sim.advance(1.0).is_ok() {}
        TimeoutFuture::new(0).await;
    }
}
