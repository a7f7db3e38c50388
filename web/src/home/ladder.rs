//! The first screen's ladder of levels, and the best that has been passed in this browser.

use leptos::prelude::*;
use sim_core::line::{LADDER, MAX_LEVEL};
use sim_core::unstable::wording::share;

use super::ScenarioListing;
use crate::progress::best_level;
use crate::route::{FlightLink, Mode};

#[component]
pub fn Ladder() -> impl IntoView {
    let best = best_level();
    let next = level_above(best.unwrap_or(0));
    let rung = move |level: u32| {
        let listing = ScenarioListing::of_level(level)?;
        let is_climbed = Some(level) <= best;
        let note = match listing.last_score() {
            _ if Some(level) == best => "Your best".to_owned(),
            Some(last) => format!("Last {}", share(last.score)),
            None if Some(level) == next => {
                if best.is_some() { "Next" } else { "Start here" }.to_owned()
            }
            None => String::new(),
        };
        let spoken = format!("Level {level}. {note}");
        Some(view! {
            <li style=format!("--level:{level}")>
                <a
                    href=listing.link(Mode::Solo).href()
                    class:is-climbed=is_climbed
                    class:is-next=Some(level) == next
                    aria-label=spoken
                >
                    <small>{note}</small>
                    <strong>{level}</strong>
                </a>
            </li>
        })
    };
    let standing = best.map(|level| format!(" The best that you have passed is level {level}."));
    view! {
        <section class="ladder">
            <div class="stack">
                <h2>"Or climb the ladder of line checks"</h2>
                <p>
                    "A line check is a whole flight with an examiner aboard, and no two are alike. "
                    "Its level is how many things go wrong or fall due on the way."
                    <strong>{standing}</strong>
                </p>
                <p><a href=demonstration(4).href()>"Watch the built-in captain fly one"</a></p>
            </div>
            <ol aria-label="Levels">{LADDER.map(rung)}</ol>
        </section>
    }
    .into_any()
}

/// A flight to watch before flying, far from the seeds that the ladder offers, so that it spoils none of them.
pub fn demonstration(level: u32) -> FlightLink {
    FlightLink { id: Some(format!("line-{level}")), seed: 1000, mode: Mode::Watch }
}

/// The first flight of a level that has not been flown to its end.
pub fn link_to(level: u32) -> Option<FlightLink> {
    Some(ScenarioListing::of_level(level)?.link(Mode::Solo))
}

/// The next rung, and above the ladder the next level.
pub fn level_above(level: u32) -> Option<u32> {
    LADDER.into_iter().find(|rung| *rung > level).or((level < MAX_LEVEL).then(|| level + 1))
}
