//! `a320-bench verify`: replays trajectories on the aircraft.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use sim_core::report::Collector;
use sim_core::{FileError, Trajectory, Verdict, shipped, verify};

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
    let runs = file.and_then(|path| read_runs(&path)).unwrap_or_else(|error| vec![Err(error)]);
    runs.into_par_iter().map(|run| run.map(replay)).collect()
}

fn read_runs(path: &Path) -> Result<Vec<Result<Trajectory, FileError>>, FileError> {
    let (name, bytes) = (name_of(path), read_trajectory_file(path)?);
    let runs = Trajectory::read(&name, &bytes);
    // What `score` passes over, such as the result file of `serve`, is no error here either.
    let is_about_something_else = runs.iter().all(Result::is_err) && {
        let mut collector = Collector::default();
        collector.add_file(&name, &bytes);
        collector.take().errors.is_empty()
    };
    Ok(if is_about_something_else { Vec::new() } else { runs })
}

fn replay(run: Trajectory) -> Replayed {
    let place = match run.line() {
        1 => run.file().to_owned(),
        line => format!("{}, from line {line}", run.file()),
    };
    let is_edited = shipped(run.scenario().id()).is_some_and(|original| original != run.scenario());
    Replayed { place, is_edited, verdict: verify(&run) }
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
