//! The shipped scenarios by system and difficulty. A card says only what the crew would first see.

use leptos::prelude::*;
use sim_core::card::{Difficulty, System};
use sim_core::unstable::wording::share;

use super::ScenarioListing;
use crate::progress::LastScore;
use crate::route::Mode;
use crate::storage::Slot;
use crate::words;

#[component]
pub fn Gallery() -> impl IntoView {
    let system = remembered("gallery-system", System::OF_DRILLS, System::name);
    let difficulty = remembered("gallery-difficulty", Difficulty::ALL, Difficulty::name);
    let sections = move || {
        let (system, difficulty) = (system.get(), difficulty.get());
        let systems =
            System::ALL.iter().filter(|each| system.is_none_or(|wanted| wanted == **each));
        let sections: Vec<_> = systems.filter_map(|system| section(*system, difficulty)).collect();
        match sections.is_empty() {
            true => view! { <p class="dim">"No scenario is of that system and difficulty."</p> }
                .into_any(),
            false => sections.into_any(),
        }
    };
    view! {
        <section class="gallery stack">
            <h2>{format!("{} scenarios", ScenarioListing::drills().count())}</h2>
            <p class="dim">"Cases on one card begin alike, and may need different answers."</p>
            {filter("System", "All systems", System::OF_DRILLS, words::system, system)}
            {filter("Difficulty", "Any difficulty", Difficulty::ALL, Difficulty::name, difficulty)}
            {sections}
        </section>
    }
    .into_any()
}

/// A filter's choice, which the tab keeps so that it is still there after a flight.
fn remembered<T: Copy + Send + Sync>(
    key: &str,
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> RwSignal<Option<T>> {
    let slot = Slot::for_this_tab(key);
    let kept: Option<String> = slot.read();
    let chosen =
        RwSignal::new(values.iter().copied().find(|it| kept.as_deref() == Some(name(*it))));
    Effect::new(move || _ = slot.write(&chosen.get().map(name)));
    chosen
}

fn filter<T: Copy + PartialEq + Send + Sync>(
    name: &'static str,
    any: &'static str,
    values: &'static [T],
    word: fn(T) -> &'static str,
    chosen: RwSignal<Option<T>>,
) -> AnyView {
    let button = move |value: Option<T>| {
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=move || (chosen.get() == value).to_string()
                on:click=move |_| chosen.set(value)
            >
                {value.map_or(any, word)}
            </button>
        }
    };
    let buttons = std::iter::once(None).chain(values.iter().copied().map(Some)).map(button);
    view! { <div class="row filter" role="group" aria-label=name>{buttons.collect_view()}</div> }
        .into_any()
}

fn section(system: System, difficulty: Option<Difficulty>) -> Option<AnyView> {
    let is_wanted = |drill: &&ScenarioListing| {
        drill.system == system && (difficulty.is_none() || drill.difficulty == difficulty)
    };
    let mut drills: Vec<&ScenarioListing> = ScenarioListing::drills().filter(is_wanted).collect();
    let card_of = |drill: &ScenarioListing| (drill.difficulty, drill.title);
    drills.sort_by_key(|drill| card_of(drill));
    let cards: Vec<_> = drills.chunk_by(|a, b| card_of(a) == card_of(b)).map(card).collect();
    (!cards.is_empty()).then(|| {
        view! { <section class="stack"><h3>{words::system(system)}</h3><ul class="cards">{cards}</ul></section> }
            .into_any()
    })
}

/// `alike` is never empty.
fn card(alike: &[&'static ScenarioListing]) -> AnyView {
    let first = alike[0];
    let difficulty = first.difficulty.map_or("", Difficulty::name);
    let name = |letter: char| {
        if alike.len() > 1 { format!("Fly case {letter}") } else { "Fly".to_owned() }
    };
    view! {
        <li class="card scenario">
            <h4>{first.title}</h4>
            <p class="dim">
                <span class=format!("badge {difficulty}")>{difficulty}</span>
                {words::start(first.start)}
            </p>
            {alike.iter().zip('A'..).map(|(drill, letter)| case(drill, name(letter))).collect_view()}
        </li>
    }
    .into_any()
}

fn case(drill: &'static ScenarioListing, name: String) -> AnyView {
    let spoken = format!("{name}: {}", drill.title);
    view! {
        <div class="row" data-scenario=drill.id>
            <a class="button" href=drill.link(Mode::Solo).href() aria-label=spoken.clone()>{name}</a>
            <a href=drill.link(Mode::Guided).href() aria-label=format!("Guided. {spoken}")>"Guided"</a>
            <a href=drill.link(Mode::Watch).href() aria-label=format!("Watch. {spoken}")>"Watch"</a>
            <span class="dim">{drill.last_score().map(last_score)}</span>
        </div>
    }
    .into_any()
}

fn last_score(LastScore { score, was_guided }: LastScore) -> String {
    format!("Last score {}{}", share(score), if was_guided { ", guided" } else { "" })
}
