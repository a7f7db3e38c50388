//! Reads the runs that paths stand for, on every core. `score`, `compare` and `verify` all go through here.

use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use rayon::prelude::*;
use sim_core::report::{Collector, Scored};
use sim_core::{ScoreCard, Trajectory, Verdict, shipped, verify};

use crate::files::{Listing, score_file, trajectory_files, visit_runs};

pub fn score_paths(paths: &[PathBuf]) -> Scored {
    let Listing { files, passed_over } = trajectory_files(paths);
    let files = Mutex::new(files.into_iter());
    let next_file = || files.lock().ok()?.next();
    // A collector caches the scenarios that it has read, so each thread keeps its own.
    let parts = rayon::broadcast(|_| {
        let (mut collector, mut scored) = (Collector::default(), Scored::default());
        for file in std::iter::from_fn(next_file) {
            let part = score_file(&mut collector, file);
            // The report needs each run's shipped scenario, which is best parsed while every core is at work.
            part.scorecards.iter().for_each(|card| _ = shipped(&card.scenario));
            scored.merge(part);
        }
        scored
    });
    let mut all = Scored::default();
    all.skipped = passed_over;
    parts.into_iter().for_each(|part| all.merge(part));
    all
}

/// The runs that [`score_paths`] finds, each with its verdict, and apart from them all else that it finds.
///
/// One thread reads, and waits for a core to take each run, so only a few whole runs are ever in memory.
pub fn verify_paths(paths: &[PathBuf]) -> (Vec<(ScoreCard, Verdict)>, Scored) {
    let Listing { files, passed_over } = trajectory_files(paths);
    let (sender, receiver) = mpsc::sync_channel::<(Trajectory, ScoreCard)>(0);
    let mut collector = Collector::default();
    let reader = &mut collector;
    let runs = thread::scope(|scope| {
        scope.spawn(move || {
            for file in files {
                visit_runs(reader, file, |run, card| _ = sender.send((run, card)));
            }
        });
        receiver.into_iter().par_bridge().map(|(run, card)| (card, verify(&run))).collect()
    });
    let mut rest = collector.take();
    rest.skipped.extend(passed_over);
    (runs, rest)
}
