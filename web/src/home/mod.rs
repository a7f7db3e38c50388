//! The first screen: what this is, a failure in progress, and the gallery under it.

mod gallery;

use gallery::Gallery;
use leptos::prelude::*;
use sim_core::{Episode, EpisodeOptions, Scenario, shipped};

use crate::AircraftView;
use crate::displays::EcamScreen;
use crate::flight::unflown_link;
use crate::route::{FlightLink, Mode};

/// Short, dramatic, and on the ECAM from the first moment.
const FEATURED: &str = "fire-engine-a";

#[component]
pub fn Home() -> impl IntoView {
    view! {
        <div class="page home">
            {shipped(FEATURED).map(hero)}
            <crate::ladder::Ladder/>
            <Gallery/>
            <footer class="dim">
                "A simplified model, with model-labelled procedures. Not for real flight or for training."
            </footer>
        </div>
    }
    .into_any()
}

fn hero(scenario: &Scenario) -> AnyView {
    let guided = link_to(scenario, Mode::Guided);
    let screens =
        Episode::new(scenario, EpisodeOptions::new("preview", guided.seed)).ok().map(|episode| {
            let aircraft = AircraftView::new(Signal::stored(episode.sim().clone()));
            view! { <EcamScreen aircraft=aircraft/> <EcamScreen aircraft=aircraft is_lower=true/> }
        });
    view! {
        <section class="hero">
            <div class="stack">
                <h1>"Something just broke on an A320. You have the controls."</h1>
                <p class="lead">
                    "This benchmark scores how AI agents handle airliner failures, and here you can fly the very same ones."
                </p>
                <div class="row">
                    <a class="button primary" href=guided.href()>"Handle this failure"</a>
                    <a class="button" href=link_to(scenario, Mode::Solo).href()>"I know the A320: no guide"</a>
                </div>
                <p class="dim">"It takes a few minutes. A guide points at each switch, and the clock waits for you."</p>
            </div>
            <div class="hero-screens">{screens}</div>
        </section>
    }
    .into_any()
}

fn link_to(scenario: &Scenario, mode: Mode) -> FlightLink {
    unflown_link(scenario, FlightLink { id: Some(scenario.id().to_owned()), seed: 0, mode })
}
