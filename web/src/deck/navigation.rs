//! Getting about the deck without a mouse.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// `]` goes to the first control of the next plate, and `[` to that of the one before.
pub fn jump_between_plates(event: &KeyboardEvent) {
    let offset = match event.key().as_str() {
        "]" => 1,
        "[" => -1,
        _ => return,
    };
    if let Some(control) = neighbour(&event_target(event), offset) {
        event.prevent_default();
        control.focus().ok();
    }
}

fn neighbour(from: &Element, offset: i32) -> Option<HtmlElement> {
    let here = from.closest(".plate").ok()??;
    let plates = from.closest(".deck").ok()??.query_selector_all(".plate").ok()?;
    let count = plates.length();
    let index = (0..count).find(|index| here.is_same_node(plates.get(*index).as_ref()))?;
    let plate: Element =
        plates.get((index + count).wrapping_add_signed(offset) % count)?.dyn_into().ok()?;
    plate.query_selector("button, input, [tabindex]").ok()??.dyn_into().ok()
}
