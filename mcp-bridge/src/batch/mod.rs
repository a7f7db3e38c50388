//! Batches of runs: what is planned, what is already done, and flying the rest.

mod agents;
mod attribution;
mod claims;
mod estimate;
mod execution;
mod model_run;
mod models_file;
mod open_files;
mod plan;
mod progress;
mod requests;
mod setup_checks;
mod state;
mod stop;
mod thinking;

use std::path::Path;

pub use agents::{Agent, AgentArguments, AgentKind};
pub use claims::Claims;
pub use estimate::estimate;
pub use execution::execute;
pub use plan::{PlannedRun, Seeds, Shard, plan, write_manifest};
use rayon::iter::Either;
use rayon::prelude::*;
use sim_core::card::Status;
use sim_core::report::Collector;
use sim_core::{Scenario, ScoreCard};
pub use state::Limits;

use crate::files::score_file;

/// Splits `runs` into the cards of those that are finished, and those that are still to fly.
///
/// The scorer decides, so a run that broke off after a dangerous action gets no second chance.
pub fn resume<'a>(
    runs: Vec<PlannedRun<'a>>,
    scenarios: &[Scenario],
    out: &Path,
) -> (Vec<ScoreCard>, Vec<PlannedRun<'a>>) {
    let attempts = plan::earlier_attempts(&runs, scenarios, out);
    let classify = |collector: &mut Collector, (run, files): (PlannedRun<'a>, Vec<_>)| {
        let mut cards =
            files.into_iter().flat_map(|file| score_file(collector, Ok(file)).scorecards);
        let finished = cards.find(|card| card.status == Status::Scored);
        finished.map_or(Either::Right(run), Either::Left)
    };
    runs.into_par_iter()
        .zip(attempts)
        .map_init(Collector::default, classify)
        .partition_map(|run| run)
}
