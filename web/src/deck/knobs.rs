//! The controls that are turned or slid: rotary selectors, levers and the FCU's dials.

use leptos::ev::Event;
use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use web_sys::HtmlInputElement;

use super::grip::{Gesture, grip};
use super::hand::Hand;
use super::{Deck, choices};

pub fn rotary(deck: Deck, control: Control) -> AnyView {
    let hand = Hand::new(deck, control, 1.0);
    let knob = grip(hand, "knob", Gesture::Turn { px_per_stop: 22.0 });
    let parts = (knob, detents(deck, control, hand), hand.readout());
    choices::group(deck, control, "rotary", parts.into_any())
}

pub fn lever(
    deck: Deck,
    control: Control,
    class: &'static str,
    step: f64,
    downwards: bool,
) -> AnyView {
    let hand = Hand::new(deck, control, step);
    let slot = grip(hand, "slot", Gesture::Slide { downwards });
    let parts = view! {
        <div class="quadrant" class:downwards=downwards>{slot} {detents(deck, control, hand)}</div>
        {hand.readout()}
    };
    choices::group(deck, control, class, parts.into_any())
}

pub fn dial(deck: Deck, control: Control, step: f64, fine_step: Option<f64>) -> AnyView {
    let hand = Hand::new(deck, control, step);
    let nudge = move |sign: &'static str, word: &str, is_up| {
        view! {
            <button
                type="button"
                class="nudge"
                aria-label=format!("{word} {}", control.spec().caption)
                on:click=move |_| hand.nudge(is_up)
                on:blur=move |_| hand.release()
            >
                {sign}
            </button>
        }
    };
    let is_lit = deck.aircraft.derive(|sim| sim.cockpit().is_fcu_lit());
    let parts = (
        view! { <span class="fcu-window" class:is-dark=move || !is_lit.get()>{window(control, hand)}</span> },
        nudge("−", "Decrease", false),
        grip(hand, "knob", Gesture::Turn { px_per_stop: 7.0 }),
        nudge("+", "Increase", true),
        fine_step.map(|fine_step| step_selector(hand, step, fine_step)),
    );
    choices::group(deck, control, "dial", parts.into_any())
}

/// The ring round the aircraft's altitude knob, which chooses between hundreds and thousands.
fn step_selector(hand: Hand, step: f64, fine_step: f64) -> AnyView {
    let is_fine = RwSignal::new(false);
    let choose = move |_| {
        is_fine.update(|is_fine| *is_fine = !*is_fine);
        hand.set_step(if is_fine.get() { fine_step } else { step });
    };
    let unit = hand.control.spec().travel.map_or("", |travel| travel.unit);
    view! {
        <button
            type="button"
            class="fine-step"
            aria-label=format!("Steps of {fine_step} {unit}")
            aria-pressed=move || is_fine.get().to_string()
            on:click=choose
        >
            {fine_step.to_string()}
        </button>
    }
    .into_any()
}

/// A field that shows a value and takes a typed one.
fn window(control: Control, hand: Hand) -> AnyView {
    let typed = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if input.value_as_number().is_finite() {
            hand.put(input.value_as_number());
        }
        input.set_value_as_number(hand.value());
    };
    let (low, high) = hand.ends();
    let unit = control.spec().travel.map_or("", |travel| travel.unit);
    view! {
        <input
            type="number"
            class="window"
            step="any"
            min=low.to_string()
            max=high.to_string()
            aria-label=format!("{} in {unit}", control.spec().caption)
            prop:value=move || hand.value().round()
            on:change=typed
            on:keydown=move |event| {
                // Left to the browser, each arrow key would be a command of its own.
                if let key @ ("ArrowUp" | "ArrowDown") = event.key().as_str() {
                    event.prevent_default();
                    hand.nudge(key == "ArrowUp");
                }
            }
            on:blur=move |_| hand.release()
        />
    }
    .into_any()
}

/// The named positions, each placed by its share of the travel.
fn detents(deck: Deck, control: Control, hand: Hand) -> Vec<AnyView> {
    let detent = |position: &(f64, &'static str)| {
        let style = format!("--share:{:.3}", hand.share(position.0));
        choices::choice(deck, control, *position, style, None)
    };
    control.spec().positions.iter().map(detent).collect()
}
