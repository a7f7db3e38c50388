//! What a scenario and the sandbox share: a seat, a clock, the flight deck, and drawers beside it.

mod chimes;
mod clock;
mod handbook;
pub mod inputs;
mod keeper;
mod other_tab;
mod plot;
mod ring;
mod saved_run;
mod seat;
mod variables;
mod viewport;

use chimes::Chimes;
pub use clock::Clock;
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use ring::Ring;
pub use saved_run::SavedRun;
pub use seat::{Flyable, Seat};
use sim_core::unstable::catalog::Control;
use sim_core::unstable::ecam::EcamKey;
use web_sys::Element;

use crate::AircraftView;
use crate::deck::{Crew, FlightDeck};

/// A pane that opens beside the deck.
#[derive(Clone)]
pub struct Drawer {
    name: &'static str,
    content: ViewFn,
}

impl Drawer {
    pub fn new(name: &'static str, content: impl Fn() -> AnyView + Send + Sync + 'static) -> Self {
        Self { name, content: content.into() }
    }
}

/// The flight deck with its top bar and its drawers.
pub struct CockpitPage {
    pub aircraft: AircraftView,
    pub crew: Crew,
    pub clock: Clock,
    pub spotlight: Signal<Option<Control>>,
    pub notice: RwSignal<Option<String>>,
    /// The handbook and the variables are added to these.
    pub drawers: Vec<Drawer>,
    pub open_drawer: RwSignal<Option<&'static str>>,
    /// What a line check adds to the deck. Its crew has only the displays, and so no list of variables.
    pub line_panels: Option<AnyView>,
}

impl CockpitPage {
    /// The seat's own deck, with no ringed control, no drawer open and nothing added.
    pub fn of<T: Flyable>(seat: Seat<T>) -> Self {
        Self {
            aircraft: seat.aircraft,
            crew: seat.crew(),
            clock: seat.clock,
            spotlight: Signal::default(),
            notice: seat.notice,
            drawers: Vec::new(),
            open_drawer: RwSignal::new(None),
            line_panels: None,
        }
    }

    /// `heading` and `action` are the two ends of the top bar, and `strip` runs under it.
    pub fn view(self, heading: AnyView, action: AnyView, strip: AnyView) -> AnyView {
        let Self {
            aircraft,
            crew,
            clock,
            spotlight,
            notice,
            mut drawers,
            open_drawer,
            line_panels,
        } = self;
        drawers.push(handbook::drawer(aircraft, line_panels.is_some()));
        drawers.extend(line_panels.is_none().then(|| variables::drawer(aircraft)));
        let tabs = drawers.iter().map(|drawer| tab(drawer.name, open_drawer)).collect_view();
        let pane = move || {
            let open = open_drawer.get()?;
            Some(pane(drawers.iter().find(|drawer| drawer.name == open)?, open_drawer))
        };
        let ring = Ring::follow(spotlight, open_drawer);
        let shortcuts =
            window_event_listener(ev::keydown, move |event| shortcut(&event, clock, crew, ring));
        on_cleanup(move || shortcuts.remove());
        clock.slow_down_for_alerts(aircraft);
        view! {
            <div class="cockpit">
                {ring.view()}
                <div class="cockpit-top">
                    <header class="cockpit-bar">
                        <a class="button" href="#/" aria-label="Back to the scenarios">"←"</a>
                        <div class="cockpit-heading">{heading}</div>
                        <div class="cockpit-time">{clock.view()} {action}</div>
                        <div class="cockpit-tabs">{tabs} <Chimes aircraft=aircraft clock=clock/></div>
                    </header>
                    <div class="cockpit-strip">{strip}</div>
                </div>
                <div class="cockpit-notice" role="alert">{move || notice.get().map(|text| toast(text, notice))}</div>
                <div class="cockpit-body">
                    {pane}
                    <FlightDeck aircraft=aircraft crew=Some(crew) spotlight=spotlight line_panels/>
                </div>
            </div>
        }
        .into_any()
    }
}

fn tab(name: &'static str, open: RwSignal<Option<&'static str>>) -> impl IntoView {
    let is_open = move || open.get() == Some(name);
    view! {
        <button
            type="button"
            class="button"
            aria-pressed=move || is_open().to_string()
            on:click=move |_| open.set((!is_open()).then_some(name))
        >
            {name}
        </button>
    }
}

fn pane(drawer: &Drawer, open: RwSignal<Option<&'static str>>) -> AnyView {
    view! {
        <aside class="drawer stack" aria-label=drawer.name>
            <header>
                <h2>{drawer.name}</h2>
                <button type="button" class="button" on:click=move |_| open.set(None)>"Close"</button>
            </header>
            {untrack(|| drawer.content.run())}
        </aside>
    }
    .into_any()
}

fn toast(text: String, notice: RwSignal<Option<String>>) -> impl IntoView {
    view! {
        <p>{text}</p>
        <button type="button" class="button" on:click=move |_| notice.set(None)>"OK"</button>
    }
}

fn shortcut(event: &KeyboardEvent, clock: Clock, crew: Crew, ring: Ring) {
    let target: Element = event_target(event);
    let is_typing = matches!(target.closest("input, select, textarea, dialog"), Ok(Some(_)));
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    match event.key().as_str() {
        // The deck's windows take only numbers, so G can lead on from one.
        "g" | "G" if !is_typing || target.matches(".window") == Ok(true) => {
            event.prevent_default();
            ring.go_there(true);
        }
        _ if is_typing => {}
        "p" | "P" => clock.toggle(),
        "." => clock.step(),
        "c" | "C" => crew.press.run(EcamKey::Clear),
        _ => {}
    }
}

/// A search box that keeps its text in `query`.
pub fn search_field(name: &'static str, query: RwSignal<String>) -> AnyView {
    view! {
        <input
            type="search"
            class="field"
            placeholder=name
            aria-label=name
            prop:value=query
            on:input=move |event| query.set(event_target_value(&event))
        />
    }
    .into_any()
}
