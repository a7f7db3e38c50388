//! The lit words on pushbuttons and annunciators. The core decides which are lit.

use leptos::prelude::*;
use sim_core::unstable::displays::{Lamp, Legend};
use sim_core::unstable::ecam::Colour;

use super::Deck;

/// A part's legends never change but for being lit, so each is drawn once.
pub fn face(legends: Memo<Vec<Legend>>) -> AnyView {
    let view = |(index, legend): (usize, Legend)| {
        view! {
            <span
                class=format!("legend {}", class_of(legend.colour))
                class:is-lit=move || legends.read()[index].is_lit
                data-legend=legend.word
            ></span>
        }
    };
    legends.get_untracked().into_iter().enumerate().map(view).collect_view().into_any()
}

/// The lit legends, as the end of a name that is read aloud.
pub fn spoken(legends: &[Legend]) -> String {
    let lit = legends.iter().filter(|legend| legend.is_lit);
    lit.map(|legend| format!(", {} light on", legend.word)).collect()
}

pub fn lamp(deck: Deck, name: &'static str, lamp: Lamp) -> AnyView {
    let legends = deck.aircraft.derive(move |sim| sim.cockpit().lamp(lamp));
    view! {
        <span class="korry" role="img" aria-label=move || format!("{name}{}", spoken(&legends.read()))>
            {face(legends)}
        </span>
    }
    .into_any()
}

fn class_of(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Amber => "amber",
        Colour::Green => "green",
        Colour::Cyan => "blue",
        Colour::White | Colour::Magenta => "white",
    }
}
