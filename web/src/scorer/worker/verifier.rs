//! The verdicts that the desk knows, and the pass over every file that Verify all makes.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use js_sys::Date;
use sim_core::{ScoreCard, Trajectory, Verdict, verify};

use super::source::KeptSource;
use crate::scorer::protocol::Verdicts;

/// Verifying pauses this often, so that other requests get their turn, and so that it can be cancelled.
const SLICE_MS: f64 = 200.0;
/// An archive cannot be paused while it is read, so its runs are taken out in batches no larger than this.
const BATCH_RUNS: usize = 1000;
const BATCH_RECORDS: usize = 50_000;

/// A run's file and first line.
type RunKey = (String, usize);

#[derive(Default)]
pub struct Verifier {
    /// What the last whole pass found.
    finished: Option<Pass>,
    under_way: Option<Pass>,
    /// Of runs that were opened since. These stay out of the figures, which must not depend on where a reviewer looked.
    opened: BTreeMap<RunKey, Verdict>,
    /// However one was found it is never forgotten, or deleting a forged file would bring its run back into the figures.
    failures: BTreeMap<RunKey, Verdict>,
}

#[derive(Default)]
struct Pass {
    verdicts: BTreeMap<RunKey, Verdict>,
    /// The names of the sources that have changed or gone.
    gone: BTreeSet<String>,
    /// How many sources it is through with.
    sources_done: usize,
    /// How many runs it has taken out of the next one.
    runs_taken: usize,
    waiting: VecDeque<Trajectory>,
}

impl Verifier {
    /// All that is known of a run.
    pub fn verdict(&self, card: &ScoreCard) -> Option<&Verdict> {
        self.for_figures(card).or_else(|| self.opened.get(&key_of(card)))
    }

    /// The verdict that the figures and the exports carry.
    pub fn for_figures(&self, card: &ScoreCard) -> Option<&Verdict> {
        let key = key_of(card);
        self.failures.get(&key).or_else(|| self.finished.as_ref()?.verdicts.get(&key))
    }

    /// Whether the last whole pass found the source of this name changed or gone.
    pub fn is_gone(&self, source: &str) -> bool {
        self.finished.as_ref().is_some_and(|pass| pass.gone.contains(source))
    }

    pub fn verify_one(&mut self, run: &Trajectory) -> Verdict {
        let (key, verdict) = self.check(run);
        self.opened.insert(key, verdict.clone());
        verdict
    }

    /// Each pass starts from nothing, and reads every file again.
    pub fn begin_pass(&mut self) {
        self.under_way = Some(Pass::default());
    }

    pub fn abandon_pass(&mut self) {
        self.under_way = None;
    }

    /// Works for a moment. Gives how many runs are done, or `None` once the pass is over.
    pub async fn go_on(&mut self, sources: &[KeptSource]) -> Option<usize> {
        let (mut pass, pause_at) = (self.under_way.take()?, Date::now() + SLICE_MS);
        while Date::now() < pause_at {
            if let Some(run) = pass.waiting.pop_front() {
                let (key, verdict) = self.check(&run);
                pass.verdicts.entry(key).or_insert(verdict);
            } else if let Some(source) = sources.get(pass.sources_done) {
                pass.take_batch(source).await;
            } else {
                self.finished = Some(pass);
                self.opened.clear();
                return None;
            }
        }
        Some(self.under_way.insert(pass).verdicts.len())
    }

    /// `None` unless the last whole pass covered all of these sources.
    pub fn tally(&self, cards: &[ScoreCard], sources: usize) -> Option<Verdicts> {
        self.finished.as_ref().filter(|pass| pass.sources_done == sources)?;
        let mut tally = Verdicts::default();
        for card in cards {
            match self.for_figures(card) {
                Some(Verdict::Verified) => tally.verified += 1,
                Some(Verdict::Incomplete) => tally.incomplete += 1,
                Some(Verdict::NotReplayable { .. }) => tally.not_replayable += 1,
                Some(_) => tally.differing += 1,
                None => tally.gone += 1,
            }
        }
        Some(tally)
    }

    fn check(&mut self, run: &Trajectory) -> (RunKey, Verdict) {
        let (key, verdict) = ((run.file().to_owned(), run.line()), verify(run));
        if verdict.is_failure() {
            self.failures.insert(key.clone(), verdict.clone());
        }
        (key, verdict)
    }
}

impl Pass {
    async fn take_batch(&mut self, source: &KeptSource) {
        let (mut found, mut records) = (0, 0);
        match source.read_again().await {
            Ok(bytes) => Trajectory::read_each(source.name(), &bytes, &mut |run| {
                found += 1;
                let has_room = self.waiting.len() < BATCH_RUNS && records < BATCH_RECORDS;
                if found > self.runs_taken && has_room {
                    records += run.records().len();
                    self.waiting.push_back(run);
                }
            }),
            Err(_) => _ = self.gone.insert(source.name().to_owned()),
        }
        self.runs_taken += self.waiting.len();
        if self.runs_taken >= found {
            (self.sources_done, self.runs_taken) = (self.sources_done + 1, 0);
        }
    }
}

fn key_of(card: &ScoreCard) -> RunKey {
    (card.file.clone(), card.line)
}
