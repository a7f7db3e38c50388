//! `a320-bench score` and `compare`.

use std::path::PathBuf;
use std::slice;

use sim_core::card::Counted;
use sim_core::files::one_line;
use sim_core::report::{Chart, Format, Report, summarize};

use super::results::{score_paths, verify_paths};
use crate::arguments::one_of;
use crate::console::{self, Outcome};
use crate::whole_file;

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

    /// Set each model of A against every model of B, scenario by scenario
    #[arg(long)]
    all_pairs: bool,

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

    /// Also write each chart of the HTML report to FOLDER/<name>.svg
    #[arg(long, value_name = "FOLDER")]
    charts: Option<PathBuf>,
}

impl ReportArguments {
    fn write_charts(&self, draw: impl FnOnce() -> Vec<Chart>) -> anyhow::Result<()> {
        let Some(folder) = &self.charts else { return Ok(()) };
        let charts = draw();
        for chart in &charts {
            whole_file::replace(&folder.join(format!("{}.svg", chart.name)), &chart.svg)?;
        }
        let names: Vec<_> = charts.iter().map(|chart| chart.name.as_str()).collect();
        let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        console::note(format_args!("Charts written to {}: {names}.", folder.display()));
        Ok(())
    }
}

pub fn score(arguments: &ScoreArguments) -> anyhow::Result<Outcome> {
    let report = report_of(&arguments.paths, &arguments.output);
    console::print(&report.render(arguments.output.format))?;
    arguments.output.write_charts(|| report.charts())?;
    Ok(outcome_of(&[&report]))
}

pub fn compare(arguments: &CompareArguments) -> anyhow::Result<Outcome> {
    let [a, b] = [&arguments.a, &arguments.b]
        .map(|path| report_of(slice::from_ref(path), &arguments.output));
    let comparison = sim_core::report::compare(&a, &b).inspect_err(|_| {
        // The cause may be that a side was unreadable, or failed verification.
        outcome_of(&[&a, &b]);
    })?;
    let format = arguments.output.format;
    console::print(&match arguments.all_pairs {
        true => comparison.render_all_pairs(format),
        false => comparison.render(format),
    })?;
    arguments.output.write_charts(|| comparison.charts())?;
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
