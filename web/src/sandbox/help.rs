//! The sandbox's help drawer: what it is for, where a control is, and the keys.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;

use crate::cockpit::Drawer;
use crate::flight::{KEYS, control_finder};
use crate::glossary::Passage;

const HOW_TO_USE: [&str; 6] = [
    "This is the benchmark's aircraft with no task, no budget and no score. Choose where it starts, above the deck.",
    "Open Failures and tick one. The clock starts, and the ECAM shows whatever the sensors notice, which may be nothing.",
    "Do the cyan lines of the E/WD from the top. The Handbook has every procedure, and a glossary.",
    "Untick a failure to clear it. Lost fluid and damage stay until you press Reset.",
    "World sets what lies outside the cockpit, such as the fuel and the ground power. Variables plots any reading.",
    "To try a scenario of your own, drop its YAML file on the page. It can be flown once it passes its audit.",
];

pub fn drawer(sought: RwSignal<Option<Control>>) -> Drawer {
    Drawer::new("Help", move || {
        let mut passage = Passage::default();
        let steps = HOW_TO_USE.map(|step| view! { <li>{passage.explained(step)}</li> });
        view! {
            <ol class="how-to">{steps}</ol>
            {control_finder(sought)}
            <h3>"Keys"</h3>
            <p class="dim">{passage.explained(KEYS)}</p>
        }
        .into_any()
    })
}
