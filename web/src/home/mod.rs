//! The first screen: what this is, a failure in progress, and the ladder and the gallery under it.
//! Nothing here may fly the aircraft or read a scenario, since that code would join its small file.

mod gallery;
pub mod ladder;
mod listing;

use gallery::Gallery;
use ladder::Ladder;
use leptos::ev;
use leptos::prelude::*;
pub use listing::ScenarioListing;

use crate::route::Mode;
use crate::storage::Slot;

/// Short, dramatic, and on the ECAM from the first moment.
const FEATURED: &str = "fire-engine-a";
/// The ECAM as that drill begins. A browser test generates the file.
const FEATURED_SCREENS: &str = include_str!("screens.html");

#[component]
pub fn Home() -> impl IntoView {
    let listener = window_event_listener(ev::scroll, |_| {
        scroll_slot().write(&window().scroll_y().unwrap_or(0.0));
    });
    on_cleanup(move || listener.remove());
    view! {
        <div class="page home">
            {ScenarioListing::find(FEATURED).map(hero)}
            <Ladder/>
            <Gallery/>
            <footer class="dim">
                "A simplified model, with model-labelled procedures. Not for real flight or for training."
            </footer>
        </div>
    }
    .into_any()
}

/// How far down the first screen this tab last was.
pub fn last_scroll() -> f64 {
    scroll_slot().read().unwrap_or(0.0)
}

/// It is kept in storage because the page may be in another wasm file when the visitor returns.
fn scroll_slot() -> Slot {
    Slot::for_this_tab("home-scroll")
}

fn hero(drill: &ScenarioListing) -> AnyView {
    view! {
        <section class="hero">
            <div class="stack">
                <h1>"Something just broke on an A320. You have the controls."</h1>
                <p class="lead">
                    "This benchmark scores how AI agents handle airliner failures, and here you can fly the very same ones."
                </p>
                <div class="row">
                    <a class="button primary" href=drill.link(Mode::Guided).href()>"Handle this failure"</a>
                    <a class="button" href=drill.link(Mode::Solo).href()>"I know the A320: no guide"</a>
                </div>
                <p class="dim">"It takes a few minutes. A guide points at each switch, and the clock waits for you."</p>
            </div>
            <div class="hero-screens" inner_html=FEATURED_SCREENS></div>
        </section>
    }
    .into_any()
}
