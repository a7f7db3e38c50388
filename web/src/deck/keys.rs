//! The master lights and the keys of the ECAM control panel. They change the view, and are never scored.

use leptos::prelude::*;
use sim_core::unstable::ecam::EcamKey;

use super::Deck;

pub fn key(deck: Deck, key: EcamKey) -> AnyView {
    let is_lit = Memo::new(move |_| deck.lit_keys.read().contains(&key));
    let class = match key {
        EcamKey::MasterWarning => "master warning",
        EcamKey::MasterCaution => "master caution",
        EcamKey::EmergencyCancel => "ecam-key emergency",
        _ => "ecam-key",
    };
    view! {
        <button
            type="button"
            class=class
            class:is-lit=is_lit
            data-key=key.name()
            aria-label=move || format!("{}{}", key.name(), if is_lit.get() { ", lit" } else { "" })
            aria-description=purpose(key)
            on:click=move |_| deck.press(key)
        >
            <span>{key.name()}</span>
        </button>
    }
    .into_any()
}

fn purpose(key: EcamKey) -> &'static str {
    match key {
        EcamKey::MasterWarning => "Flashes for a warning. Press it to stop the chime.",
        EcamKey::MasterCaution => "Comes on for a caution. Press it to put it out.",
        EcamKey::Clear => "Takes the top alert off the screen, to show the next. It mends nothing.",
        EcamKey::Recall => "Brings back the alerts that were cleared.",
        EcamKey::Status => "Shows the limits that now apply, and what no longer works.",
        EcamKey::All => "Steps through the system pages.",
        EcamKey::EmergencyCancel => "Silences a warning, or puts a caution away for the flight.",
        EcamKey::Page(_) => "Shows this system on the lower screen.",
    }
}
