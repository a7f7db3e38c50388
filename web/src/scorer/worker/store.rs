//! Every file that was dropped, with what came of it. A file is read again when its run is opened.

use std::collections::{BTreeMap, BTreeSet};

use sim_core::card::Prices;
use sim_core::files::check_file_size;
use sim_core::report::{Collector, Report, Scored, summarize};
use sim_core::unstable::story::Story;
use sim_core::{FileError, ScoreCard, Trajectory, Verdict};
use wasm_bindgen::JsError;
use web_sys::Blob;

use super::overview;
use super::source::{KeptSource, Source, read_joined};
use super::verifier::Verifier;
use crate::scorer::protocol::{Overview, Verdicts};

/// Small files are read together, up to this much.
const GROUP_BYTES: usize = 8_000_000;
/// The page decodes this much of a run at a time, which it does without a freeze.
const RECORDS_BYTES: usize = 200_000;

#[derive(Default)]
pub struct FileStore {
    collector: Collector,
    /// What the last summary covers.
    scored: Scored,
    added: Added,
    report: Report,
    /// The files that hold runs.
    sources: Vec<KeptSource>,
    /// Which source holds each ScoreCard's `file`, which may be a member of an archive.
    source_of: BTreeMap<String, usize>,
    names: BTreeSet<String>,
    verifier: Verifier,
    /// For the runs that carry none, by model.
    prices: BTreeMap<String, Prices>,
    /// The run last read again, by its place in the report.
    open: Option<(usize, Trajectory)>,
}

/// What has come in since the last summary, and can still be cancelled.
#[derive(Default)]
struct Added {
    scored: Scored,
    /// They are the last of the store's.
    sources: usize,
    names: Vec<String>,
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
        self.added.scored.errors.push(error);
    }

    pub fn pass_over(&mut self, files: Vec<FileError>) {
        self.added.scored.skipped.extend(files);
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn scenarios(&self) -> impl Iterator<Item = &str> {
        let cards = self.scored.scorecards.iter().chain(&self.added.scored.scorecards);
        cards.map(|card| card.scenario.as_str())
    }

    pub fn verdict(&self, card: &ScoreCard) -> Option<&Verdict> {
        self.verifier.verdict(card)
    }

    pub fn is_gone(&self, card: &ScoreCard) -> bool {
        self.source_of(card).is_some_and(|source| self.verifier.is_gone(source.name()))
    }

    pub fn tally(&self) -> Option<Verdicts> {
        self.verifier.tally(&self.report.scorecards, self.sources.len())
    }

    pub fn prices(&self) -> &BTreeMap<String, Prices> {
        &self.prices
    }

    pub fn set_prices(&mut self, model: String, prices: Option<Prices>) {
        match prices.filter(Prices::is_valid) {
            Some(prices) => self.prices.insert(model, prices),
            None => self.prices.remove(&model),
        };
    }

    pub fn unpriced_models(&self) -> Vec<String> {
        let lacks =
            |card: &&ScoreCard| card.spent.tokens.is_some() && card.spent.cost_usd.is_none();
        let models: BTreeSet<_> =
            self.scored.scorecards.iter().filter(lacks).map(|card| &card.model).collect();
        models.into_iter().cloned().collect()
    }

    pub fn summarize(&mut self) -> Overview {
        self.scored.merge(std::mem::take(&mut self.added).scored);
        let mut scored = self.scored.clone();
        for card in &mut scored.scorecards {
            if let Some(verdict) = self.verifier.for_figures(card) {
                verdict.mark(card);
            }
            let given = self.prices.get(&card.model).zip(card.spent.tokens);
            let cost_usd = given.map(|(prices, tokens)| prices.cost_of(tokens));
            card.spent.cost_usd = card.spent.cost_usd.or(cost_usd);
        }
        (self.report, self.open) = (summarize(scored), None);
        let cards = std::mem::take(&mut self.report.scorecards);
        let without_cards = self.report.clone();
        self.report.scorecards = cards;
        overview::of(self, without_cards)
    }

    pub fn cancel(&mut self) {
        let added = std::mem::take(&mut self.added);
        let kept = self.sources.len() - added.sources;
        self.sources.truncate(kept);
        self.source_of.retain(|_, source| *source < kept);
        for name in &added.names {
            self.names.remove(name);
        }
        self.verifier.abandon_pass();
    }

    /// Gives a run's ScoreCard, and has its records read from the file again.
    pub fn open_afresh(&mut self, run: usize) -> Option<&ScoreCard> {
        self.open = None;
        self.report.scorecards.get(run)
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

    pub async fn story(&mut self, run: usize) -> Result<Option<Story>, JsError> {
        Ok(Story::of(self.open(run).await?))
    }

    pub async fn verify(&mut self, run: usize) -> Result<Verdict, JsError> {
        if let Some(verdict) = self.verdict(self.card(run)?) {
            return Ok(verdict.clone());
        }
        let trajectory = self.take_open(run).await?;
        let verdict = self.verifier.verify_one(&trajectory);
        self.open = Some((run, trajectory));
        Ok(verdict)
    }

    pub fn begin_verifying(&mut self) {
        self.verifier.begin_pass();
    }

    /// A file that may yet be cancelled is left out, since another could then take its name and its verdict.
    pub async fn verify_more(&mut self) -> Option<usize> {
        self.verifier.go_on(&self.sources[..self.sources.len() - self.added.sources]).await
    }

    fn source_of(&self, card: &ScoreCard) -> Option<&KeptSource> {
        self.sources.get(*self.source_of.get(&card.file)?)
    }

    fn card(&self, run: usize) -> Result<&ScoreCard, JsError> {
        self.report.scorecards.get(run).ok_or_else(|| JsError::new("it is no longer on the desk"))
    }

    async fn open(&mut self, run: usize) -> Result<&Trajectory, JsError> {
        let trajectory = self.take_open(run).await?;
        Ok(&self.open.insert((run, trajectory)).1)
    }

    async fn take_open(&mut self, run: usize) -> Result<Trajectory, JsError> {
        if let Some((_, trajectory)) = self.open.take().filter(|(open, _)| *open == run) {
            return Ok(trajectory);
        }
        let card = self.card(run)?;
        let gone =
            || FileError::new(&card.file, Some(card.line), "the run is no longer in the file");
        let source = self.source_of(card).ok_or_else(gone)?;
        let bytes = source.read_again().await?;
        Ok(Trajectory::find(source.name(), &bytes, &card.file, card.line).ok_or_else(gone)?)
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
            self.sources.push(KeptSource::new(source, bytes));
            self.added.sources += 1;
        }
        self.added.scored.merge(scored);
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
        self.added.names.push(unused.clone());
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
