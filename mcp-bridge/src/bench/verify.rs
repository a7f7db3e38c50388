//! `a320-bench verify`: replays trajectories on the aircraft.

use std::path::PathBuf;

use rayon::prelude::*;
use sim_core::internal::episode::{Verdict, shipped, verify};
use sim_core::internal::trajectory::{FileError, Trajectory};

use crate::console::{self, Outcome};
use crate::files::{name_of, read_trajectory_file, trajectory_files};

#[derive(clap::Args)]
pub struct Arguments {
    /// Trajectories, folders of them, or .zip and .gz archives
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

struct Replayed {
    /// The file, with the line if the run is not the first in it.
    place: String,
    verdict: Verdict,
    is_edited: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let files = trajectory_files(&arguments.paths).into_par_iter();
    let results: Vec<_> = files.flat_map(replay_file).collect();

    let lines: String = results.iter().map(|result| describe(result) + "\n").collect();
    let runs = || results.iter().flatten();
    let verified = runs().filter(|run| run.verdict == Verdict::Verified).count();
    let differing = runs().filter(|run| matches!(run.verdict, Verdict::Differs { .. })).count();
    let unchecked = runs().count() - verified - differing;
    let unreadable = results.len() - runs().count();
    console::print(&console::printable(&format!(
        "{lines}{verified} verified, {differing} differing, {unchecked} incomplete or not \
         replayable, {unreadable} unreadable.\n"
    )))?;
    Ok(Outcome::failed_if(differing + unreadable > 0 || results.is_empty()))
}

fn replay_file(file: Result<PathBuf, FileError>) -> Vec<Result<Replayed, FileError>> {
    let read = |path: PathBuf| Ok(Trajectory::read(&name_of(&path), &read_trajectory_file(&path)?));
    let runs = file.and_then(read).unwrap_or_else(|error| vec![Err(error)]);
    runs.into_par_iter().map(|run| run.map(replay)).collect()
}

fn replay(run: Trajectory) -> Replayed {
    let place = match run.line_of(0) {
        1 => run.file().to_owned(),
        line => format!("{}, from line {line}", run.file()),
    };
    let is_edited = shipped(run.scenario().id()).is_some_and(|original| original != run.scenario());
    Replayed { place, is_edited, verdict: verify(&run.into_numbered()) }
}

fn describe(result: &Result<Replayed, FileError>) -> String {
    const EDITED: &str = " (its scenario differs from the shipped one of that id)";
    match result {
        Ok(run) => {
            format!("{}: {}{}", run.place, run.verdict, if run.is_edited { EDITED } else { "" })
        }
        Err(error) => error.to_string(),
    }
}
