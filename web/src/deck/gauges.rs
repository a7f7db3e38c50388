//! The instruments that stand on a plate: the batteries' voltmeters and the brake gauge.

use leptos::prelude::*;
use sim_core::unstable::displays::{BrakeGauge, Reading};

use super::Deck;

pub fn voltmeter(deck: Deck, battery: usize) -> AnyView {
    let volts = deck.aircraft.derive(move |sim| sim.cockpit().voltmeters()[battery]);
    view! { <span class="voltmeter">{move || format!("{}V", volts.get().figure())}</span> }
        .into_any()
}

/// The aircraft's has three needles. At this size, figures are easier to read.
pub fn brake_gauge(deck: Deck) -> AnyView {
    let gauge = deck.aircraft.derive(|sim| sim.cockpit().brake_gauge());
    let spoken = move || match gauge.get() {
        Some(BrakeGauge { accumulator, brakes: [left, right] }) => {
            format!("Brake gauge: accumulator {accumulator}, left {left}, right {right}")
        }
        None => "The brake gauge is dark".to_owned(),
    };
    let row = move |name: &'static str, read: fn(BrakeGauge) -> Reading| {
        let reading = move || gauge.get().map(read);
        view! {
            <span>{name}</span>
            <b class:is-abnormal=move || reading().is_some_and(|reading| !reading.is_normal())>
                {move || reading().map(Reading::figure)}
            </b>
        }
    };
    view! {
        <span class="brake-gauge" role="img" aria-label=spoken>
            {row("ACC", |gauge| gauge.accumulator)}
            {row("L", |gauge| gauge.brakes[0])}
            {row("R", |gauge| gauge.brakes[1])}
        </span>
    }
    .into_any()
}
