//! Every file that was dropped, with what came of it. A file is read again when its run is opened.

use std::collections::{BTreeMap, BTreeSet};

use js_sys::Date;
use sim_core::card::{Counted, Status};
use sim_core::files::check_file_size;
use sim_core::report::{Collector, Report, Scored, summarize};
use sim_core::{FileError, ScoreCard, Trajectory, Verdict, verify};
use wasm_bindgen::JsError;
use web_sys::Blob;

use super::listing;
use super::source::{Source, read_joined};
use crate::scorer::protocol::{Kind, Overview, Query, Verdicts};

/// Small files are read together, up to this much.
const GROUP_BYTES: usize = 8_000_000;
/// Verifying pauses this often, so that other requests get their turn.
const VERIFY_SLICE_MS: f64 = 200.0;
/// The page decodes this much of a run at a time, which it does without a freeze.
const RECORDS_BYTES: usize = 200_000;
/// The chart of pass^k stops here. The exports have every k.
const MAX_CHARTED_K: usize = 16;

#[derive(Default)]
pub struct FileStore {
    collector: Collector,
    scored: Scored,
    report: Report,
    /// The files that hold runs.
    sources: Vec<Source>,
    /// Which source holds each ScoreCard's `file`, which may be a member of an archive.
    source_of: BTreeMap<String, usize>,
    names: BTreeSet<String>,
    verdicts: BTreeMap<(String, usize), Verdict>,
    verified_sources: usize,
    /// The run last read again, by its place in the report.
    open: Option<(usize, Trajectory)>,
}

impl FileStore {
    pub async fn add_files(&mut self, files: impl Iterator<Item = (String, Blob)>) {
        let (mut group, mut group_bytes) = (Vec::new(), 0);
        for (name, content) in files {
            let source = Source { name: self.unused_name(name), content };
            if let Err(error) = check_file_size(&source.name, source.content.size() as u64) {
                self.refuse(error);
                continue;
            }
            if group_bytes + source.size() > GROUP_BYTES {
                self.add_group(std::mem::take(&mut group)).await;
                group_bytes = 0;
            }
            group_bytes += source.size();
            group.push(source);
        }
        self.add_group(group).await;
    }

    pub fn add_text(&mut self, name: String, text: &str) {
        let content = gloo::file::Blob::new(text).into();
        let name = self.unused_name(name);
        self.score(Source { name, content }, text.as_bytes());
    }

    pub fn refuse(&mut self, error: FileError) {
        self.scored.errors.push(error);
    }

    pub fn pass_over(&mut self, files: Vec<FileError>) {
        self.scored.skipped.extend(files);
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn scenarios(&self) -> impl Iterator<Item = &str> {
        self.scored.scorecards.iter().map(|card| card.scenario.as_str())
    }

    pub fn verdict(&self, card: &ScoreCard) -> Option<&Verdict> {
        self.verdicts.get(&(card.file.clone(), card.line))
    }

    pub fn summarize(&mut self) -> Overview {
        let mut scored = self.scored.clone();
        // Only Verify all changes the figures, so that they do not depend on which runs were opened.
        for card in &mut scored.scorecards {
            let is_covered = self
                .source_of
                .get(&card.file)
                .is_some_and(|source| *source < self.verified_sources);
            if let Some(verdict) = self.verdict(card).filter(|_| is_covered) {
                verdict.mark(card);
            }
        }
        (self.report, self.open) = (summarize(scored), None);
        let cards = std::mem::take(&mut self.report.scorecards);
        let mut report = self.report.clone();
        self.report.scorecards = cards;
        report.aggregates.iter_mut().for_each(|aggregate| aggregate.pass_k.clear());
        for model in &mut report.models {
            model.pass_k.truncate(MAX_CHARTED_K);
            let breakdowns = model.by_system.iter_mut().chain(&mut model.by_difficulty);
            breakdowns.for_each(|breakdown| breakdown.pass_k.clear());
        }
        let cards = &self.report.scorecards;
        let count = |holds: fn(&&ScoreCard) -> bool| cards.iter().filter(holds).count();
        Overview {
            report,
            runs: cards.len(),
            excluded: count(|card| card.status == Status::Excluded),
            uncounted: count(|card| card.counted != Counted::Counted),
            edited: count(|card| card.scenario_edited),
            line_checks: count(|card| card.line_check.is_some()),
            not_rated: count(|card| card.line_check.as_ref().is_some_and(|flight| !flight.rated)),
            first_excluded: listing::list(
                self,
                &Query { kind: Kind::Excluded, ..Query::default() },
            )
            .rows,
        }
    }

    pub async fn records(
        &mut self,
        run: usize,
        from: usize,
    ) -> Result<Vec<(usize, String)>, JsError> {
        let trajectory = self.open(run).await?;
        let (mut records, mut bytes) = (trajectory.records().iter().enumerate().skip(from), 0);
        let next = || {
            let (index, record) = records.next().filter(|_| bytes < RECORDS_BYTES)?;
            let text = record.to_line();
            bytes += text.len();
            Some((trajectory.line_of(index), text))
        };
        Ok(std::iter::from_fn(next).collect())
    }

    pub async fn verify(&mut self, run: usize) -> Result<Verdict, JsError> {
        let card = self.card(run)?;
        if let Some(verdict) = self.verdict(card) {
            return Ok(verdict.clone());
        }
        let key = (card.file.clone(), card.line);
        let verdict = verify(self.open(run).await?);
        self.verdicts.insert(key, verdict.clone());
        Ok(verdict)
    }

    pub async fn verify_more(&mut self, on_progress: &dyn Fn(usize)) -> Verdicts {
        let pause_at = Date::now() + VERIFY_SLICE_MS;
        while let Some(source) = self.sources.get(self.verified_sources)
            && Date::now() < pause_at
        {
            self.verified_sources += 1;
            let Ok(bytes) = source.read().await else { continue };
            Trajectory::read_each(&source.name, &bytes, &mut |run| {
                let key = (run.file().to_owned(), run.line());
                self.verdicts.entry(key).or_insert_with(|| verify(&run));
                on_progress(self.verdicts.len());
            });
        }
        if self.verified_sources < self.sources.len() { Verdicts::default() } else { self.tally() }
    }

    fn tally(&self) -> Verdicts {
        let mut tally = Verdicts { is_finished: true, ..Verdicts::default() };
        for card in &self.report.scorecards {
            match self.verdict(card) {
                Some(Verdict::Verified) => tally.verified += 1,
                Some(Verdict::Incomplete) => tally.incomplete += 1,
                Some(Verdict::NotReplayable { .. }) => tally.not_replayable += 1,
                Some(_) => tally.differing += 1,
                None => tally.gone += 1,
            }
        }
        tally
    }

    fn card(&self, run: usize) -> Result<&ScoreCard, JsError> {
        self.report.scorecards.get(run).ok_or_else(|| JsError::new("it is no longer on the desk"))
    }

    async fn open(&mut self, run: usize) -> Result<&Trajectory, JsError> {
        let trajectory = match self.open.take() {
            Some((open, trajectory)) if open == run => trajectory,
            _ => self.trajectory(self.card(run)?).await?,
        };
        Ok(&self.open.insert((run, trajectory)).1)
    }

    async fn trajectory(&self, card: &ScoreCard) -> Result<Trajectory, FileError> {
        let gone =
            || FileError::new(&card.file, Some(card.line), "the run is no longer in the file");
        let source = &self.sources[*self.source_of.get(&card.file).ok_or_else(gone)?];
        Trajectory::find(&source.name, &source.read().await?, &card.file, card.line)
            .ok_or_else(gone)
    }

    async fn add_group(&mut self, group: Vec<Source>) {
        let joined = read_joined(&group).await;
        let mut rest = joined.as_deref();
        for source in group {
            match rest.as_mut().and_then(|rest| rest.split_off(..source.size())) {
                Some(bytes) => self.score(source, bytes),
                None => match source.read().await {
                    Ok(bytes) => self.score(source, &bytes),
                    Err(error) => self.refuse(error),
                },
            }
        }
    }

    fn score(&mut self, source: Source, bytes: &[u8]) {
        self.collector.add_file(&source.name, bytes);
        let scored = self.collector.take();
        if !scored.scorecards.is_empty() {
            let place = self.sources.len();
            self.source_of.extend(scored.scorecards.iter().map(|card| (card.file.clone(), place)));
            self.sources.push(source);
        }
        self.scored.merge(scored);
    }

    /// Two drops can hold different files of one name, and a run must lead back to its own.
    fn unused_name(&mut self, name: String) -> String {
        let mut unused = name.clone();
        let mut copy = 1;
        while self.is_taken(&unused) {
            copy += 1;
            unused = format!("({copy}) {name}");
        }
        self.names.insert(unused.clone());
        unused
    }

    /// A folder's files and an archive's members are named alike.
    fn is_taken(&self, name: &str) -> bool {
        let inside = format!("{name}/");
        let next = self.names.range(inside.clone()..).next();
        self.names.contains(name)
            || self.source_of.contains_key(name)
            || next.is_some_and(|next| next.starts_with(&inside))
    }
}
