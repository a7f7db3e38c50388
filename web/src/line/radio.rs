//! The radio: all that has been said, and the next call. A call is chosen first and then sent, since it takes time and cannot be unsaid.

use leptos::ev::SubmitEvent;
use leptos::html::Ol;
use leptos::prelude::*;
use sim_core::unstable::displays::Map;
use sim_core::unstable::line::{Call, TALK, Takes, calls_by_station};

use super::{LineRun, keypad, navigation};
use crate::said;

pub(super) fn view(run: LineRun) -> AnyView {
    view! {
        <section class="line-radio" aria-label="Radio" data-testid="radio">
            {transcript(run)}
            {(!run.is_watching()).then(|| menu(run))}
        </section>
    }
    .into_any()
}

fn transcript(run: LineRun) -> AnyView {
    let list = NodeRef::<Ol>::new();
    Effect::new(move || {
        if let Some(list) = list.get().filter(|_| !run.transcript.read().is_empty()) {
            request_animation_frame(move || list.set_scroll_top(list.scroll_height()));
        }
    });
    let lines = move || run.transcript.read().iter().map(said::line).collect_view();
    view! {
        <ol class="transcript" aria-label="Transcript" tabindex="0" node_ref=list>
            <li class="dim" hidden=move || !run.transcript.read().is_empty()>"Nobody has spoken yet."</li>
            {lines}
        </ol>
    }
    .into_any()
}

fn menu(run: LineRun) -> AnyView {
    let (station, chosen) = (RwSignal::new(0), RwSignal::new(None::<Call>));
    let map = navigation::map(run);
    let station_key = move |(index, (name, _)): (usize, (&'static str, _))| {
        let choose = move || {
            station.set(index);
            chosen.set(None);
        };
        key(
            name.to_owned(),
            Signal::derive(move || station.get() == index),
            Callback::new(move |()| choose()),
        )
    };
    let call_key = move |call: Call| {
        let is_chosen = Signal::derive(move || chosen.get() == Some(call));
        key(call.label(), is_chosen, Callback::new(move |()| chosen.set(Some(call))))
    };
    let calls = move || {
        let (_, calls) = calls_by_station().nth(station.get())?;
        Some(calls.into_iter().map(call_key).collect_view())
    };
    view! {
        <div class="radio-menu">
            <div class="stations" role="group" aria-label="Station">
                {calls_by_station().enumerate().map(station_key).collect_view()}
            </div>
            <div class="row" role="group" aria-label="Request">{calls}</div>
            {move || chosen.get().map(|call| untrack(|| form(run, call, map, chosen)))}
        </div>
    }
    .into_any()
}

fn form(
    run: LineRun,
    call: Call,
    map: Memo<Option<Map>>,
    chosen: RwSignal<Option<Call>>,
) -> AnyView {
    let (value, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        match run.look(|view| view.say(call, &value.get())) {
            Some(Ok(input)) => {
                run.act(&input);
                chosen.set(None);
            }
            refused => refusal.set(refused.and_then(Result::err)),
        }
    };
    let airports = run.look(|view| view.airports()).unwrap_or_default();
    let values = match call.takes() {
        Takes::Nothing => ().into_any(),
        Takes::Figure(unit) => keypad::view(unit, value),
        Takes::OneOf(words) => choices(words.into_iter().map(str::to_owned).collect(), 1, value),
        Takes::Airports(most) => {
            choices(airports.into_iter().map(|it| it.code).collect(), most, value)
        }
        Takes::Runway => {
            let runway = map.get().and_then(|map| map.runway).map(|(name, _)| name);
            let there = airports
                .iter()
                .filter(|it| runway.as_ref().is_none_or(|name| name.starts_with(&it.code)));
            let numbers =
                there.flat_map(|airport| &airport.runways).map(|it| format!("{:02}", it.0));
            choices(numbers.collect(), 1, value)
        }
    };
    let lacks_value = move || call.takes() != Takes::Nothing && value.read().is_empty();
    view! {
        <form class="radio-call" on:submit=send>
            <p class="dim">{call.meaning()}</p>
            {values}
            <p class="bad" role="alert">{refusal}</p>
            <div class="row">
                <button type="submit" class="button primary" disabled=lacks_value>"Transmit"</button>
                <button type="button" class="button" on:click=move |_| chosen.set(None)>"Cancel"</button>
                <span class="dim">{format!("It takes {} s.", TALK.seconds())}</span>
            </div>
        </form>
    }
    .into_any()
}

/// Keys that put up to `most` of the words into `value`. One more lets go of the oldest.
fn choices(words: Vec<String>, most: usize, value: RwSignal<String>) -> AnyView {
    let choice = |word: String| {
        let word = StoredValue::new(word);
        let is_chosen =
            Signal::derive(move || value.read().split(' ').any(|it| it == *word.read_value()));
        let toggle = move |()| {
            let (before, word) = (value.get(), word.get_value());
            let mut kept: Vec<&str> = before.split_whitespace().filter(|it| *it != word).collect();
            kept.extend((!is_chosen.get()).then_some(word.as_str()));
            value.set(kept[kept.len().saturating_sub(most)..].join(" "));
        };
        key(word.get_value(), is_chosen, Callback::new(toggle))
    };
    view! { <div class="row" role="group" aria-label="Value">{words.into_iter().map(choice).collect_view()}</div> }
        .into_any()
}

fn key(word: String, is_chosen: Signal<bool>, press: Callback<()>) -> AnyView {
    view! {
        <button type="button" class="button" aria-pressed=move || is_chosen.get().to_string() on:click=move |_| press.run(())>
            {word}
        </button>
    }
    .into_any()
}
