//! `a320-bench score` and `compare`.

use std::path::PathBuf;
use std::slice;

use sim_core::report::{Collector, Format, Report, Scored, summarize};
use sim_core::shipped;

use crate::arguments::one_of;
use crate::console::{self, Outcome};
use crate::files::{score_file, trajectory_files};

#[derive(clap::Args)]
pub struct ScoreArguments {
    /// Trajectories, folders of them, or .zip and .gz archives
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    output: FormatArgument,
}

#[derive(clap::Args)]
pub struct CompareArguments {
    /// The runs to subtract from: a trajectory, a folder or an archive
    #[arg(value_name = "A")]
    a: PathBuf,

    /// The runs to subtract
    #[arg(value_name = "B")]
    b: PathBuf,

    #[command(flatten)]
    output: FormatArgument,
}

#[derive(clap::Args)]
struct FormatArgument {
    /// How to print the results
    #[arg(long, default_value_t = Format::Table, value_parser = one_of(Format::ALL, Format::name))]
    format: Format,
}

pub fn score(arguments: &ScoreArguments) -> anyhow::Result<Outcome> {
    let report = summarize(score_paths(&arguments.paths));
    console::print(&report.render(arguments.output.format))?;
    Ok(outcome_of(&[&report]))
}

pub fn compare(arguments: &CompareArguments) -> anyhow::Result<Outcome> {
    let [a, b] =
        [&arguments.a, &arguments.b].map(|path| summarize(score_paths(slice::from_ref(path))));
    let comparison = sim_core::report::compare(&a, &b).inspect_err(|_| {
        a.errors.iter().chain(&b.errors).for_each(console::note);
    })?;
    console::print(&comparison.render(arguments.output.format))?;
    Ok(outcome_of(&[&a, &b]))
}

/// A collector gets faster as it learns the scenarios, so there is one to a thread.
fn score_paths(paths: &[PathBuf]) -> Scored {
    let files = std::sync::Mutex::new(trajectory_files(paths).into_iter());
    let next_file = || files.lock().ok()?.next();
    let parts =
        rayon::broadcast(|_| {
            let mut collector = Collector::default();
            let scored = std::iter::from_fn(next_file).map(|file| score_file(&mut collector, file));
            // The report needs each one's shipped scenario, which is parsed here while every core is at work.
            merged(scored.inspect(|part| {
                part.scorecards.iter().for_each(|card| _ = shipped(&card.scenario))
            }))
        });
    merged(parts)
}

fn merged(parts: impl IntoIterator<Item = Scored>) -> Scored {
    let mut all = Scored::default();
    parts.into_iter().for_each(|part| all.merge(part));
    all
}

/// The reports list their unreadable files, but on stdout, which may well be going to a file.
fn outcome_of(reports: &[&Report]) -> Outcome {
    let errors: Vec<_> = reports.iter().flat_map(|report| &report.errors).collect();
    if let Some((first, others)) = errors.split_first() {
        let more =
            if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
        console::note(format_args!("error: {first}{more}"));
    }
    Outcome::failed_if(!errors.is_empty())
}
