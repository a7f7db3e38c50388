//! `a320-bench score` and `compare`.

use std::path::PathBuf;
use std::slice;

use sim_core::card::Counted;
use sim_core::files::one_line;
use sim_core::report::{Format, Report, summarize};

use super::results::{score_paths, verify_paths};
use crate::arguments::one_of;
use crate::console::{self, Outcome};

#[derive(clap::Args)]
pub struct ScoreArguments {
    /// Trajectories, folders of them, or .zip and .gz archives
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    output: ReportArguments,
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
    output: ReportArguments,
}

#[derive(clap::Args)]
struct ReportArguments {
    /// How to print the results
    #[arg(long, default_value_t = Format::Table, value_parser = one_of(Format::ALL, Format::name))]
    format: Format,

    /// Replay each run first. Those that fail are listed, and left out of every figure
    #[arg(long)]
    verify: bool,
}

pub fn score(arguments: &ScoreArguments) -> anyhow::Result<Outcome> {
    let report = report_of(&arguments.paths, &arguments.output);
    console::print(&report.render(arguments.output.format))?;
    Ok(outcome_of(&[&report]))
}

pub fn compare(arguments: &CompareArguments) -> anyhow::Result<Outcome> {
    let [a, b] = [&arguments.a, &arguments.b]
        .map(|path| report_of(slice::from_ref(path), &arguments.output));
    let comparison = sim_core::report::compare(&a, &b).inspect_err(|_| {
        a.errors.iter().chain(&b.errors).for_each(console::note);
    })?;
    console::print(&comparison.render(arguments.output.format))?;
    Ok(outcome_of(&[&a, &b]))
}

fn report_of(paths: &[PathBuf], options: &ReportArguments) -> Report {
    if !options.verify {
        return summarize(score_paths(paths));
    }
    let (runs, mut scored) = verify_paths(paths);
    for (mut card, verdict) in runs {
        verdict.mark(&mut card);
        scored.scorecards.push(card);
    }
    summarize(scored)
}

/// The reports list their unreadable files, but on stdout, which may well be going to a file.
fn outcome_of(reports: &[&Report]) -> Outcome {
    let errors: Vec<_> = reports.iter().flat_map(|report| &report.errors).collect();
    if let Some((first, others)) = errors.split_first() {
        let more =
            if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
        console::note(one_line(&format!("error: {first}{more}")));
    }
    let cards = reports.iter().flat_map(|report| &report.scorecards);
    let unverified = cards.filter(|card| card.counted == Counted::Unverified).count();
    if unverified > 0 {
        console::note(format_args!(
            "error: runs that did not verify, and are left out: {unverified}"
        ));
    }
    Outcome::failed_if(!errors.is_empty() || unverified > 0)
}
