//! Flies the runs of a batch on a pool of threads, one episode to a thread.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Context;
use sim_core::{Ending, ScoreCard};
use tokio::runtime::Runtime;

use super::agents::AgentKind;
use super::plan::PlannedRun;
use super::progress::Progress;
use super::requests::Requests;
use super::state::{BatchState, Limits};
use super::stop::{Cause, Stop};
use super::{model_run, open_files};
use crate::conditions::Conditions;
use crate::console::Outcome;
use crate::panics::catch_panic;
use crate::recorder::RecordedEpisode;
use crate::signals;

/// Few enough for the lowest rate limits, and for a local server.
const DEFAULT_MODEL_CONCURRENCY: usize = 4;

/// How a batch came out.
pub struct BatchResult {
    /// Of every episode that reached its end, scored or not.
    pub cards: Vec<ScoreCard>,
    /// In words, for the user.
    pub summary: String,
    pub outcome: Outcome,
}

struct Execution<'a> {
    conditions: &'a Conditions,
    out: &'a Path,
    runtime: Runtime,
    state: BatchState<'a>,
}

pub fn execute(
    runs: &[PlannedRun],
    conditions: &Conditions,
    limits: &Limits,
    out: &Path,
) -> anyhow::Result<BatchResult> {
    // Its one thread only drives the sockets and timers. Episodes run on threads of their own.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let (stop, progress) = (Stop::default(), Progress::new(runs.len()));
    stop_on_signals(stop.clone())?;
    let execution =
        Execution { conditions, out, runtime, state: BatchState { limits, stop, progress } };

    let (builtin, remote): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.agent.is_builtin());
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let mut cards = execution.fly_all(&builtin, limits.concurrency.unwrap_or(cores));
    cards.extend(
        execution.fly_all(&remote, limits.concurrency.unwrap_or(DEFAULT_MODEL_CONCURRENCY)),
    );
    Ok(execution.finish(cards, runs.len()))
}

/// The first signal stops the batch in good order, and a second one ends the process.
fn stop_on_signals(stop: Stop) -> std::io::Result<()> {
    let mut has_been_asked = false;
    signals::handle(signals::REQUESTS_TO_STOP, move || {
        if std::mem::replace(&mut has_been_asked, true) {
            std::process::exit(Outcome::Interrupted as i32);
        }
        stop.raise(Cause::Interrupted);
    })
}

impl Execution<'_> {
    /// How many of the `wanted` episodes at once the system has open files for.
    fn threads_for(&self, runs: &[&PlannedRun], wanted: usize) -> usize {
        let wanted = wanted.min(runs.len());
        let models = runs.iter().filter(|run| !run.agent.is_builtin());
        let models: HashSet<_> = models.map(|run| std::ptr::from_ref(run.agent)).collect();
        let threads = open_files::make_room(wanted, models.len());
        if threads < wanted {
            self.state.progress.note(format_args!(
                "The limit on open files (ulimit -n) allows {threads} episodes at once, not {wanted}."
            ));
        }
        threads
    }

    fn fly_all(&self, runs: &[&PlannedRun], concurrency: usize) -> Vec<ScoreCard> {
        let threads = self.threads_for(runs, concurrency);
        let next = AtomicUsize::new(0);
        let work = || {
            let taken = std::iter::from_fn(|| runs.get(next.fetch_add(1, Ordering::Relaxed)));
            let may_go_on =
                |_: &_| self.state.stop.cause().is_none() && !self.state.is_token_cap_reached();
            let fly = |run: &&PlannedRun| {
                let flown =
                    catch_panic(|| self.fly(run)).flatten().with_context(|| run.to_string());
                flown
                    .map_err(|error| self.state.stop.raise(Cause::Fatal(format!("{error:#}"))))
                    .ok()?
            };
            taken.take_while(may_go_on).filter_map(fly).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            // This thread works too, so the batch goes on even if the system grants no other.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let mut cards = work();
            cards.extend(helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_default()));
            cards
        })
    }

    /// `None` if the batch stopped before the episode's end.
    fn fly(&self, run: &PlannedRun) -> anyhow::Result<Option<ScoreCard>> {
        let (mut episode, path) = self.conditions.begin(run.attempt(), self.out)?;
        let recorded = match &run.agent.kind {
            AgentKind::Builtin(agent) => {
                // It takes milliseconds, so the whole file is written once, at the end.
                if let Err(bug) = catch_panic(|| agent.fly(&mut episode)) {
                    episode.end(Ending::HarnessError(bug.to_string()));
                }
                RecordedEpisode::create(path, episode)?
            }
            AgentKind::Model(model) => {
                let mut recorded = RecordedEpisode::create(path, episode)?;
                let requests = Requests { batch: &self.state, run, model, recorded: &mut recorded };
                match catch_panic(|| self.runtime.block_on(model_run::fly(requests))) {
                    Ok(flown) => flown?,
                    Err(bug) => recorded
                        .update(|episode| episode.end(Ending::HarnessError(bug.to_string())))?,
                }
                recorded
            }
        };
        recorded.episode().is_over().then(|| self.score(run, &recorded)).transpose()
    }

    fn score(&self, run: &PlannedRun, recorded: &RecordedEpisode) -> anyhow::Result<ScoreCard> {
        let card = recorded.score()?;
        let failure = recorded.episode().fault();
        self.state.progress.count_run(card.passed == Some(true), failure.is_some());
        match (failure, card.score) {
            (Some(why), _) => self.state.progress.note(format_args!("{run}: {why}")),
            (None, Some(score)) if !run.agent.is_builtin() => {
                self.state.progress.log(format_args!("{run}: score {score:.2}, {}", card.reason));
            }
            _ => {}
        }
        Ok(card)
    }

    fn finish(self, cards: Vec<ScoreCard>, planned: usize) -> BatchResult {
        self.state.progress.clear();
        let (has_errors, is_cut_short) = (self.state.progress.errors() > 0, cards.len() < planned);
        let mut summary =
            format!("Flew {} of {planned} runs: {}.", cards.len(), self.state.progress.counts());
        let (why_stopped, outcome) = match self.state.stop.cause() {
            Some(Cause::Fatal(why)) => (Some(why), Outcome::Failed),
            Some(Cause::Interrupted) => (Some("interrupted".to_owned()), Outcome::Interrupted),
            None if is_cut_short => (Some("the token cap is reached".to_owned()), Outcome::Failed),
            None => (None, Outcome::failed_if(has_errors)),
        };
        if let Some(why) = why_stopped {
            summary += &format!("\nThe batch stopped: {why}");
        }
        if outcome != Outcome::Done {
            summary += "\nThe same command again flies what is missing.";
        }
        // A name look-up that hangs must not hold up the exit.
        self.runtime.shutdown_background();
        BatchResult { cards, summary, outcome }
    }
}
