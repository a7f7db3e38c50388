//! Flying a trajectory again from its seed and inputs, to see it or to verify it.

mod behaviour;
mod difference;
pub(crate) mod moments;
pub(crate) mod playback;
#[cfg(test)]
mod playback_tests;
#[cfg(test)]
mod tests;
mod verdict;
mod work;

use std::borrow::Borrow;

use a320_aircraft::Micros;
use a320_aircraft::sim::Sim;
use a320_scoring::trajectory::{Meta, Record, Trajectory};
pub(crate) use behaviour::behaviour;
use difference::first_difference;
pub use verdict::Verdict;

use crate::environment::{ENVIRONMENT_VERSION, RELEASED, where_to_replay};
use crate::episode::{Entry, Episode, EpisodeOptions};
use crate::line;

/// Flies a run again, and checks every record of it against what the aircraft does. A rated line check is also generated again.
pub fn verify(trajectory: &Trajectory) -> Verdict {
    let replayed = Replay::new(trajectory).and_then(|mut replay| {
        replay.check_limits()?;
        if line::is_forged(trajectory.scenario(), replay.episode.seed()) {
            let detail = "its flight is not the one that its level and seed generate".to_owned();
            return Err(Verdict::Differs { line: trajectory.line(), detail });
        }
        replay.seek(usize::MAX)
    });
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
        let episode = begin(trajectory.borrow())?;
        Ok(Self { trajectory, episode, position: 0 })
    }

    /// The episode as far as it has been replayed.
    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    /// The episode as far as it has been replayed, to fly on from there.
    pub fn into_episode(self) -> Episode {
        self.episode
    }

    /// Refuses a run that is too long to verify. [`verify`] does this, and [`seek`](Self::seek) does not.
    pub fn check_limits(&self) -> Result<(), Verdict> {
        let trajectory = self.trajectory.borrow();
        let ticks = work::ticks_to_replay(trajectory.records(), self.episode.definition());
        let reason = if trajectory.is_abridged() {
            "its results and raw replies hold more JSON values than the limit".to_owned()
        } else if ticks > work::MAX_TICKS {
            format!("it is as much work as {ticks} ticks, and the limit is {}", work::MAX_TICKS)
        } else {
            return Ok(());
        };
        Err(Verdict::TooLong { reason })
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
    pub(crate) fn step(&mut self, watcher: &mut dyn FnMut(&Sim)) -> Result<bool, Verdict> {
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
                let episode = &self.episode;
                first_difference(&behaviour(recorded, episode), &behaviour(replayed, episode))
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

fn begin(trajectory: &Trajectory) -> Result<Episode, Verdict> {
    let differs = |detail: String| Verdict::Differs { line: trajectory.line(), detail };
    let Some(Record::Meta(meta)) = trajectory.records().first() else {
        return Err(differs("it does not begin with a meta record".to_owned()));
    };
    let claimed = meta.environment.as_deref().unwrap_or_default().trim();
    if !claimed.eq_ignore_ascii_case(ENVIRONMENT_VERSION) {
        let reason = match meta.frontend {
            None => "it is a version 1 file, which was flown on another aircraft".to_owned(),
            Some(_) => where_to_replay(claimed, RELEASED),
        };
        return Err(Verdict::NotReplayable { reason });
    }
    let cannot_begin = |why: String| differs(format!("it claims this environment, but {why}"));
    let options = options_of(meta).map_err(cannot_begin)?;
    Episode::new(trajectory.scenario(), options)
        .map_err(|error| cannot_begin(format!("its scenario cannot be flown: {error}")))
}

fn options_of(meta: &Meta) -> Result<EpisodeOptions, String> {
    let seed = meta.seed.ok_or("it names no seed")?;
    let frontend = meta.frontend.ok_or("it names no frontend")?;
    let (profile, ecam_mode) = (
        meta.profile.as_deref().unwrap_or_default(),
        meta.ecam_mode.as_deref().unwrap_or_default(),
    );
    Ok(EpisodeOptions {
        seed,
        profile: profile.parse().map_err(|error| format!("it names an {error}"))?,
        ecam_mode: ecam_mode.parse().map_err(|error| format!("it names an {error}"))?,
        timed_calls: Some(meta.timed_calls),
        run_id: meta.run_id.clone(),
        ts_utc: meta.ts_utc.clone(),
        adapter: meta.adapter.clone(),
        instructions: meta.instructions.clone(),
        frontend,
        scenario_path: meta.scenario_path.clone(),
    })
}
