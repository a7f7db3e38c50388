//! `a320-bench show`: runs as transcripts.

use std::path::PathBuf;

use sim_core::files::one_line;
use sim_core::report::Collector;
use sim_core::verify;

use crate::console::{self, Outcome};
use crate::files::{trajectory_files, visit_runs};
use crate::transcript::{Verbosity, transcript};

#[derive(clap::Args)]
pub struct Arguments {
    /// A trajectory. Every run in a folder, or in a .zip or .gz archive, is shown in turn
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Show the instructions, and every prompt, reply and result whole
    #[arg(long)]
    full: bool,

    /// Replay each run first, and say if it fails
    #[arg(long)]
    verify: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let verbosity = if arguments.full { Verbosity::Full } else { Verbosity::Brief };
    let mut collector = Collector::default();
    let (mut shown, mut has_failure, mut printed) = (0, false, Ok(()));
    for file in trajectory_files(&arguments.paths).files {
        visit_runs(&mut collector, file, |run, card| {
            let verdict = arguments.verify.then(|| verify(&run));
            has_failure |= verdict.as_ref().is_some_and(|verdict| verdict.is_failure());
            let gap = if shown > 0 { "\n\n" } else { "" };
            if printed.is_ok() {
                let text = transcript(&run, &card, verdict.as_ref(), verbosity);
                printed = console::print(&format!("{gap}{text}"));
            }
            shown += 1;
        });
    }
    printed?;
    let mut rest = collector.take();
    if shown == 0 {
        rest.errors.append(&mut rest.skipped);
        anyhow::ensure!(
            !rest.errors.is_empty(),
            "there is no run to show, only the list of a batch"
        );
    }
    rest.errors.iter().for_each(|error| console::note(one_line(&format!("error: {error}"))));
    Ok(Outcome::failed_if(has_failure || !rest.errors.is_empty()))
}
