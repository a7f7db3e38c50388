//! Flying a trajectory again from its seed and inputs, to see it or to verify it.

mod behaviour;
mod difference;
#[cfg(test)]
mod tests;
mod verdict;

use std::borrow::Borrow;

use a320_aircraft::Micros;
use a320_aircraft::sim::Sim;
use a320_scoring::trajectory::{Meta, Record, Trajectory};
pub(crate) use behaviour::behaviour;
use difference::first_difference;
pub use verdict::Verdict;

use crate::environment::{ENVIRONMENT_VERSION, RELEASED, where_to_replay};
use crate::episode::{Entry, Episode, EpisodeOptions};

/// Flies a run again, and checks every record of it against what the aircraft does.
pub fn verify(trajectory: &Trajectory) -> Verdict {
    let replayed = Replay::new(trajectory).and_then(|mut replay| replay.seek(usize::MAX));
    match (replayed, trajectory.records().last()) {
        (Err(verdict), _) => verdict,
        (Ok(()), Some(Record::Final(_))) => Verdict::Verified,
        (Ok(()), _) => Verdict::Incomplete,
    }
}

/// An episode part of the way through a trajectory, which it may borrow, own or share.
///
/// It only goes forward. Keep clones of it to go back quickly.
#[derive(Debug, Clone)]
pub struct Replay<T> {
    trajectory: T,
    episode: Episode,
    position: usize,
}

impl<T: Borrow<Trajectory>> Replay<T> {
    /// The episode at hand-over, or why the run cannot be flown again.
    pub fn new(trajectory: T) -> Result<Self, Verdict> {
        let episode = begin(trajectory.borrow());
        let episode = episode.map_err(|reason| Verdict::NotReplayable { reason })?;
        Ok(Self { trajectory, episode, position: 0 })
    }

    /// The episode as far as it has been replayed.
    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    /// How many records have been replayed and found the same.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Goes forward until `count` records have been replayed, or all of them. The error is the first that differs.
    pub fn seek(&mut self, count: usize) -> Result<(), Verdict> {
        while self.position < count && self.step(&mut |_| {})? {}
        Ok(())
    }

    /// The aircraft at the first tick that ends at or after `time_s`, even in the middle of a call or of the run-out.
    /// Before hand-over it is the aircraft at hand-over, and after the end the aircraft at the end.
    pub fn sim_at(&self, time_s: f64) -> Result<Sim, Verdict> {
        let (trajectory, time) = (self.trajectory.borrow(), Micros::from_seconds(time_s));
        let mut replay = if self.episode.sim().time() < time {
            Replay { trajectory, episode: self.episode.clone(), position: self.position }
        } else {
            Replay::new(trajectory)?
        };
        let mut found = None;
        let mut watcher = |sim: &Sim| {
            if found.is_none() && sim.time() >= time {
                found = Some(sim.clone());
            }
        };
        while replay.episode.sim().time() < time && replay.step(&mut watcher)? {}
        Ok(found.unwrap_or_else(|| replay.episode.sim().clone()))
    }

    /// Checks one more record, and tells whether there was one.
    fn step(&mut self, watcher: &mut dyn FnMut(&Sim)) -> Result<bool, Verdict> {
        let trajectory = self.trajectory.borrow();
        let rest = &trajectory.records()[self.position..];
        let Some(recorded) = rest.first() else { return Ok(false) };
        // Once all that the earlier entries wrote has been checked, the episode takes the next one.
        if self.episode.line_count() == self.position
            && let Some(entry) = rest.iter().find_map(Entry::of)
        {
            self.episode.replay(entry, watcher);
        }
        let detail = match self.episode.records().get(self.position) {
            Some(replayed) => {
                let scenario = self.episode.definition();
                first_difference(&behaviour(recorded, scenario), &behaviour(replayed, scenario))
            }
            None => Some("the replay has no such record".to_owned()),
        };
        if let Some(detail) = detail {
            return Err(Verdict::Differs { line: trajectory.line_of(self.position), detail });
        }
        self.position += 1;
        Ok(true)
    }
}

fn begin(trajectory: &Trajectory) -> Result<Episode, String> {
    let Some(Record::Meta(meta)) = trajectory.records().first() else {
        return Err("it does not begin with a meta record".to_owned());
    };
    Episode::new(trajectory.scenario(), options_of(meta)?).map_err(|error| error.to_string())
}

fn options_of(meta: &Meta) -> Result<EpisodeOptions, String> {
    let (Some(environment), Some(seed), Some(frontend)) =
        (&meta.environment, meta.seed, meta.frontend)
    else {
        return Err("it names no environment and seed, as version 1 files do not".to_owned());
    };
    if environment != ENVIRONMENT_VERSION {
        return Err(where_to_replay(environment, RELEASED));
    }
    let (profile, ecam_mode) = (
        meta.profile.as_deref().unwrap_or_default(),
        meta.ecam_mode.as_deref().unwrap_or_default(),
    );
    Ok(EpisodeOptions {
        seed,
        profile: profile.parse().map_err(|error| format!("{error}"))?,
        ecam_mode: ecam_mode.parse().map_err(|error| format!("{error}"))?,
        run_id: meta.run_id.clone(),
        ts_utc: meta.ts_utc.clone(),
        adapter: meta.adapter.clone(),
        instructions: meta.instructions.clone(),
        frontend,
        scenario_path: meta.scenario_path.clone(),
    })
}
