//! A line check's cockpit: the flight deck, with the navigation display and the radio in front of the overhead.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::line::is_spoken;

use super::{LineRun, help, navigation, papers, radio};
use crate::cockpit::{CockpitPage, Drawer, inputs};
use crate::deck::{Crew, is_overhead};
use crate::{confirm, said};

const SKIPS: [(u64, &str); 2] = [(10, "+10 s"), (60, "+1 min")];
const SPOKEN: &str = "In a line check, calls and diversions are made on the radio.";
const NOT_LANDED: &str = "The aircraft has not yet stopped on a runway. Unless it does so by itself within a minute, \
    this flight will score 0. Finish it all the same?";

pub(super) fn view(run: LineRun) -> AnyView {
    let sought = RwSignal::new(None::<Control>);
    let movement = Memo::new(move |_| run.seat.flown.read().playback()?.last_movement());
    let spotlight = Signal::derive(move || sought.get().or_else(|| movement.read().as_ref()?.0));
    let shows_overhead = RwSignal::new(false);
    Effect::new(move || match spotlight.get() {
        Some(control) if is_overhead(control) => shows_overhead.set(true),
        _ if run.is_watching() => shows_overhead.set(false),
        _ => {}
    });
    let set = move |(control, value): (Control, f64)| {
        sought.set(None);
        if is_spoken(control) {
            shows_overhead.set(false);
            run.seat.notice.set(Some(SPOKEN.to_owned()));
        } else {
            // The tool charges its own time in a line check.
            run.act(&inputs::set(control, value).costing(std::time::Duration::ZERO));
        }
    };
    // The captain's flight is a recording, which no key can change.
    let press = match run.is_watching() {
        true => Callback::new(move |_| run.refuse_watcher()),
        false => run.seat.crew().press,
    };
    let crew = Crew { set: Callback::new(set), press };
    let drawers = vec![
        Drawer::new("Flight plan", move || papers::flight_plan(run)),
        Drawer::new("Weather", move || papers::airports(run)),
        Drawer::new("Manual", move || papers::manual(run)),
        help::drawer(run, sought),
    ];
    let panels = view! {
        <div class="line-panels" class:is-stowed=shows_overhead>{navigation::view(run)} {radio::view(run)}</div>
    };
    let strip = view! {
        <div class="line-strip">
            {last_heard(run)}
            {move || movement.get().map(|(_, words)| view! { <p class="captains-move">{words}</p> })}
            <div class="line-buttons">{skips(run)} {sides(shows_overhead)}</div>
        </div>
    };
    let line_panels = Some(panels.into_any());
    CockpitPage { crew, spotlight, drawers, line_panels, ..CockpitPage::of(run.seat) }.view(
        heading(run),
        finish(run),
        strip.into_any(),
    )
}

fn heading(run: LineRun) -> AnyView {
    let title = format!("Level {}", run.scenario.read_value().level().unwrap_or_default());
    view! {
        <h1>{title}</h1>
        <span class="badge" title="Your call sign">{run.look(|view| view.flight_plan().callsign)}</span>
        <span class="badge warn" hidden=!run.is_watching()>"The captain flies"</span>
    }
    .into_any()
}

/// It stays in view while the overhead hides the transcript.
fn last_heard(run: LineRun) -> AnyView {
    let lines = move || {
        let transcript = run.transcript.read();
        let heard = transcript.iter().rev().filter(|said| !said.is_by_crew);
        let Some(last_s) = heard.clone().next().map(|said| said.time_s) else {
            let hint = match run.seat.clock.is_waiting() {
                true => "The clock starts with your first switch or call, or with Run.",
                false => "Nobody has spoken yet.",
            };
            return view! { <li class="dim">{hint}</li> }.into_any();
        };
        heard.take_while(|said| said.time_s == last_s).map(said::line).collect_view().into_any()
    };
    view! { <ol class="transcript last-heard" role="status" data-testid="last-heard">{lines}</ol> }
        .into_any()
}

fn skips(run: LineRun) -> AnyView {
    let skip = move |(seconds, words): (u64, &'static str)| {
        view! {
            <button
                type="button"
                class="button"
                title="Skips ahead, and stops early if someone speaks or a chime sounds"
                on:click=move |_| run.seat.clock.skip(seconds)
            >
                {words}
            </button>
        }
    };
    SKIPS.map(skip).into_any()
}

fn sides(shows_overhead: RwSignal<bool>) -> AnyView {
    let side = move |(is_overhead, words): (bool, &'static str)| {
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=move || (shows_overhead.get() == is_overhead).to_string()
                on:click=move |_| shows_overhead.set(is_overhead)
            >
                {words}
            </button>
        }
    };
    let sides = [(false, "Map and radio"), (true, "Overhead")];
    view! { <div class="speeds sides" role="group" aria-label="Panels">{sides.map(side)}</div> }
        .into_any()
}

fn finish(run: LineRun) -> AnyView {
    let has_stopped = Memo::new(move |_| {
        run.seat.flown.track();
        run.look(|view| view.has_stopped()) == Some(true)
    });
    let button = move || match (run.is_watching(), has_stopped.get()) {
        (false, false) => {
            // The flight must not run on behind the question.
            let button = confirm::button("Finish", NOT_LANDED, move || run.finish());
            view! { <span class="unboxed" on:click=move |_| run.seat.clock.pause()>{button}</span> }
                .into_any()
        }
        (is_watching, _) => {
            let words = if is_watching { "Debrief" } else { "Finish" };
            view! { <button type="button" class="button primary" on:click=move |_| run.finish()>{words}</button> }
                .into_any()
        }
    };
    button.into_any()
}
