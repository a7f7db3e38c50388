//! After the flight: the score, what happened, how it should have gone, and the trajectory to take away.

use leptos::prelude::*;
use sim_core::unstable::wording::{Flown, ideal_handling, sections, story};
use sim_core::{EndReason, Episode, ScoreCard};

use super::{ScenarioRun, ending};
use crate::app::problem;
use crate::glossary::Passage;
use crate::progress::unflown_link;
use crate::route::{FlightLink, Mode};
use crate::{confirm, score_card};

pub fn view(flight: ScenarioRun) -> AnyView {
    let episode = flight.seat.flown.read_untracked();
    let card = match episode.score() {
        Ok(card) => card,
        Err(error) => return problem("This run cannot be scored", error.to_string()),
    };
    let flown_by = match flight.mode {
        Mode::Solo => "Flown unguided",
        Mode::Guided => "Guided run: labelled so in its file, and never pooled with unguided ones",
        Mode::Watch => "Flown by the reference, which knows the answer",
    };
    let flown = Flown::episode(&episode);
    view! {
        <div class="page debrief score-card stack" data-testid="debrief">
            {ending::heading(&card)}
            <p class="dim">{format!("{flown_by}. Scenario {}, seed {}.", card.scenario, episode.seed())}</p>
            {accident(&episode)}
            {score_card::summary(&card)}
            {actions(flight, &card)}
            {score_card::story(story(&card, &flown))}
            {ideal(ideal_handling(&flown))}
            {score_card::findings(sections(&card, Some(&flown)), None)}
            {score_card::source(&card.source)}
        </div>
    }
    .into_any()
}

/// The cockpit gives way to the debrief at once, so this is where a person learns why.
fn accident(episode: &Episode) -> Option<AnyView> {
    let what = episode.sim().accident()?.describe();
    let heading = match episode.end_reason() {
        Some(EndReason::Accident) => "The flight ended in an accident",
        _ => "After you finished, the aircraft flew on into an accident",
    };
    let section = view! {
        <section class="card stack accident" role="alert"><h2>{heading}</h2><p>{what}</p></section>
    };
    Some(section.into_any())
}

fn ideal(paragraphs: Vec<String>) -> Option<AnyView> {
    let mut passage = Passage::default();
    let paragraph = |text: &String| view! { <p>{passage.explained(text)}</p> };
    let shown: Vec<_> = paragraphs.iter().map(paragraph).collect();
    (!shown.is_empty()).then(|| {
        view! {
            <section class="card stack ideal" data-testid="ideal">
                <h2>"The ideal handling"</h2>
                <p class="dim">"This is how the scenario goes for a crew that does everything right. It is not a record of this flight."</p>
                {shown}
            </section>
        }
        .into_any()
    })
}

fn actions(flight: ScenarioRun, card: &ScoreCard) -> AnyView {
    let link = flight.link.get_value();
    let download = ending::download_button(card, move || flight.seat.flown.read().to_jsonl());
    let unflown = |link| unflown_link(flight.scenario.read_value().hash(), link).href();
    let next = match flight.mode {
        Mode::Solo => (
            unflown(FlightLink { seed: link.seed.wrapping_add(1), ..link.clone() }),
            "Fly another seed",
        ),
        Mode::Guided | Mode::Watch => (unflown(link.in_mode(Mode::Solo)), "Fly it unguided"),
    };
    let is_watching = flight.mode == Mode::Watch;
    let restart = match is_watching {
        true => view! {
            <button type="button" class="button" on:click=move |_| flight.restart()>"Watch again"</button>
        }
        .into_any(),
        false => confirm::button(
            "Discard and start over",
            "Discard this run and its score, and fly it again?",
            move || flight.restart(),
        ),
    };
    view! {
        <div class="row">
            <a class="button primary" href=next.0>{next.1}</a>
            <a class="button" href=link.in_mode(Mode::Watch).href() hidden=is_watching>
                "Watch the reference fly it"
            </a>
            {download}
            {restart}
        </div>
    }
    .into_any()
}
