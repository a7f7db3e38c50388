//! One line of a line check's transcript, as the radio and the debrief show it.

use leptos::prelude::*;
use sim_core::unstable::line::Said;
use sim_core::unstable::wording;

pub fn line(said: &Said) -> AnyView {
    let who = match said.is_by_crew {
        true => format!("Captain to {}", said.station),
        false => said.station.clone(),
    };
    view! {
        <li class:by-crew=said.is_by_crew>
            <time>{wording::clock(said.time_s)}</time>
            <p><strong>{who}</strong> " " {said.words.clone()}</p>
        </li>
    }
    .into_any()
}
