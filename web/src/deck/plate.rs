//! A plate of a panel, as data, and how it is drawn. Lengths are in units of about a pixel at 1440 wide.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::displays::Lamp;
use sim_core::unstable::ecam::EcamKey;

use super::{Deck, button, choices, gauges, keys, knobs, legend};

pub struct Plate {
    pub title: &'static str,
    /// Its CSS classes, which say where the title stands and how it is painted.
    pub style: &'static str,
    pub size: (u16, u16),
    /// The green lines of the synoptic, as an SVG path.
    pub flow: &'static str,
    pub parts: &'static [Part],
}

pub struct Part {
    /// Its centre on the plate.
    pub at: (u16, u16),
    /// Engraved above it.
    pub label: &'static str,
    pub kind: PartKind,
}

pub enum PartKind {
    Control(Control, Look),
    Key(EcamKey),
    /// Legends with no button behind them.
    Lamp(Lamp),
    /// Of the battery with this index.
    Voltmeter(usize),
    BrakeGauge,
    /// A boxed name on the synoptic.
    Bus(&'static str),
    Text(&'static str),
}

/// The sort of hardware that a control is.
#[derive(Clone, Copy)]
pub enum Look {
    /// A lit pushbutton.
    Korry,
    /// Any other control that a click throws over, by its CSS class.
    Toggle(&'static str),
    Rotary,
    /// By its CSS class. It moves in steps of `step`, and its highest value is at the top unless `downwards`.
    Lever {
        class: &'static str,
        step: f64,
        downwards: bool,
    },
    /// A window and a knob of the FCU. With a `fine_step`, a key beside it switches to that.
    Dial {
        step: f64,
        fine_step: Option<f64>,
    },
    /// One key for each position.
    Keys,
    /// One key for each position but the first, to which a second press returns.
    LatchingKeys,
}

impl Plate {
    pub(super) fn view(&'static self, deck: Deck) -> AnyView {
        let (width, height) = self.size;
        view! {
            <div
                class=format!("plate {}", self.style)
                style=format!("--w:{width};--h:{height}")
                role="group"
                aria-label=self.title
            >
                <div class="plate-face" data-title=self.title>
                    <svg viewBox=format!("0 0 {width} {height}") aria-hidden="true">
                        <path d=self.flow/>
                    </svg>
                    {self.parts.iter().map(|part| part.view(deck)).collect_view()}
                </div>
            </div>
        }
        .into_any()
    }
}

impl Part {
    pub(super) fn control(&self) -> Option<Control> {
        match self.kind {
            PartKind::Control(control, _) => Some(control),
            _ => None,
        }
    }

    fn view(&'static self, deck: Deck) -> AnyView {
        let control = self.control();
        let is_spotlit = Memo::new(move |_| control.is_some() && deck.spotlight.get() == control);
        view! {
            <div
                class="part"
                class:is-spotlit=is_spotlit
                style=format!("--x:{};--y:{}", self.at.0, self.at.1)
            >
                <span class="engraving" aria-hidden="true">{self.label}</span>
                {self.hardware(deck)}
            </div>
        }
        .into_any()
    }

    fn hardware(&self, deck: Deck) -> AnyView {
        let lettering = |class: &'static str, text: &'static str| {
            view! { <span class=class aria-hidden="true">{text}</span> }.into_any()
        };
        match self.kind {
            PartKind::Control(control, look) => look.view(deck, control),
            PartKind::Key(key) => keys::key(deck, key),
            PartKind::Lamp(lamp) => legend::lamp(deck, self.label, lamp),
            PartKind::Voltmeter(battery) => gauges::voltmeter(deck, battery),
            PartKind::BrakeGauge => gauges::brake_gauge(deck),
            PartKind::Bus(name) => lettering("bus", name),
            PartKind::Text(text) => lettering("lettering", text),
        }
    }
}

impl Look {
    pub(super) fn view(self, deck: Deck, control: Control) -> AnyView {
        match self {
            Self::Korry => button::korry(deck, control),
            Self::Toggle(class) => button::toggle(deck, control, class),
            Self::Rotary => knobs::rotary(deck, control),
            Self::Lever { class, step, downwards } => {
                knobs::lever(deck, control, class, step, downwards)
            }
            Self::Dial { step, fine_step } => knobs::dial(deck, control, step, fine_step),
            Self::Keys => choices::keys(deck, control, false),
            Self::LatchingKeys => choices::keys(deck, control, true),
        }
    }
}
