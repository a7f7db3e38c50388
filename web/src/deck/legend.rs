//! The lit words on pushbuttons and annunciators.

use leptos::prelude::*;
use sim_core::unstable::catalog::{Control, Light};

use super::Deck;

#[derive(Clone, Copy)]
pub struct Legend {
    word: &'static str,
    colour: &'static str,
    is_lit: Memo<bool>,
}

impl Legend {
    /// Those that the aircraft lights, then the one for the position `lit_at`.
    pub fn all_of(deck: Deck, control: Control, lit_at: Option<f64>) -> Vec<Self> {
        let selection = lit_at.and_then(|value| {
            let position = deck.aircraft.position(control);
            let is_lit = Memo::new(move |_| deck.is_lit.get() && position.get() == value);
            Some((control.position_name(value)?, is_lit))
        });
        let lights = control.spec().lights.iter();
        let lights = lights.map(|(word, variable)| (*word, deck.aircraft.flag(variable)));
        let legend = |(word, is_lit)| Self { word, colour: colour_on(control, word), is_lit };
        lights.chain(selection).map(legend).collect()
    }

    pub fn view(self) -> AnyView {
        view! {
            <span
                class=format!("legend {}", self.colour)
                class:is-lit=self.is_lit
                data-legend=self.word
            ></span>
        }
        .into_any()
    }
}

/// The lit legends, as the end of a name that is read aloud.
pub fn spoken(legends: &[Legend]) -> String {
    let lit = legends.iter().filter(|legend| legend.is_lit.get());
    lit.map(|legend| format!(", {} light on", legend.word)).collect()
}

pub fn lamp(deck: Deck, name: &'static str, lights: &'static [Light]) -> AnyView {
    let legend = |(word, variable): &Light| Legend {
        word,
        colour: colour(word),
        is_lit: deck.aircraft.flag(variable),
    };
    let legends: Vec<Legend> = lights.iter().map(legend).collect();
    let face = legends.iter().map(|legend| legend.view()).collect_view();
    view! {
        <span class="korry lamp" role="img" aria-label=move || format!("{name}{}", spoken(&legends))>
            {face}
        </span>
    }
    .into_any()
}

/// Red asks for action at once, amber is a fault, blue is in temporary use, and white is out of its normal position.
fn colour(word: &str) -> &'static str {
    match word {
        "FIRE" | "SMOKE" | "UNLK" => "red",
        "FAULT" | "DISCH" | "HOT" => "amber",
        "AVAIL" | "OPEN" | "DOWN" => "green",
        "ON" => "blue",
        _ => "white",
    }
}

fn colour_on(control: Control, word: &str) -> &'static str {
    match (control, word) {
        (Control::EMER_ELEC_MAN_ON, "FAULT") => "red",
        (Control::GEN_1_LINE, "SMOKE") => "amber",
        (Control::FUEL_XFEED | Control::RAM_AIR | Control::DITCHING, "ON") => "white",
        _ => colour(word),
    }
}
