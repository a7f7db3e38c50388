//! The aircraft at the chosen moment: a slider, its screens and the panel last touched.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use sim_core::Sim;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::ecam::{EcamKey, SdPage};
use sim_core::unstable::playback::{Frame, Moment, Playback};
use sim_core::unstable::record::Record;

use super::OpenRun;
use super::entry::{Entry, clock_time};
use super::scrubber::Scrubber;
use crate::AircraftView;
use crate::deck::{FlightDeck, PanelOf};
use crate::desk::widgets::{group, picker};
use crate::displays::{EcamScreen, FlightScreen, NavigationScreen};

/// Findings that are nearer to each other than one such part of the slider share a tick.
const TICK_PLACES: usize = 200;

#[component]
pub fn ReplayPane(
    run: Arc<OpenRun>,
    playback: Playback,
    cursor: RwSignal<Moment>,
) -> impl IntoView {
    let Scrubber { frame, is_seeking } = Scrubber::follow(playback, cursor);
    let page = RwSignal::new(0);
    let aircraft = AircraftView::new(with_page(frame, page));
    // The clock is read from the aircraft that is drawn, so the two cannot disagree.
    let handover_s = run.moments.handover_s();
    let clock = aircraft.derive(move |sim| clock_time(sim.time_s() - handover_s));
    let is_line_check = run.card.line_check.is_some();
    let (ticks, last, run) = (ticks(&run), run.records().len() - 1, StoredValue::new(run));
    let record = move || cursor.get().record;
    let touched = Signal::derive(move || last_touched(&run.read_value(), cursor.get()));
    let step = move |to: usize| cursor.set(run.read_value().moments.of_record(to));
    let shows_deck = RwSignal::new(false);
    let page_names = ["SD: as called".to_owned()]
        .into_iter()
        .chain(pages().map(|page| format!("SD: {}", page.name())));
    view! {
        <section
            class="card stack replay"
            class:wide=shows_deck
            aria-label="Replay"
            aria-busy=move || is_seeking.get().to_string()
        >
            <div class="scrubber">
                <button class="button" aria-label="Previous record" on:click=move |_| step(record().saturating_sub(1))>"‹"</button>
                <div class="slider">
                    <input
                        type="range"
                        min=0
                        max=last
                        aria-label="Moment of the run"
                        aria-valuetext=move || clock_time(cursor.get().time_s)
                        prop:value=record
                        on:input=move |event| step(event_target_value(&event).parse().unwrap_or(0))
                    />
                    {ticks}
                </div>
                <button class="button" aria-label="Next record" on:click=move |_| step(record() + 1)>"›"</button>
                <span class="figure" data-testid="aircraft-clock">{clock}</span>
            </div>
            <p class="caption dim">{move || caption(&run.read_value(), cursor.get())}</p>
            <p class="bad" hidden=move || frame.read().is_as_recorded>
                "The replay parts from the file before here. This is the aircraft where it does."
            </p>
            {move || cockpit(aircraft, touched, shows_deck.get(), is_line_check)}
            <div class="row">
                {picker("System display page", page_names.collect(), page)}
                <button class="button" aria-pressed=move || shows_deck.get().to_string() on:click=move |_| shows_deck.set(!shows_deck.get())>
                    "Whole flight deck"
                </button>
            </div>
            {move || (!shows_deck.get()).then(|| view! { <PanelOf aircraft control=touched /> })}
        </section>
    }
}

fn cockpit(
    aircraft: AircraftView,
    touched: Signal<Option<Control>>,
    is_whole: bool,
    is_line_check: bool,
) -> AnyView {
    if is_whole {
        return view! { <FlightDeck aircraft spotlight=touched /> }.into_any();
    }
    let mut screens = Vec::new();
    if is_line_check {
        screens.push(group("flight-screen", vec![view! { <FlightScreen aircraft /> }.into_any()]));
        screens.push(view! { <NavigationScreen aircraft /> }.into_any());
    }
    let ecam = |is_lower| view! { <EcamScreen aircraft is_lower /> }.into_any();
    screens.extend([false, true].map(ecam));
    group("screens", screens)
}

/// On a narrow screen the timeline is out of sight, so the pane says which record it is at.
fn caption(run: &OpenRun, moment: Moment) -> String {
    let headline = Entry::of(&run.records()[moment.record]).headline;
    let line = run.trajectory.line_of(moment.record);
    let is_later = moment.time_s > run.moments.of_record(moment.record).time_s;
    format!("{} {line}: {headline}", if is_later { "After line" } else { "Line" })
}

/// A tick under the slider wherever the run lost something.
fn ticks(run: &OpenRun) -> AnyView {
    let (mut tones, last) = (BTreeMap::new(), run.records().len().saturating_sub(1).max(1));
    for (index, record) in run.records().iter().enumerate() {
        let marks = run.marks.get(&run.trajectory.line_of(index)).into_iter().flatten();
        let lapse = matches!(record, Record::Duty(duty) if !duty.met).then_some("bad");
        for tone in marks.map(|mark| mark.class).chain(lapse) {
            match tone {
                "bad" => _ = tones.insert(index * TICK_PLACES / last, tone),
                "warn" => _ = tones.entry(index * TICK_PLACES / last).or_insert(tone),
                _ => {}
            }
        }
    }
    let tick = |(place, tone): (usize, &'static str)| {
        let style = format!("--at:{}", place as f64 / TICK_PLACES as f64);
        view! { <i class=tone style=style></i> }.into_any()
    };
    group("ticks", tones.into_iter().map(tick).collect())
}

fn pages() -> impl Iterator<Item = SdPage> {
    SdPage::SYSTEMS.into_iter().chain([SdPage::Status])
}

/// A copy of the aircraft with the reviewer's page key pressed. Place 0 leaves the page as it was.
fn with_page(frame: RwSignal<Frame>, place: RwSignal<usize>) -> Signal<Sim> {
    let paged = move |_: Option<&Sim>| {
        let mut sim = frame.read().sim.clone();
        let page = place.get().checked_sub(1).and_then(|place| pages().nth(place));
        if let Some(page) = page.filter(|page| sim.display().page != *page) {
            sim.press(EcamKey::Page(page));
        }
        sim
    };
    Memo::new_with_compare(paged, |_, _| true).into()
}

fn last_touched(run: &OpenRun, moment: Moment) -> Option<Control> {
    run.records()[..=moment.record].iter().rev().find_map(|record| match record {
        Record::ToolCall(call) => Control::named(&call.command.as_ref()?.control).ok(),
        _ => None,
    })
}
