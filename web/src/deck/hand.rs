//! A hand on a knob or a lever. The control follows it at once, and is commanded once, on release.

use std::time::Duration;

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use sim_core::unstable::catalog::Control;

use super::Deck;

/// Keys and step buttons have no release, so a pause this long stands for one.
const SETTLE: Duration = Duration::from_millis(900);
/// A shorter movement is a click.
const MIN_DRAG_PX: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Hand {
    deck: Deck,
    control: Control,
    /// The values it can come to rest at, from the lowest.
    stops: StoredValue<Vec<f64>>,
    position: Memo<f64>,
    /// Where the hand has it, before release.
    held: RwSignal<Option<f64>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    /// Drag right or up to turn clockwise; click either side to turn one stop that way.
    Turn {
        px_per_stop: f64,
    },
    Slide {
        downwards: bool,
    },
}

/// Where the pointer went down, and the stop at that moment.
#[derive(Clone, Copy)]
struct Grasp {
    x: f64,
    y: f64,
    stop: f64,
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

    /// The element that takes the pointer and the keys. `--share` tells the CSS where the control stands.
    pub fn grip(self, class: &'static str, gesture: Gesture) -> AnyView {
        let node = NodeRef::<Div>::new();
        let grasp = StoredValue::new(None::<Grasp>);
        let is_live = self.deck.crew.is_some();
        let drag = move |event: &PointerEvent| {
            if let (Some(grasp), Some(node)) = (grasp.get_value(), node.get_untracked()) {
                self.drag(gesture, grasp, event, &node.get_bounding_client_rect());
            }
        };
        let take_hold = move |event: PointerEvent| {
            if let Some(node) = node.get_untracked().filter(|_| is_live && event.button() == 0) {
                // Without capture the drag merely ends at the element's edge.
                node.set_pointer_capture(event.pointer_id()).ok();
                self.stop_timer();
                let (x, y) = pointer_at(&event);
                let stop = (self.share(self.value()) * self.last_stop()).round();
                grasp.set_value(Some(Grasp { x, y, stop }));
                drag(&event);
            }
        };
        let let_go = move |event: PointerEvent| {
            let (Some(from), Some(node)) = (grasp.write_value().take(), node.get_untracked())
            else {
                return;
            };
            let (x, y) = pointer_at(&event);
            let is_click = (x - from.x).hypot(y - from.y) < MIN_DRAG_PX;
            if is_click && matches!(gesture, Gesture::Turn { .. }) {
                let bounds = node.get_bounding_client_rect();
                self.nudge(x >= bounds.left() + bounds.width() / 2.0);
            } else {
                self.release();
            }
        };
        let (low, high) = self.ends();
        view! {
            <div
                class=class
                style=move || format!("--share:{:.3}", self.share(self.value()))
                role="slider"
                tabindex=is_live.then_some("0")
                aria-label=self.control.spec().caption
                aria-valuemin=low.to_string()
                aria-valuemax=high.to_string()
                aria-valuenow=move || self.value().to_string()
                aria-valuetext=move || self.control.describe(self.value())
                node_ref=node
                on:pointerdown=take_hold
                on:pointermove=move |event| drag(&event)
                on:pointerup=let_go
                on:pointercancel=move |_| {
                    grasp.set_value(None);
                    self.held.set(None);
                }
                on:keydown=move |event| self.key(gesture, &event)
                on:blur=move |_| self.release()
            >
                <span class="handle"></span>
            </div>
        }
        .into_any()
    }

    fn drag(self, gesture: Gesture, from: Grasp, event: &PointerEvent, bounds: &web_sys::DomRect) {
        let (x, y) = pointer_at(event);
        let stop = match gesture {
            Gesture::Turn { .. } if (x - from.x).hypot(y - from.y) < MIN_DRAG_PX => return,
            Gesture::Turn { px_per_stop } => from.stop + (x - from.x + from.y - y) / px_per_stop,
            Gesture::Slide { downwards } => {
                let from_top = (y - bounds.top()) / bounds.height();
                self.last_stop() * if downwards { from_top } else { 1.0 - from_top }
            }
        };
        let index = stop.round().clamp(0.0, self.last_stop()) as usize;
        self.held.set(self.stops.read_value().get(index).copied());
    }

    fn key(self, gesture: Gesture, event: &KeyboardEvent) {
        let downwards = matches!(gesture, Gesture::Slide { downwards: true });
        match event.key().as_str() {
            "ArrowUp" => self.nudge(!downwards),
            "ArrowDown" => self.nudge(downwards),
            "ArrowRight" => self.nudge(true),
            "ArrowLeft" => self.nudge(false),
            "Home" => self.hold_briefly(self.ends().0),
            "End" => self.hold_briefly(self.ends().1),
            "Enter" | " " => self.release(),
            "Escape" => self.held.set(None),
            _ => return,
        }
        event.prevent_default();
    }

    fn hold_briefly(self, value: f64) {
        self.held.set(Some(value));
        self.stop_timer();
        self.timer.set_value(set_timeout_with_handle(move || self.release(), SETTLE).ok());
    }

    fn stop_timer(self) {
        if let Some(timer) = self.timer.try_update_value(Option::take).flatten() {
            timer.clear();
        }
    }

    fn last_stop(self) -> f64 {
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

fn pointer_at(event: &PointerEvent) -> (f64, f64) {
    (f64::from(event.client_x()), f64::from(event.client_y()))
}
