//! The sandbox: any start state, any failure, no budget and no score.

mod failures;
mod help;
mod scenario_file;

use leptos::ev::Event;
use leptos::prelude::*;
use scenario_file::ScenarioFile;
use sim_core::unstable::Sandbox;
use sim_core::unstable::catalog::{Control, Domain};
use sim_core::{Input, Sim, StartState};

use crate::app::problem;
use crate::cockpit::{CockpitPage, Drawer, Flyable, SavedRun, Seat};
use crate::deck::{Crew, WorldControls};
use crate::route::{Route, parse_seed};
use crate::storage::Slot;
use crate::words;

#[component]
pub fn SandboxPage(start: StartState, seed: u64) -> impl IntoView {
    let resets = Trigger::new();
    let open_drawer = RwSignal::new(None);
    let slot = move || Slot::for_this_tab(&format!("sandbox/{start}/{seed}"));
    let reset = Callback::new(move |()| {
        slot().clear();
        resets.notify();
    });
    move || {
        resets.track();
        untrack(|| match Sim::new(start, seed) {
            Ok(sim) => {
                let saved = slot().read().unwrap_or_else(SavedRun::begin);
                let has_crashed = |sandbox: &Sandbox| sandbox.sim().accident().is_some();
                let seat = Seat::new(Sandbox::new(sim), saved, slot(), has_crashed);
                cockpit(seat, open_drawer, set_up(seat, start, seed, reset))
            }
            Err(error) => problem("The aircraft could not be started", error.to_string()),
        })
    }
}

fn cockpit(
    seat: Seat<Sandbox>,
    open_drawer: RwSignal<Option<&'static str>>,
    set_up: AnyView,
) -> AnyView {
    let aircraft = seat.aircraft;
    let sought = RwSignal::new(None);
    let set = Callback::new(move |(control, value)| {
        sought.set(None);
        seat.set(control, value);
    });
    let crew = Crew { set, ..seat.crew() };
    let file = ScenarioFile::accept_drops(open_drawer);
    let world = Drawer::new("World", move || {
        let controls = Control::all().filter(|control| control.spec().domain == Domain::World);
        view! { <WorldControls aircraft=aircraft crew=crew controls=controls.collect()/> }
            .into_any()
    });
    let drawers = vec![failures::drawer(seat), world, file.drawer(), help::drawer(sought)];
    let spotlight = sought.into();
    CockpitPage { crew, spotlight, drawers, open_drawer, ..CockpitPage::of(seat) }.view(
        view! { <h1>"Sandbox"</h1> }.into_any(),
        ().into_any(),
        (set_up, accident(seat), failures::active(seat)).into_any(),
    )
}

/// An accident stops the clock, and is named for as long as the wreck is on the page.
fn accident(seat: Seat<Sandbox>) -> AnyView {
    let what = seat.aircraft.derive(|sim| sim.accident().map(|accident| accident.describe()));
    Effect::new(move || {
        if what.get().is_some() && seat.clock.is_running() {
            seat.clock.pause();
        }
    });
    let words = move |what| {
        view! { <p class="accident" role="alert">{what} " Press Reset to fly again."</p> }
    };
    (move || what.get().map(words)).into_any()
}

fn set_up(seat: Seat<Sandbox>, start: StartState, seed: u64, reset: Callback<()>) -> AnyView {
    let choose_start = move |event: Event| {
        if let Ok(start) = event_target_value(&event).parse() {
            Route::Sandbox { start, seed }.go();
        }
    };
    let choose_seed = move |event: Event| match parse_seed(&event_target_value(&event)) {
        Ok(seed) => Route::Sandbox { start, seed }.go(),
        Err(why) => seat.notice.set(Some(why)),
    };
    let option = |state: &StartState| {
        view! { <option value=state.name() selected=*state == start>{words::start(*state)}</option> }
    };
    view! {
        <div class="row">
            <select class="field" aria-label="Start state" on:change=choose_start>
                {StartState::ALL.iter().map(option).collect_view()}
            </select>
            <label class="row">
                "Seed"
                <input class="field" inputmode="numeric" size="6" value=seed.to_string() on:change=choose_seed/>
            </label>
            <button type="button" class="button" on:click=move |_| reset.run(())>"Reset"</button>
        </div>
    }
    .into_any()
}

impl Flyable for Sandbox {
    fn apply(&mut self, input: &Input) -> Result<(), String> {
        Sandbox::apply(self, input).map(drop).map_err(|error| error.to_string())
    }

    fn inputs(&self) -> Vec<Input> {
        Sandbox::inputs(self).to_vec()
    }

    fn sim(&self) -> &Sim {
        Sandbox::sim(self)
    }
}
