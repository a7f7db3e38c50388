//! Every file that was dropped, with what came of it. A file is read again when its run is opened.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use js_sys::{Date, Uint8Array};
use sim_core::internal::episode::{Verdict, verify};
use sim_core::internal::score::{
    Collector, Counted, Report, ScoreCard, Scored, Status, shipped_hashes,
};
use sim_core::internal::trajectory::{FileError, Trajectory, check_file_size, to_jsonl};
use wasm_bindgen::JsError;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::listing;
use crate::desk::link::describe;
use crate::desk::protocol::{Kind, OpenRun, Overview, Query, Verdicts};

/// The browser reads this far ahead of the scorer.
const READ_AHEAD_BYTES: f64 = 32e6;
/// Verifying pauses this often, so that other requests get their turn.
const VERIFY_SLICE_MS: f64 = 200.0;
/// The chart of pass^k stops here. The exports have every k.
const LARGEST_CHARTED_K: usize = 16;

#[derive(Default)]
pub struct Shelf {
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
}

struct Source {
    name: String,
    content: Blob,
}

/// A file that the browser has been asked for.
struct Reading {
    source: Source,
    bytes: JsFuture,
}

impl Shelf {
    pub async fn add_files(&mut self, files: impl Iterator<Item = (String, Blob)>) {
        let (mut readings, mut bytes_ahead) = (VecDeque::new(), 0.0);
        for (name, content) in files {
            let name = self.unused_name(name);
            if let Err(error) = check_file_size(&name, content.size() as u64) {
                self.refuse(error);
                continue;
            }
            bytes_ahead += content.size();
            readings.push_back(Reading::begin(Source { name, content }));
            while bytes_ahead > READ_AHEAD_BYTES
                && let Some(reading) = readings.pop_front()
            {
                bytes_ahead -= reading.source.content.size();
                self.finish(reading).await;
            }
        }
        for reading in readings {
            self.finish(reading).await;
        }
    }

    pub fn add_text(&mut self, name: String, text: &str) {
        let content = gloo::file::Blob::new(text).into();
        let name = self.unused_name(name);
        self.score(Source { name, content }, text.as_bytes());
    }

    pub fn refuse(&mut self, error: FileError) {
        self.scored.errors.push(error);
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
        self.report = Report::new(self.scored.clone(), &shipped_hashes(sim_core::suite()));
        let cards = std::mem::take(&mut self.report.scorecards);
        let mut report = self.report.clone();
        self.report.scorecards = cards;
        report.aggregates.iter_mut().for_each(|aggregate| aggregate.pass_k.clear());
        for model in &mut report.models {
            model.pass_k.truncate(LARGEST_CHARTED_K);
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
            first_excluded: listing::list(
                self,
                &Query { kind: Kind::Excluded, ..Query::default() },
            )
            .rows,
        }
    }

    pub async fn open(&self, run: usize) -> Result<Option<OpenRun>, FileError> {
        let Some(card) = self.report.scorecards.get(run) else { return Ok(None) };
        let trajectory = self.trajectory(card).await?;
        Ok(Some(OpenRun {
            card: card.clone(),
            jsonl: to_jsonl(trajectory.records()),
            lines: (0..trajectory.records().len()).map(|index| trajectory.line_of(index)).collect(),
        }))
    }

    pub async fn verify(&mut self, run: usize) -> Result<Verdict, JsError> {
        let card = self.report.scorecards.get(run).ok_or_else(|| JsError::new("no such run"))?;
        if let Some(verdict) = self.verdict(card) {
            return Ok(verdict.clone());
        }
        let verdict = verify(&self.trajectory(card).await?.into_numbered());
        self.verdicts.insert((card.file.clone(), card.line), verdict.clone());
        Ok(verdict)
    }

    pub async fn verify_more(
        &mut self,
        on_progress: &dyn Fn(usize),
    ) -> Result<Verdicts, FileError> {
        let pause_at = Date::now() + VERIFY_SLICE_MS;
        while let Some(source) = self.sources.get(self.verified_sources)
            && Date::now() < pause_at
        {
            // Counted first, so that a file that has gone does not hold up the rest next time.
            self.verified_sources += 1;
            Trajectory::read_each(&source.name, &source.read().await?, &mut |run| {
                let key = (run.file().to_owned(), run.line_of(0));
                self.verdicts.entry(key).or_insert_with(|| verify(&run.into_numbered()));
                on_progress(self.verdicts.len());
            });
        }
        Ok(self.tally())
    }

    fn tally(&self) -> Verdicts {
        let is_finished = self.verified_sources == self.sources.len();
        let mut tally = Verdicts { is_finished, ..Verdicts::default() };
        for verdict in self.verdicts.values() {
            match verdict {
                Verdict::Verified => tally.verified += 1,
                Verdict::Incomplete => tally.incomplete += 1,
                Verdict::NotReplayable { .. } => tally.not_replayable += 1,
                Verdict::Differs { .. } => tally.differing += 1,
            }
        }
        tally
    }

    async fn trajectory(&self, card: &ScoreCard) -> Result<Trajectory, FileError> {
        let gone =
            || FileError::new(&card.file, Some(card.line), "the run is no longer in the file");
        let source = &self.sources[*self.source_of.get(&card.file).ok_or_else(gone)?];
        Trajectory::find(&source.name, &source.read().await?, &card.file, card.line)
            .ok_or_else(gone)
    }

    async fn finish(&mut self, reading: Reading) {
        match received(&reading.source.name, reading.bytes).await {
            Ok(bytes) => self.score(reading.source, &bytes),
            Err(error) => self.refuse(error),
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
        while !self.names.insert(unused.clone()) {
            copy += 1;
            unused = format!("({copy}) {name}");
        }
        unused
    }
}

impl Source {
    async fn read(&self) -> Result<Vec<u8>, FileError> {
        received(&self.name, self.content.array_buffer().into()).await
    }
}

impl Reading {
    fn begin(source: Source) -> Self {
        Self { bytes: source.content.array_buffer().into(), source }
    }
}

async fn received(name: &str, bytes: JsFuture) -> Result<Vec<u8>, FileError> {
    let unreadable =
        |cause| FileError::new(name, None, format!("cannot read it: {}", describe(&cause)));
    Ok(Uint8Array::new(&bytes.await.map_err(unreadable)?).to_vec())
}
