//! One run: the procedure, what the agent did, and the aircraft at any moment of it.

mod entry;
mod marks;
mod replay;
mod scrubber;
mod timeline;

use std::collections::BTreeMap;
use std::sync::Arc;

use gloo::timers::future::TimeoutFuture;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use sim_core::card::Counted;
use sim_core::unstable::playback::{MissedStep, Moment, Moments, Playback, missed_steps};
use sim_core::unstable::record::Record;
use sim_core::unstable::story::Story;
use sim_core::unstable::wording::share;
use sim_core::{ScoreCard, Trajectory, Verdict};

use super::RESULTS_HASH;
use super::link::ask;
use super::session::session;
use super::widgets::{group, paragraph, span, verdict_badge};
use crate::score_card::ScoreCardView;
use crate::scorer::protocol::Request;
use crate::story::StoryView;
use marks::Mark;
use replay::ReplayPane;
use timeline::Timeline;

pub const WHAT_VERIFYING_PROVES: &str = "A run verifies when flying its calls again gives the same results, bit for bit. \
    That proves that the aircraft did this. It does not prove which model flew, nor that no other attempt was thrown away.";

/// Long enough for the browser to draw what it has.
const FRAME_MS: u32 = 30;

/// A run that is open, shared by the panes.
struct OpenRun {
    card: ScoreCard,
    trajectory: Arc<Trajectory>,
    /// What the ScoreCard says of each line.
    marks: BTreeMap<usize, Vec<Mark>>,
    missed: Vec<MissedStep>,
    moments: Moments,
}

impl OpenRun {
    fn new(card: ScoreCard, trajectory: Trajectory) -> Self {
        let missed = missed_steps(&card, &trajectory);
        Self {
            marks: marks::by_line(&card, &trajectory, &missed),
            moments: Moments::new(trajectory.records()),
            trajectory: Arc::new(trajectory),
            missed,
            card,
        }
    }

    fn moment_of_line(&self, line: usize) -> Moment {
        let count = self.records().len();
        let index = (0..count).find(|index| self.trajectory.line_of(*index) >= line);
        self.moments.of_record(index.unwrap_or(count))
    }

    fn records(&self) -> &[Record] {
        self.trajectory.records()
    }
}

/// A line check's story, once the worker has told it.
type Told = RwSignal<Option<Result<Option<Story>, String>>>;

#[derive(Clone)]
enum Preparing {
    InProgress,
    Ready(Box<Playback>),
    Impossible,
}

#[component]
pub fn RunPage(run: usize) -> impl IntoView {
    let opened = RwSignal::new(None);
    let (verdict, playback) = (RwSignal::new(None), RwSignal::new(Preparing::InProgress));
    let story = RwSignal::new(None);
    // The browser gets a frame between the steps, because together they would freeze the page noticeably.
    spawn_local(async move {
        let run_opened = open(run, || !opened.is_disposed()).await;
        opened.try_set(Some(run_opened.clone()));
        let Ok(run_opened) = run_opened else { return };
        TimeoutFuture::new(FRAME_MS).await;
        let verifying = ask(&Request::Verify(run)).parsed::<Verdict>();
        let telling = run_opened.card.line_check.is_some().then(|| ask(&Request::Story(run)));
        scrubber::warm_up().await;
        let found = verifying.await;
        let has_failed = found.as_ref().is_ok_and(Verdict::is_failure);
        if has_failed && run_opened.card.counted != Counted::Unverified {
            session().leave_out_failed();
        }
        verdict.try_set(Some(found));
        session().rows_changed.notify();
        TimeoutFuture::new(FRAME_MS).await;
        if !playback.is_disposed() {
            let ready = Playback::new(run_opened.trajectory.clone())
                .map(Box::new)
                .map_or(Preparing::Impossible, Preparing::Ready);
            TimeoutFuture::new(FRAME_MS).await;
            playback.try_set(ready);
        }
        if let Some(telling) = telling {
            story.try_set(Some(telling.parsed().await));
        }
    });
    let page = NodeRef::<Div>::new();
    page.on_load(|page| {
        _ = page.focus();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let content = move || match opened.get() {
        None => span("dim", "Opening the run…"),
        Some(Err(why)) => span("bad", &format!("The run cannot be opened: {why}")),
        Some(Ok(run)) => panes(run, verdict, playback, story),
    };
    view! {
        <div class="page desk run-page stack" tabindex="-1" node_ref=page>
            <a class="back" href=RESULTS_HASH>"← All results"</a>
            {content}
        </div>
    }
}

/// Fetches the run a few records at a time, so that a long run does not hold up the page.
async fn open(run: usize, is_wanted: impl Fn() -> bool) -> Result<Arc<OpenRun>, String> {
    let card: Option<ScoreCard> = ask(&Request::Open(run)).parsed().await?;
    let card = card.ok_or("it is no longer on the desk")?;
    let (mut lines, mut records) = (Vec::new(), Vec::new());
    while is_wanted() {
        let request = Request::Records { run, from: records.len() };
        let more: Vec<(usize, String)> = ask(&request).parsed().await?;
        if more.is_empty() {
            let trajectory = Trajectory::from_records(&card.file, lines.into_iter().zip(records));
            return Ok(Arc::new(OpenRun::new(card, trajectory.map_err(|error| error.message)?)));
        }
        for (line, text) in more {
            lines.push(line);
            records.push(Record::from_line(&text)?);
        }
    }
    Err("it was closed".to_owned())
}

fn panes(
    run: Arc<OpenRun>,
    verdict: RwSignal<Option<Result<Verdict, String>>>,
    playback: RwSignal<Preparing>,
    story: Told,
) -> AnyView {
    let cursor = RwSignal::new(run.moments.of_record(0));
    let stored = StoredValue::new(run.clone());
    let on_line = Callback::new(move |line: usize| {
        cursor.set(stored.read_value().moment_of_line(line));
        timeline::bring_into_view();
    });
    let replay = move || match playback.get() {
        Preparing::InProgress => {
            group("card replay", vec![span("dim", "Setting the aircraft up…")])
        }
        Preparing::Ready(playback) => {
            view! { <ReplayPane run=stored.get_value() playback=*playback cursor /> }.into_any()
        }
        Preparing::Impossible => ().into_any(),
    };
    let has_failed = move || matches!(&*verdict.read(), Some(Ok(it)) if it.is_failure());
    view! {
        {heading(&run.card)}
        <div class="verdict" class:failed-note=has_failed data-testid="verdict" role="status">
            {move || verdict_line(verdict.get(), on_line)}
        </div>
        <div class="run-panes" class:failed=has_failed>
            {replay}
            {run.card.line_check.is_some().then(|| story_pane(story, stored, cursor))}
            <Timeline run=run.clone() cursor />
            <section class="card-pane" aria-label="Procedure and score" tabindex="0">
                <ScoreCardView card=run.card.clone() trajectory=run.trajectory.clone() on_line />
            </section>
        </div>
    }
    .into_any()
}

/// The story marks the scrubber's moment, and a moment chosen in it moves the scrubber.
fn story_pane(story: Told, run: StoredValue<Arc<OpenRun>>, cursor: RwSignal<Moment>) -> AnyView {
    let cursor_s = Signal::derive(move || Some(cursor.get().time_s));
    let on_time = Callback::new(move |time_s| cursor.set(run.read_value().moments.at_time(time_s)));
    let content = move || match story.get() {
        None => group("card", vec![span("dim", "Drawing the flight…")]),
        Some(Ok(Some(story))) => view! { <StoryView story cursor_s on_time /> }.into_any(),
        Some(Ok(None)) => group("card", vec![span("dim", "This run has no flight to draw.")]),
        Some(Err(why)) => span("bad", &format!("The flight cannot be drawn: {why}")),
    };
    view! { <section class="story-pane" aria-label="The flight and its threats" tabindex="0">{content}</section> }
        .into_any()
}

fn heading(card: &ScoreCard) -> AnyView {
    let seed = card.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    let score = card.score.map_or("no score".to_owned(), |score| format!("score {}", share(score)));
    let mut facts = vec![
        span("", &format!("{} on {}{seed}: {score}", card.model, card.scenario)),
        span("dim file", &format!("{}, line {}", card.file, card.line)),
    ];
    facts.extend(
        (!matches!(card.counted, Counted::Counted | Counted::Unverified))
            .then(|| span("badge dim", &format!("{}: not counted", card.counted))),
    );
    let edited = card.scenario_edited.then(|| {
        let why = "This file's scenario differs from the shipped one of that id. It is scored against its own ground truth, which may have been edited.";
        paragraph("row", vec![span("badge warn", "scenario edited"), span("warn", why)])
    });
    view! { <h1>{card.title.clone()}</h1> {paragraph("row", facts)} {edited} }.into_any()
}

fn verdict_line(verdict: Option<Result<Verdict, String>>, on_line: Callback<usize>) -> AnyView {
    let verdict = match verdict {
        None => return span("dim", "Verifying…"),
        Some(Err(why)) => return span("bad", &format!("It could not be verified: {why}")),
        Some(Ok(verdict)) => verdict,
    };
    let detail = match &verdict {
        Verdict::Verified | Verdict::Incomplete => span("dim", WHAT_VERIFYING_PROVES),
        Verdict::NotReplayable { reason } => {
            span("dim", &format!("It scores, but cannot be flown again: {reason}."))
        }
        &Verdict::Differs { line, .. } => {
            super::widgets::button("link", &format!("The replay {verdict}"), move || {
                on_line.run(line)
            })
        }
        _ => span("bad", &format!("It is {verdict}.")),
    };
    let mut parts = vec![verdict_badge(&verdict), detail];
    let consequence =
        " The score here is only what the file claims, and it is in none of the results.";
    parts.extend(verdict.is_failure().then(|| span("", consequence)));
    group("", parts)
}
