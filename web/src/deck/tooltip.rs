//! One tooltip for the whole deck, which says in plain words what the control under the pointer or the focus does.

use leptos::ev::{self, Event, PointerEvent};
use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use web_sys::Element;

use super::clicks::is_finger;
use crate::AircraftView;

#[derive(Clone, Copy)]
pub struct Tooltip {
    tip: RwSignal<Option<Tip>>,
    is_touched: StoredValue<bool>,
}

#[derive(Clone, PartialEq)]
struct Tip {
    control: Option<Control>,
    title: String,
    text: String,
    /// Where the element is in the window, as CSS variables.
    place: String,
    is_above: bool,
}

impl Tooltip {
    pub fn new() -> Self {
        let tooltip = Self { tip: RwSignal::new(None), is_touched: StoredValue::new(false) };
        let scrolls = window_event_listener(ev::scroll, move |_| tooltip.keep_up());
        on_cleanup(move || scrolls.remove());
        tooltip
    }

    pub fn follow_pointer(self, event: &PointerEvent) {
        self.is_touched.set_value(is_finger(event));
        self.show(Tip::of(&event_target(event)));
    }

    /// A finger has the tip while it is down. After that, the tip would only cover the next control.
    pub fn follow_focus(self, event: &Event) {
        if !self.is_touched.get_value() {
            self.show(Tip::of(&event_target(event)));
        }
    }

    pub fn hide_for_keyboard(self) {
        self.is_touched.set_value(false);
        self.hide();
    }

    /// The tip is placed in the window, so it must be moved when the page scrolls.
    fn keep_up(self) {
        if self.tip.with_untracked(Option::is_some) {
            let find = |selector| document().query_selector(selector).ok().flatten();
            let subject =
                find(".deck :focus-visible").or_else(|| find(".deck [aria-description]:hover"));
            self.show(subject.as_ref().and_then(Tip::of));
        }
    }

    fn show(self, tip: Option<Tip>) {
        if self.tip.with_untracked(|shown| *shown != tip) {
            self.tip.set(tip);
        }
    }

    pub fn hide(self) {
        self.tip.try_set(None);
    }

    /// An ECAM key's tip lies over the page that the key has just called up.
    pub fn hide_for_key(self) {
        if self.tip.with_untracked(|shown| shown.as_ref().is_some_and(|tip| tip.control.is_none()))
        {
            self.hide();
        }
    }

    pub fn view(self, aircraft: AircraftView) -> impl IntoView {
        move || self.tip.get().map(|tip| tip.view(aircraft))
    }
}

impl Tip {
    fn of(target: &Element) -> Option<Self> {
        let element = target.closest("[aria-description]").ok()??;
        let control =
            element.get_attribute("data-control").and_then(|name| Control::named(&name).ok());
        let caption = control.map(|control| control.spec().caption.to_owned());
        let bounds = element.get_bounding_client_rect();
        let is_above = bounds.top() > window().inner_height().ok()?.as_f64()? / 2.0;
        let x = bounds.left() + bounds.width() / 2.0;
        let y = if is_above { bounds.top() } else { bounds.bottom() };
        Some(Self {
            control,
            title: caption.or_else(|| element.get_attribute("data-key"))?,
            text: element.get_attribute("aria-description")?,
            place: format!("--x:{x:.0}px;--y:{y:.0}px"),
            is_above,
        })
    }

    fn view(self, aircraft: AircraftView) -> AnyView {
        let position = self.control.filter(|control| !control.is_momentary()).map(|control| {
            let position = aircraft.position(control);
            move || format!(": {}", control.describe(position.get()))
        });
        let is_guarded = self.control.is_some_and(|control| control.spec().guarded);
        view! {
            <div class="tooltip" class:above=self.is_above style=self.place role="tooltip">
                <strong>{self.title} {position}</strong>
                <p>{self.text}</p>
                <p class="dim" hidden=!is_guarded>"Guarded: one click lifts the guard, and a separate click works it."</p>
            </div>
        }
        .into_any()
    }
}
