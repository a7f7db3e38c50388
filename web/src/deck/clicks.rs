//! Tells a new press of a button from an accidental repeat, which would undo the first press, or work a control whose guard the first press had only lifted.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

/// A tap this soon after the last is the second half of a double tap.
const DOUBLE_TAP_MS: f64 = 400.0;

/// What one button remembers of its presses.
#[derive(Clone, Copy)]
pub struct Clicks {
    is_touched: StoredValue<bool>,
    last_tap_ms: StoredValue<f64>,
}

impl Clicks {
    pub fn new() -> Self {
        Self { is_touched: StoredValue::new(false), last_tap_ms: StoredValue::new(f64::MIN) }
    }

    pub fn note_pointer(self, event: &PointerEvent) {
        self.is_touched.set_value(is_finger(event));
    }

    /// The system counts a mouse's clicks, by the person's own settings. Not every browser counts taps.
    pub fn is_repeat(self, click: &MouseEvent) -> bool {
        let is_keyboard = click.detail() == 0;
        if is_keyboard || !self.is_touched.get_value() {
            return click.detail() > 1;
        }
        let gap_ms = click.time_stamp() - self.last_tap_ms.get_value();
        self.last_tap_ms.set_value(click.time_stamp());
        gap_ms < DOUBLE_TAP_MS
    }
}

pub fn is_finger(event: &PointerEvent) -> bool {
    matches!(event.pointer_type().as_str(), "touch" | "pen")
}

/// Enter, held down, would click a button again and again. Only a dial's step buttons want that.
pub fn ignore_held_key(event: &KeyboardEvent) {
    let is_step_button = || event_target::<Element>(event).matches(".nudge") == Ok(true);
    if event.repeat() && event.key() == "Enter" && !is_step_button() {
        event.prevent_default();
    }
}
