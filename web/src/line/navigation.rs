//! The panels that only a line check has: heading and approach on the FCU, the route, and the radio's and transponder's windows.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use sim_core::unstable::displays::{Map, NavigationDisplay};
use sim_core::unstable::line::{Knob, Lateral};

use super::{LineRun, keypad};
use crate::deck::Clicks;
use crate::displays::NavigationScreen;

#[derive(Clone, Copy)]
struct Panels {
    run: LineRun,
    /// `None` while no navigation display has a map. The windows are then blank, and still take a setting.
    map: Memo<Option<Map>>,
    /// The one whose keys are open.
    open: RwSignal<Option<Knob>>,
}

pub(super) fn view(run: LineRun) -> AnyView {
    let panels = Panels { run, map: map(run), open: RwSignal::new(None) };
    let heading = |map: &Map| match map.lateral {
        Lateral::Heading(heading_deg) => format!("{heading_deg:03}"),
        _ => "---".to_owned(),
    };
    let frequency = |map: &Map| format!("{:.2}", f64::from(map.frequency_khz) / 1000.0);
    let close_on_escape = move |event: leptos::ev::KeyboardEvent| {
        if event.key() == "Escape" {
            panels.open.set(None);
        }
    };
    view! {
        <div class="line-navigation" on:keydown=close_on_escape>
            <div class="line-plate" role="group" aria-label="FCU heading and approach">
                {panels.window(Knob::Heading, heading)}
                {panels.direct_to()}
                {panels.latch(Knob::Hold, |map| map.lateral == Lateral::Hold)}
                {panels.latch(Knob::Approach, |map| map.is_approach_armed)}
            </div>
            <NavigationScreen aircraft=run.seat.aircraft/>
            <div class="line-plate" role="group" aria-label="Radio and transponder">
                {panels.window(Knob::Frequency, frequency)}
                {panels.window(Knob::Squawk, |map| format!("{:04}", map.squawk))}
            </div>
            <div class="distances">
                {panels.distances("Route", |map| {
                    let fixes = map.fixes.iter().map(|(_, name, far)| (name, far));
                    let runway = map.runway.iter().map(|(name, far)| (name, far));
                    fixes.chain(runway).map(|(name, far)| (name.clone(), far.to_string())).collect()
                })}
                {panels.distances("Airports", |map| {
                    map.airfields.iter().map(|(code, far)| (code.clone(), far.to_string())).collect()
                })}
            </div>
        </div>
    }
    .into_any()
}

pub(super) fn map(run: LineRun) -> Memo<Option<Map>> {
    run.seat.aircraft.derive(|sim| match sim.cockpit().navigation_display()? {
        NavigationDisplay::Map(map) => Some(*map),
        _ => None,
    })
}

impl Panels {
    fn window(self, knob: Knob, shown: fn(&Map) -> String) -> AnyView {
        let shown = Memo::new(move |_| self.map.read().as_ref().map(shown).unwrap_or_default());
        let keys = move || {
            let (figure, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
            let set = move |event: SubmitEvent| {
                event.prevent_default();
                let refused = self.set(knob, &figure.get());
                refusal.try_set(refused);
            };
            view! {
                <form on:submit=set>
                    {keypad::view(knob.caption(), figure)}
                    <p class="bad" role="alert">{refusal}</p>
                    <div class="row">
                        <button type="submit" class="button primary">"Set"</button>
                        <button type="button" class="button" on:click=move |_| self.open.set(None)>"Cancel"</button>
                    </div>
                </form>
            }
            .into_any()
        };
        self.opener(knob, "line-window", shown.into_any(), Callback::new(move |()| keys()))
    }

    fn direct_to(self) -> AnyView {
        let keys = move || {
            let key = |(name, note): (String, String)| {
                let fix = name.clone();
                view! {
                    <button type="button" class="button" data-fix=name.clone() on:click=move |_| _ = self.set(Knob::DirectTo, &fix)>
                        {name.clone()} <small class="dim">{note}</small>
                    </button>
                }
            };
            let waypoints = self.run.look(|view| view.waypoints()).unwrap_or_default();
            let airports = self.run.look(|view| view.airports()).unwrap_or_default();
            let approaches = airports.iter().flat_map(|airport| {
                let runways = airport.runways.iter();
                runways
                    .map(|(number, _, fix)| (fix.clone(), format!("{} {number:02}", airport.code)))
            });
            view! {
                <h3>"Along the route"</h3>
                <div class="row">{waypoints.into_iter().map(|name| key((name, String::new()))).collect_view()}</div>
                <h3>"Where each approach begins"</h3>
                <div class="approach-fixes">{approaches.map(key).collect_view()}</div>
            }
            .into_any()
        };
        self.opener(Knob::DirectTo, "line-key", "FIX…".into_any(), Callback::new(move |()| keys()))
    }

    /// A control that opens its keys under the plate.
    fn opener(
        self,
        knob: Knob,
        class: &'static str,
        face: AnyView,
        keys: Callback<(), AnyView>,
    ) -> AnyView {
        let is_open = Memo::new(move |_| self.open.get() == Some(knob));
        let pane = move || {
            is_open
                .get()
                .then(|| view! { <div class="line-keys card">{untrack(|| keys.run(()))}</div> })
        };
        view! {
            <label class="line-part">
                {knob.caption()}
                <button
                    type="button"
                    class=class
                    data-knob=knob.name()
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| self.open.set((!is_open.get()).then_some(knob))
                >
                    {face}
                </button>
            </label>
            {pane}
        }
        .into_any()
    }

    fn latch(self, knob: Knob, is_on: fn(&Map) -> bool) -> AnyView {
        let is_on = Memo::new(move |_| self.map.read().as_ref().is_some_and(is_on));
        let clicks = Clicks::new();
        let press = move |event| {
            // The second click of a double click would undo the first, which on the glide path is a missed approach.
            if !clicks.is_repeat(&event) {
                self.set(knob, if is_on.get() { "OFF" } else { "ON" });
            }
        };
        view! {
            <label class="line-part">
                {knob.caption()}
                <button
                    type="button"
                    class="line-key latch"
                    data-knob=knob.name()
                    aria-pressed=move || is_on.get().to_string()
                    on:pointerdown=move |event| clicks.note_pointer(&event)
                    on:click=press
                ></button>
            </label>
        }
        .into_any()
    }

    fn distances(self, title: &'static str, rows: fn(&Map) -> Vec<(String, String)>) -> AnyView {
        let rows = Memo::new(move |_| self.map.read().as_ref().map(rows).unwrap_or_default());
        let row = |(name, far): (String, String)| view! { <li>{name} " " <b>{far}</b></li> };
        view! { <section><h3>{title}</h3><ul>{move || rows.get().into_iter().map(row).collect_view()}</ul></section> }
            .into_any()
    }

    /// Gives the reason if the value is not one that the knob takes.
    fn set(self, knob: Knob, value: &str) -> Option<String> {
        let input = match self.run.look(|view| view.select(knob, value))? {
            Ok(input) => input,
            Err(refusal) => return Some(refusal),
        };
        self.run.act(&input);
        self.open.set(None);
        None
    }
}
