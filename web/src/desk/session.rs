//! What the desk remembers while the visitor is elsewhere on the page, and the jobs that change it.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, LazyLock};
use std::task::Poll;

use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use sim_core::card::Prices;
use wasm_bindgen::JsCast;

use super::intake::{self, Dropped};
use super::link::{self, ask, ask_with_files};
use crate::download::download_blob;
use crate::scorer::protocol::{Costs, Overview, Query, Request};

/// Handing the worker more at once would hold up the page.
const FILES_PER_MESSAGE: usize = 100;
/// Fetched ahead of the worker, so that neither waits for the other.
const BATCHES_AHEAD: usize = 4;
const CANCELLING: &str = "Cancelling";

#[derive(Default)]
pub struct Session {
    pub overview: ArcRwSignal<Option<Arc<Overview>>>,
    /// Apart from the overview, so that new prices do not rebuild every table.
    pub costs: ArcRwSignal<Arc<Costs>>,
    pub query: ArcRwSignal<Query>,
    /// `None` while no job is under way.
    pub progress: ArcRwSignal<Option<Progress>>,
    /// Why the last job stopped short.
    pub trouble: ArcRwSignal<Option<String>>,
    /// Fires when the rows of the list may have changed.
    pub rows_changed: ArcTrigger,
    /// How many jobs are running.
    jobs: ArcRwSignal<usize>,
    /// Counts the presses of Clear and Cancel. A job that began before the latest one is given up.
    times_given_up: ArcRwSignal<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    pub doing: &'static str,
    pub done: usize,
    /// 0 while it is not known.
    pub total: usize,
}

impl Progress {
    pub fn can_be_cancelled(self) -> bool {
        self.doing != CANCELLING
    }
}

pub fn session() -> &'static Session {
    static SESSION: LazyLock<Session> = LazyLock::new(Session::default);
    &SESSION
}

impl Session {
    pub fn add(&'static self, dropped: Dropped) {
        self.start("Finding files", async move {
            let (files, passed_over) = dropped.into_files(|found| self.advance_to(found)).await;
            if files.is_empty() {
                return Err("Nothing there to score: no .jsonl, .json, .gz or .zip file.".into());
            }
            ask(&Request::PassOver(passed_over)).value().await?;
            self.score(files).await?;
            self.summarize().await
        });
    }

    pub fn add_examples(&'static self) {
        self.start("Fetching the examples", async move {
            self.score(intake::recorded_examples().await?).await?;
            let scenarios: Vec<String> = ask(&Request::PlanExamples).parsed().await?;
            self.begin("Built-in agents are flying the examples", scenarios.len());
            for (done, scenario) in scenarios.into_iter().enumerate() {
                ask(&Request::Fly(scenario)).value().await?;
                self.advance_to(done + 1);
            }
            self.summarize().await
        });
    }

    pub fn verify_all(&'static self, runs: usize) {
        self.start("Verifying runs", async move {
            self.begin("Verifying runs", runs);
            ask(&Request::VerifyAll).value().await?;
            while let Some(done) = ask(&Request::VerifyMore).parsed().await? {
                self.advance_to(done);
            }
            // The runs that failed now leave the figures.
            self.refresh().await
        });
    }

    /// A run was opened and failed verification, so the figures must do without it.
    pub fn leave_out_failed(&'static self) {
        self.start("Summing up", self.refresh());
    }

    /// Gives up the jobs under way, and keeps what was on the desk before them.
    pub fn cancel(&'static self) {
        if self.overview.read_untracked().is_none() {
            return self.clear();
        }
        self.give_up_jobs();
        // The worker may have summed up for a job that no longer listens, so the page asks again.
        let cancelled = ask(&Request::Cancel);
        self.start(CANCELLING, async move {
            cancelled.value().await?;
            self.refresh().await
        });
    }

    pub fn export(&'static self, request: Request, file_name: &'static str) {
        self.start("Writing the report", async move {
            let report: web_sys::Blob = ask(&request).value().await?.unchecked_into();
            download_blob(file_name, report.into());
            Ok(())
        });
    }

    pub fn set_prices(&'static self, model: String, prices: Option<Prices>) {
        self.start("Working out the cost", async move {
            self.costs.set(Arc::new(ask(&Request::Price(model, prices)).parsed().await?));
            Ok(())
        });
    }

    /// Changes the filter or the order, and goes back to the first page.
    pub fn refine(&self, change: impl FnOnce(&mut Query)) {
        self.query.update(|query| {
            query.page = 0;
            change(query);
        });
    }

    /// Forgets every file, and gives up the jobs under way.
    pub fn clear(&self) {
        link::stop_worker();
        self.overview.set(None);
        self.query.set(Query::default());
        self.trouble.set(None);
        self.give_up_jobs();
    }

    fn give_up_jobs(&self) {
        self.progress.set(None);
        self.jobs.set(0);
        self.times_given_up.update(|count| *count += 1);
    }

    pub fn report_worker_failure(&'static self, why: String) {
        // This waits a moment, because the caller is the worker's listener, which clearing would drop while it runs.
        spawn_local(async move {
            self.clear();
            self.trouble.set(Some(why));
        });
    }

    fn advance_to(&self, done: usize) {
        self.progress
            .update(|progress| progress.iter_mut().for_each(|progress| progress.done = done));
    }

    fn begin(&self, doing: &'static str, total: usize) {
        self.progress.set(Some(Progress { doing, done: 0, total }));
    }

    fn start(
        &'static self,
        doing: &'static str,
        job: impl Future<Output = Result<(), String>> + 'static,
    ) {
        self.trouble.set(None);
        self.jobs.update(|jobs| *jobs += 1);
        self.begin(doing, 0);
        let began_after = self.times_given_up.get_untracked();
        spawn_local(async move {
            let mut job = pin!(job);
            let unless_given_up = poll_fn(|context| match self.times_given_up.get_untracked() {
                now if now == began_after => job.as_mut().poll(context).map(Some),
                _ => Poll::Ready(None),
            });
            let Some(outcome) = unless_given_up.await else { return };
            if let Err(why) = outcome {
                self.trouble.set(Some(why));
            }
            self.jobs.update(|jobs| *jobs = jobs.saturating_sub(1));
            if self.jobs.get_untracked() == 0 {
                self.progress.set(None);
            }
        });
    }

    async fn score(&self, found: Vec<intake::Found>) -> Result<(), String> {
        // One archive is one file, whose progress cannot be told.
        self.begin("Scoring files", if found.len() > 1 { found.len() } else { 0 });
        let mut pending = VecDeque::new();
        for (number, batch) in found.chunks(FILES_PER_MESSAGE).enumerate() {
            let (mut names, contents) = (Vec::new(), Array::new());
            for file in intake::fetch_all(batch).await {
                match file {
                    Ok((name, content)) => {
                        names.push(name);
                        contents.push(&content);
                    }
                    Err(error) => _ = ask(&Request::Refuse(error)).value().await?,
                }
            }
            pending.push_back(ask_with_files(&Request::Add(names), &contents));
            if pending.len() > BATCHES_AHEAD
                && let Some(answer) = pending.pop_front()
            {
                answer.value().await?;
                self.advance_to((number + 1 - BATCHES_AHEAD) * FILES_PER_MESSAGE);
            }
        }
        for answer in pending {
            answer.value().await?;
        }
        Ok(())
    }

    async fn summarize(&self) -> Result<(), String> {
        self.begin("Summing up", 0);
        self.refresh().await?;
        // A model's label can change with the new runs, and a filter would hide them.
        self.query.update(Query::unfilter);
        Ok(())
    }

    async fn refresh(&self) -> Result<(), String> {
        let mut overview: Overview = ask(&Request::Summarize).parsed().await?;
        self.costs.set(Arc::new(std::mem::take(&mut overview.costs)));
        self.overview.set(Some(Arc::new(overview)));
        Ok(())
    }
}
