//! A hand on a knob or a lever. The control follows it at once, and is commanded once, on release.

use std::time::Duration;

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;

use super::Deck;

/// Keys and step buttons have no release, so a pause this long stands for one.
const SETTLE: Duration = Duration::from_millis(900);

#[derive(Clone, Copy)]
pub struct Hand {
    deck: Deck,
    pub control: Control,
    /// The values it can come to rest at, from the lowest.
    stops: StoredValue<Vec<f64>>,
    position: Memo<f64>,
    /// Where the hand has it, before release.
    held: RwSignal<Option<f64>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Hand {
    /// `step` spaces the stops of a control that moves freely.
    pub fn new(deck: Deck, control: Control, step: f64) -> Self {
        let hand = Self {
            deck,
            control,
            stops: StoredValue::new(stops(control, step)),
            position: deck.aircraft.position(control),
            held: RwSignal::new(None),
            timer: StoredValue::new(None),
        };
        on_cleanup(move || hand.stop_timer());
        hand
    }

    /// Spaces the stops anew, and leaves the control where it is.
    pub fn set_step(self, step: f64) {
        self.stops.set_value(stops(self.control, step));
    }

    /// Whether there is a crew to work it.
    pub fn is_live(self) -> bool {
        self.deck.crew.is_some()
    }

    pub fn value(self) -> f64 {
        self.held.get().unwrap_or_else(|| self.position.get())
    }

    /// How far along its travel `value` lies, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        let (low, high) = self.ends();
        (value - low) / (high - low)
    }

    pub fn ends(self) -> (f64, f64) {
        let stops = self.stops.read_value();
        (stops.first().copied().unwrap_or(0.0), stops.last().copied().unwrap_or(1.0))
    }

    /// Moves to the next stop up or down, and lets go unless it is moved again soon.
    pub fn nudge(self, is_up: bool) {
        let value = self.value();
        let next = self.stops.with_value(|stops| match is_up {
            true => stops.iter().copied().find(|stop| *stop > value),
            false => stops.iter().copied().rfind(|stop| *stop < value),
        });
        self.hold_briefly(next.unwrap_or(value));
    }

    /// Goes straight to `value`, or as near as the control allows.
    pub fn put(self, value: f64) {
        let (low, high) = self.ends();
        self.held.set(Some(value.clamp(low, high)));
        self.release();
    }

    pub fn release(self) {
        self.stop_timer();
        let held = self.held.try_update(Option::take).flatten();
        if let Some(value) = held.filter(|value| *value != self.position.get_untracked()) {
            self.deck.set(self.control, value);
        }
    }

    /// Takes hold of the control where it stands.
    pub fn hold(self) {
        self.stop_timer();
        self.held.set(Some(self.value()));
    }

    /// Holds it at the stop nearest to `share` of its travel.
    pub fn hold_at(self, share: f64) {
        let index = (share.clamp(0.0, 1.0) * self.last_stop()).round() as usize;
        self.held.set(self.stops.read_value().get(index).copied());
    }

    /// Lets go without a command.
    pub fn put_back(self) {
        self.stop_timer();
        self.held.try_set(None);
    }

    /// Says where the hand has the control, for as long as it is held.
    pub fn readout(self) -> AnyView {
        let text = move || self.held.get().map(|value| self.control.describe(value));
        view! { <span class="readout" aria-hidden="true">{text}</span> }.into_any()
    }

    pub fn hold_briefly(self, value: f64) {
        self.held.set(Some(value));
        self.stop_timer();
        self.timer.set_value(set_timeout_with_handle(move || self.release(), SETTLE).ok());
    }

    pub fn stop_timer(self) {
        if let Some(timer) = self.timer.try_update_value(Option::take).flatten() {
            timer.clear();
        }
    }

    pub fn last_stop(self) -> f64 {
        self.stops.read_value().len().saturating_sub(1) as f64
    }
}

fn stops(control: Control, step: f64) -> Vec<f64> {
    let spec = control.spec();
    match spec.travel {
        Some(travel) => {
            let count = ((travel.max - travel.min) / step).round() as u32;
            (0..=count).map(|index| travel.min + f64::from(index) * step).collect()
        }
        None => spec.positions.iter().map(|position| position.0).collect(),
    }
}
