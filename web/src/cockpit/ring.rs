//! Keeps the ringed control within reach. The page scrolls to it once, unless the person is scrolling it themselves. After that, a button and the G key lead back to it.

use std::time::Duration;

use gloo::events::{EventListener, EventListenerOptions};
use leptos::ev::{Event, MouseEvent};
use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::viewport::{self, ClearBand};

/// Longer than a double tap, whose second half would land on whatever had scrolled under it.
const PAUSE: Duration = Duration::from_millis(600);
/// The page is left alone for this long after the person has scrolled it.
const BROWSING_MS: f64 = 2000.0;
/// How long the deck takes no taps as it scrolls, since they were aimed at something else.
const GLIDE: Duration = Duration::from_millis(700);

#[derive(Clone, Copy)]
pub struct Ring {
    control: Memo<Option<Control>>,
    open_drawer: RwSignal<Option<&'static str>>,
    /// Set while the ring is out of sight: how many pixels at the window's foot are covered.
    way_back: RwSignal<Option<i32>>,
    /// The scroll that is waiting for its turn, or is under way.
    timer: StoredValue<Option<TimeoutHandle>>,
    pointer: StoredValue<Pointer>,
    scrolled_at_ms: StoredValue<f64>,
}

/// What the person's finger or mouse is doing.
#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Up,
    Down,
    /// It has moved the page, and has not let go.
    Scrolling,
}

impl Ring {
    pub fn follow(
        control: Signal<Option<Control>>,
        open_drawer: RwSignal<Option<&'static str>>,
    ) -> Self {
        let ring = Self {
            control: Memo::new(move |_| control.get()),
            open_drawer,
            way_back: RwSignal::new(None),
            timer: StoredValue::new(None),
            pointer: StoredValue::new(Pointer::Up),
            scrolled_at_ms: StoredValue::new(f64::MIN),
        };
        Effect::new(move || {
            ring.control.track();
            ring.after(PAUSE, Self::arrive);
        });
        Effect::new(move || {
            open_drawer.track();
            request_animation_frame(move || ring.look());
        });
        let events = [
            "pointerdown",
            "pointerup",
            "touchend",
            "touchcancel",
            "pointercancel",
            "wheel",
            "click",
            "scroll",
            "resize",
        ];
        let options = EventListenerOptions::run_in_capture_phase();
        let listen =
            |name| EventListener::new_with_options(&window(), name, options, move |e| ring.note(e));
        // The listeners go when the cockpit does.
        StoredValue::new_local(events.map(listen));
        on_cleanup(move || ring.stop_timer());
        ring
    }

    /// The button is the first stop of the Tab key, and is seen only when it has the focus or the ring is out of sight.
    pub fn view(self) -> AnyView {
        view! {
            <button
                type="button"
                class="button to-ring"
                class:is-needed=move || self.way_back.get().is_some()
                style=move || format!("--foot:{}px", self.way_back.get().unwrap_or(0))
                hidden=move || self.control.get().is_none()
                aria-keyshortcuts="G"
                on:click=move |click: MouseEvent| self.go_there(click.detail() == 0)
            >
                "Go to the ringed control" <kbd aria-hidden="true">"G"</kbd>
            </button>
        }
        .into_any()
    }

    pub fn go_there(self, takes_focus: bool) {
        let Some(part) = ringed() else { return };
        if viewport::is_under_drawer(&part) {
            self.open_drawer.set(None);
        }
        if takes_focus {
            let first = part.query_selector("input, [role=slider], button").ok().flatten();
            first.and_then(|first| first.dyn_into::<HtmlElement>().ok()?.focus().ok());
        }
        self.scroll_to(&part);
    }

    fn note(self, event: &Event) {
        let pointer = self.pointer.get_value();
        match event.type_().as_str() {
            "pointerdown" => self.pointer.set_value(Pointer::Down),
            // The browser cancels a finger's pointer when it begins to scroll with it.
            "pointercancel" => self.pointer.set_value(Pointer::Scrolling),
            "wheel" => self.scrolled_at_ms.set_value(js_sys::Date::now()),
            "click" => self.scrolled_at_ms.set_value(f64::MIN),
            "scroll" | "resize" => {
                if pointer == Pointer::Down {
                    self.scrolled_at_ms.set_value(js_sys::Date::now());
                }
                self.look();
            }
            _ => {
                if pointer == Pointer::Scrolling {
                    self.scrolled_at_ms.set_value(js_sys::Date::now());
                }
                self.pointer.set_value(Pointer::Up);
            }
        }
    }

    fn arrive(self) {
        let pointer = self.pointer.get_value();
        let is_browsing = pointer == Pointer::Scrolling
            || js_sys::Date::now() - self.scrolled_at_ms.get_value() < BROWSING_MS;
        match ringed() {
            Some(_) if is_browsing => self.look(),
            Some(_) if pointer == Pointer::Down => self.after(PAUSE, Self::arrive),
            Some(part) => self.scroll_to(&part),
            None => {}
        }
    }

    fn scroll_to(self, part: &Element) {
        self.stop_timer();
        if viewport::is_in_sight(part) {
            return self.look();
        }
        self.after(GLIDE, Self::look);
        mark_gliding(true);
        ClearBand::around(part).centre(part);
    }

    fn look(self) {
        let Some(None) = self.timer.try_get_value() else { return };
        let lost = ringed().filter(|part| !viewport::is_in_sight(part));
        let way_back = lost.map(|part| ClearBand::around(&part).covered_at_foot());
        if self.way_back.get_untracked() != way_back {
            self.way_back.set(way_back);
        }
    }

    fn after(self, delay: Duration, then: fn(Self)) {
        self.stop_timer();
        self.way_back.set(None);
        let run = move || {
            self.stop_timer();
            then(self);
        };
        self.timer.set_value(set_timeout_with_handle(run, delay).ok());
    }

    fn stop_timer(self) {
        if let Some(timer) = self.timer.try_update_value(Option::take).flatten() {
            timer.clear();
            mark_gliding(false);
        }
    }
}

fn ringed() -> Option<Element> {
    document().query_selector(".cockpit .is-spotlit").ok()?
}

/// While it is marked, the CSS makes scrolling smooth and shields the deck.
fn mark_gliding(is_gliding: bool) {
    if let Some(page) = document().document_element() {
        page.toggle_attribute_with_force("data-gliding", is_gliding).ok();
    }
}
