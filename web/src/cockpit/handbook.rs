//! The handbook: the procedures for what is on the ECAM, the paper ones, the glossary, and a search of all.

use leptos::prelude::*;
use sim_core::unstable::ecam::handbook::{self, Entry};
use sim_core::unstable::line::is_replaced_by_manual;
use sim_core::unstable::wording::glossary::terms;

use super::{Drawer, search_field};
use crate::AircraftView;
use crate::glossary::{explained, listing};

const MAX_RESULTS: usize = 20;

/// In a line check, the operator's manual takes the place of the pages on normal flying.
pub fn drawer(aircraft: AircraftView, is_line_check: bool) -> Drawer {
    let query = RwSignal::new(String::new());
    Drawer::new("Handbook", move || {
        let raised = aircraft.derive(|sim| sim.alerts());
        let applies = move |entry: &&Entry| !(is_line_check && is_replaced_by_manual(entry.title));
        let contents = move || {
            if !query.read().trim().is_empty() {
                let found =
                    handbook::search(&query.read()).into_iter().filter(applies).take(MAX_RESULTS);
                let words = query.read().to_uppercase();
                let asked = terms().filter(|term| term.word == words.trim()).collect();
                return vec![listing(asked), chapter("Best matches", found.collect(), false)];
            }
            let shown = raised.get().into_iter().filter_map(handbook::look_up);
            let paper =
                handbook::entries().iter().filter(|entry| entry.alert.is_none()).filter(applies);
            vec![
                chapter("On the ECAM now", shown.collect(), true),
                chapter("Not shown by the ECAM", paper.collect(), false),
                glossary(),
            ]
        };
        (search_field("Search by alert or symptom", query), contents).into_any()
    })
}

fn glossary() -> AnyView {
    view! { <details class="procedure"><summary>"Glossary"</summary>{listing(terms().collect())}</details> }
        .into_any()
}

fn chapter(title: &'static str, entries: Vec<&'static Entry>, is_open: bool) -> AnyView {
    let entry = |entry: &&'static Entry| {
        view! {
            <details class="procedure" open=is_open>
                <summary>{entry.title}</summary>
                <p class="verbatim">{explained(&entry.text)}</p>
            </details>
        }
    };
    view! {
        <section>
            <h3>{title}</h3>
            {entries.iter().map(entry).collect_view()}
            <p class="dim" hidden=!entries.is_empty()>"Nothing."</p>
        </section>
    }
    .into_any()
}
