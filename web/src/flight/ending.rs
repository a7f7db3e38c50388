//! The parts that a drill's debrief and a line check's have in common.

use leptos::html::H1;
use leptos::prelude::*;
use sim_core::ScoreCard;

use crate::download::download;

/// It takes the focus, since the cockpit has just gone from under it.
pub fn heading(card: &ScoreCard) -> AnyView {
    let heading = NodeRef::<H1>::new();
    heading.on_load(|heading| {
        heading.focus().ok();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    view! { <h1 tabindex="-1" node_ref=heading>{format!("Debrief: {}", card.title)}</h1> }
        .into_any()
}

/// Saves the trajectory that `jsonl` gives, under its run's id.
pub fn download_button(card: &ScoreCard, jsonl: impl Fn() -> String + 'static) -> AnyView {
    let file_name = format!("{}.jsonl", card.run_id);
    let save = move |_| download(&file_name, "application/x-ndjson", &jsonl());
    view! { <button type="button" class="button" on:click=save>"Download JSONL"</button> }
        .into_any()
}
