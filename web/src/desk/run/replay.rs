//! The aircraft at the selected record: a slider, the two ECAM screens and the panel last touched.

use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use sim_core::Sim;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::ecam::{EcamKey, SdPage};
use sim_core::unstable::record::Record;

use super::Run;
use super::entry::clock_time;
use super::scrubber::Scrubber;
use crate::AircraftView;
use crate::deck::{FlightDeck, PanelOf};
use crate::desk::widgets::choice;
use crate::displays::EcamScreen;

#[component]
pub fn ReplayPane(scrubber: Scrubber, selected: RwSignal<usize>) -> impl IntoView {
    let run = scrubber.run.clone();
    let last = run.records().len() - 1;
    let (replayed, is_reached) = follow(scrubber, selected);
    let page = RwSignal::new(0);
    let aircraft = AircraftView::new(with_page(replayed, page));
    let time = Memo::new({
        let run = run.clone();
        move |_| clock_time(run.times_s[selected.get()])
    });
    let touched = Signal::derive(move || last_touched(&run, selected.get()));
    let shows_deck = RwSignal::new(false);
    let page_names = ["SD: as called".to_owned()]
        .into_iter()
        .chain(pages().map(|page| format!("SD: {}", page.name())));
    let step = move |to: usize| selected.set(to.min(last));
    view! {
        <section class="card stack replay" class:wide=shows_deck aria-label="Replay">
            <div class="scrubber">
                <button class="button" aria-label="Previous record" on:click=move |_| step(selected.get().saturating_sub(1))>"‹"</button>
                <input
                    type="range"
                    min=0
                    max=last
                    aria-label="Moment of the run"
                    aria-valuetext=time
                    prop:value=selected
                    on:input=move |event| step(event_target_value(&event).parse().unwrap_or(0))
                />
                <button class="button" aria-label="Next record" on:click=move |_| step(selected.get() + 1)>"›"</button>
                <span class="figure">{time}</span>
            </div>
            <p class="bad" hidden=is_reached>"The replay parts from the file before here. This is the aircraft where it does."</p>
            <div class="row">
                {choice("System display page", page_names.collect(), page.into(), Callback::new(move |place| page.set(place)))}
                <button class="button" aria-pressed=move || shows_deck.get().to_string() on:click=move |_| shows_deck.set(!shows_deck.get())>
                    "Whole flight deck"
                </button>
            </div>
            {move || cockpit(aircraft, touched, shows_deck.get())}
        </section>
    }
}

fn cockpit(aircraft: AircraftView, touched: Signal<Option<Control>>, is_whole: bool) -> AnyView {
    if is_whole {
        return view! { <FlightDeck aircraft spotlight=touched /> }.into_any();
    }
    view! {
        <div class="screens"><EcamScreen aircraft /><EcamScreen aircraft is_lower=true /></div>
        <PanelOf aircraft control=touched />
    }
    .into_any()
}

/// The aircraft as it follows the selection, and whether the replay gets that far.
fn follow(scrubber: Scrubber, selected: RwSignal<usize>) -> (RwSignal<Sim>, RwSignal<bool>) {
    let (sim, is_reached) = (RwSignal::new(scrubber.sim().clone()), RwSignal::new(true));
    let scrubber = StoredValue::new(scrubber);
    Effect::new(move || {
        let index = selected.get();
        spawn_local(async move {
            // It gives way to a later selection, and ends with the pane.
            while selected.try_get_untracked() == Some(index) {
                let Some(is_there) = scrubber.try_update_value(|scrubber| scrubber.approach(index))
                else {
                    return;
                };
                if is_there {
                    sim.set(scrubber.read_value().sim().clone());
                    is_reached.set(scrubber.read_value().reaches(index));
                    return;
                }
                TimeoutFuture::new(0).await;
            }
        });
    });
    (sim, is_reached)
}

fn pages() -> impl Iterator<Item = SdPage> {
    SdPage::SYSTEMS.into_iter().chain([SdPage::Status])
}

/// A copy of the aircraft with the reviewer's page key pressed. Place 0 leaves the page as it was.
fn with_page(replayed: RwSignal<Sim>, place: RwSignal<usize>) -> Signal<Sim> {
    let paged = move |_: Option<&Sim>| {
        let mut sim = replayed.get();
        let page = place.get().checked_sub(1).and_then(|place| pages().nth(place));
        if let Some(page) = page.filter(|page| sim.display().page != *page) {
            sim.press(EcamKey::Page(page));
        }
        sim
    };
    Memo::new_with_compare(paged, |_, _| true).into()
}

fn last_touched(run: &Run, index: usize) -> Option<Control> {
    run.records()[..=index].iter().rev().find_map(|record| match record {
        Record::ToolCall(call) => Control::named(&call.command.as_ref()?.control).ok(),
        _ => None,
    })
}
