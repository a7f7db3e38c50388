//! The part of a knob or lever that takes the pointer and the keys.
//!
//! A mouse drags it at once. A finger must first rest on it, since a swipe is meant for the page.

use std::time::Duration;

use leptos::ev::{Event, KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{DomRect, Element};

use super::clicks::is_finger;
use super::hand::Hand;

/// A shorter movement is a click or a tap.
const MOUSE_SLACK_PX: f64 = 4.0;
const FINGER_SLACK_PX: f64 = 10.0;
/// How long a finger rests on a control to take hold of it.
const REST_MS: f64 = 500.0;

#[derive(Clone, Copy)]
pub enum Gesture {
    /// Drag right or up to turn clockwise; click either side to turn one stop that way.
    Turn { px_per_stop: f64 },
    /// Drag along the slot, or click a place in it.
    Slide { downwards: bool },
}

/// `--share` tells the CSS where the control stands.
pub fn grip(hand: Hand, class: &'static str, gesture: Gesture) -> AnyView {
    let grip = Grip { hand, gesture, node: NodeRef::new(), press: StoredValue::new(None) };
    let (low, high) = hand.ends();
    view! {
        <div
            class=class
            style=move || format!("--share:{:.3}", hand.share(hand.value()))
            role="slider"
            tabindex=hand.is_live().then_some("0")
            aria-label=hand.control.spec().caption
            aria-valuemin=low.to_string()
            aria-valuemax=high.to_string()
            aria-valuenow=move || hand.value().to_string()
            aria-valuetext=move || hand.control.describe(hand.value())
            node_ref=grip.node
            on:pointerdown=move |event| grip.press(&event)
            on:pointermove=move |event| grip.drag(&event)
            on:pointerup=move |event| grip.lift(&event)
            on:pointercancel=move |_| grip.abandon()
            on:touchmove=move |event| grip.keep_from_browser(&event)
            on:contextmenu=move |event| grip.keep_from_browser(&event)
            on:keydown=move |event| grip.key(&event)
            on:blur=move |_| hand.release()
        >
            <span class="handle"></span>
        </div>
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Grip {
    hand: Hand,
    gesture: Gesture,
    node: NodeRef<Div>,
    press: StoredValue<Option<Press>>,
}

/// A pointer that is down on the control.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    x: f64,
    y: f64,
    at_ms: f64,
    /// Where the control stood.
    share: f64,
    is_finger: bool,
    is_on_handle: bool,
    is_dragging: bool,
}

impl Press {
    fn has_hold(self, event: &Event) -> bool {
        !self.is_finger || event.time_stamp() - self.at_ms >= REST_MS
    }
}

impl Grip {
    fn press(self, event: &PointerEvent) {
        let is_meant = self.hand.is_live() && event.button() == 0 && event.is_primary();
        let Some(node) = self.node.get_untracked().filter(|_| is_meant) else { return };
        // Without capture the drag merely ends at the element's edge.
        node.set_pointer_capture(event.pointer_id()).ok();
        self.hand.stop_timer();
        let (x, y) = pointer_at(event);
        let press = Press {
            pointer: event.pointer_id(),
            x,
            y,
            at_ms: event.time_stamp(),
            share: self.hand.share(self.hand.value()),
            is_finger: is_finger(event),
            is_on_handle: event_target::<Element>(event).matches(".handle") == Ok(true),
            is_dragging: false,
        };
        self.press.set_value(Some(press));
        // The readout appears when the control is ready to be dragged.
        let show_hold = move || {
            if self.press.try_get_value().flatten().is_some_and(|now| now.at_ms == press.at_ms) {
                self.hand.hold();
            }
        };
        match press.is_finger {
            true => set_timeout(show_hold, Duration::from_millis(REST_MS as u64)),
            false => show_hold(),
        }
    }

    fn drag(self, event: &PointerEvent) {
        let Some((press, bounds)) = self.press_of(event) else { return };
        let (x, y) = pointer_at(event);
        let slack = if press.is_finger { FINGER_SLACK_PX } else { MOUSE_SLACK_PX };
        if !press.is_dragging && (x - press.x).hypot(y - press.y) < slack {
            return;
        }
        if !press.has_hold(event) {
            return self.abandon();
        }
        self.press.set_value(Some(Press { is_dragging: true, ..press }));
        self.hand.hold_at(match self.gesture {
            Gesture::Turn { px_per_stop } => {
                press.share + (x - press.x + press.y - y) / px_per_stop / self.hand.last_stop()
            }
            Gesture::Slide { downwards } => along_slot(y, &bounds, downwards),
        });
    }

    fn lift(self, event: &PointerEvent) {
        let Some((press, bounds)) = self.press_of(event) else { return };
        self.press.set_value(None);
        let has_only_rested = press.is_finger && press.has_hold(event);
        match self.gesture {
            _ if press.is_dragging || has_only_rested => self.hand.release(),
            Gesture::Turn { .. } => {
                self.hand.nudge(press.x >= bounds.left() + bounds.width() / 2.0)
            }
            Gesture::Slide { .. } if press.is_on_handle => self.hand.release(),
            Gesture::Slide { downwards } => {
                let share = along_slot(press.y, &bounds, downwards);
                // A finger is too broad to pick one step from its neighbours.
                self.hand.hold_at(if press.is_finger { self.nearest_detent(share) } else { share });
                self.hand.release();
            }
        }
    }

    fn abandon(self) {
        self.press.set_value(None);
        self.hand.put_back();
    }

    /// A finger that has taken hold neither scrolls the page nor opens a menu.
    fn keep_from_browser(self, event: &Event) {
        if self.press.get_value().is_some_and(|press| press.is_finger && press.has_hold(event)) {
            event.prevent_default();
        }
    }

    fn key(self, event: &KeyboardEvent) {
        let hand = self.hand;
        let downwards = matches!(self.gesture, Gesture::Slide { downwards: true });
        match event.key().as_str() {
            "ArrowUp" => hand.nudge(!downwards),
            "ArrowDown" => hand.nudge(downwards),
            "ArrowRight" => hand.nudge(true),
            "ArrowLeft" => hand.nudge(false),
            "Home" => hand.hold_briefly(hand.ends().0),
            "End" => hand.hold_briefly(hand.ends().1),
            "Enter" | " " => hand.release(),
            "Escape" => self.abandon(),
            _ => return,
        }
        event.prevent_default();
    }

    fn press_of(self, event: &PointerEvent) -> Option<(Press, DomRect)> {
        let press = self.press.get_value().filter(|press| press.pointer == event.pointer_id())?;
        Some((press, self.node.get_untracked()?.get_bounding_client_rect()))
    }

    fn nearest_detent(self, share: f64) -> f64 {
        let positions = self.hand.control.spec().positions;
        let detents = positions.iter().map(|position| self.hand.share(position.0));
        detents.min_by(|a, b| (a - share).abs().total_cmp(&(b - share).abs())).unwrap_or(share)
    }
}

fn along_slot(y: f64, slot: &DomRect, downwards: bool) -> f64 {
    let from_top = (y - slot.top()) / slot.height();
    if downwards { from_top } else { 1.0 - from_top }
}

fn pointer_at(event: &PointerEvent) -> (f64, f64) {
    (f64::from(event.client_x()), f64::from(event.client_y()))
}
