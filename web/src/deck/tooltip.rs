//! One tooltip for the whole deck, which says in plain words what the control under the pointer or the focus does.

use leptos::ev::Event;
use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use web_sys::Element;

use crate::AircraftView;

#[derive(Clone, Copy)]
pub struct Tooltip(RwSignal<Option<Tip>>);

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
        Self(RwSignal::new(None))
    }

    pub fn follow(self, event: &Event) {
        let tip = Tip::of(&event_target(event));
        if self.0.with_untracked(|shown| *shown != tip) {
            self.0.set(tip);
        }
    }

    pub fn hide(self) {
        self.0.try_set(None);
    }

    /// An ECAM key's tip lies over the page that the key has just called up.
    pub fn hide_for_key(self) {
        if self.0.with_untracked(|shown| shown.as_ref().is_some_and(|tip| tip.control.is_none())) {
            self.hide();
        }
    }

    pub fn view(self, aircraft: AircraftView) -> impl IntoView {
        move || self.0.get().map(|tip| tip.view(aircraft))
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
                <p class="dim" hidden=!is_guarded>"Guarded: the first click lifts the guard."</p>
            </div>
        }
        .into_any()
    }
}
