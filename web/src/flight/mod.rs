//! A scenario, flown by a person in the same `Episode` that a model flies, and then debriefed.

mod debrief;
pub mod ending;
mod finish;
mod guide;
mod help;
mod saved;
mod warning;
mod watching;

pub use help::{KEYS, control_finder, this_flight};
use leptos::prelude::*;
pub use saved::{DroppedFile, close_run};
use sim_core::agents::BuiltinAgent;
use sim_core::card::Frontend;
use sim_core::line::MAX_LEVEL;
use sim_core::unstable::catalog::{Control, Domain};
use sim_core::unstable::wording;
use sim_core::{Action, Episode, EpisodeOptions, Input, Scenario, Sim, shipped, unknown_level};

use crate::app::problem;
use crate::cockpit::{CockpitPage, Flyable, SavedRun, Seat, inputs};
use crate::deck::{Crew, WorldControls};
use crate::progress::run_slot;
use crate::route::{FlightLink, Mode};

/// What reports call a person.
const PERSON: &str = "human/page";

#[component]
pub fn FlightPage(link: FlightLink) -> impl IntoView {
    let cannot_fly = |why| problem("This scenario cannot be flown", why);
    let scenario = match scenario_of(&link) {
        #[cfg(feature = "full")]
        Ok(scenario) if scenario.level().is_some() => return crate::line::page(scenario, link),
        Ok(scenario) => scenario,
        Err(why) => return cannot_fly(why),
    };
    let restarts = Trigger::new();
    let page = move || {
        restarts.track();
        let begin = || ScenarioRun::begin(scenario.clone(), link.clone(), restarts);
        untrack(|| begin().map_or_else(cannot_fly, ScenarioRun::view))
    };
    page.into_any()
}

fn scenario_of(link: &FlightLink) -> Result<Scenario, String> {
    #[cfg(feature = "full")]
    if link.id.is_none() {
        return DroppedFile::last();
    }
    let id = link.id.as_deref().unwrap_or_default();
    shipped(id).cloned().ok_or_else(|| match unknown_level(id) {
        Some(_) => format!("There is no line check `{id}`. The levels go from 1 to {MAX_LEVEL}."),
        None => format!("No shipped scenario is called `{id}`."),
    })
}

#[derive(Clone, Copy)]
struct ScenarioRun {
    seat: Seat<Episode>,
    scenario: StoredValue<Scenario>,
    link: StoredValue<FlightLink>,
    mode: Mode,
    adviser: guide::Adviser,
    restarts: Trigger,
}

impl ScenarioRun {
    /// Takes up the saved run for this link, if there is one.
    fn begin(scenario: Scenario, link: FlightLink, restarts: Trigger) -> Result<Self, String> {
        let mode = link.mode;
        let slot = run_slot(scenario.hash(), &link);
        let saved = slot.read().unwrap_or_else(SavedRun::begin);
        let episode = Episode::new(&scenario, options(&link, &scenario, &saved));
        let episode = episode.map_err(|error| error.to_string())?;
        if let Some(problems) = episode.missed_gate() {
            return Err(format!(
                "The aircraft is not as the scenario expects at hand-over: {problems}"
            ));
        }
        let adviser = guide::Adviser::new();
        let holds_clock =
            move |episode: &Episode| mode != Mode::Solo && adviser.holds_clock(episode);
        Ok(Self {
            seat: Seat::new(episode, saved, slot, holds_clock),
            scenario: StoredValue::new(scenario),
            link: StoredValue::new(link),
            mode,
            adviser,
            restarts,
        })
    }

    fn restart(self) {
        run_slot(self.scenario.read_value().hash(), &self.link.read_value()).clear();
        self.restarts.notify();
    }

    fn finish(self, diagnosis: String) {
        self.seat.act(&inputs::finish(&diagnosis));
    }

    fn close(self) {
        let score = self.seat.flown.read_untracked().score().ok().and_then(|card| card.score);
        close_run(self.seat, &self.scenario.read_value(), &self.link.read_value(), score);
    }

    fn view(self) -> AnyView {
        let is_over = Memo::new(move |_| self.seat.flown.read().is_over());
        Effect::new(move || {
            if is_over.get() {
                untrack(|| self.close());
            }
        });
        let page = move || match is_over.get() {
            true => untrack(|| debrief::view(self)),
            false => untrack(|| self.cockpit()),
        };
        page.into_any()
    }

    fn cockpit(self) -> AnyView {
        let aircraft = self.seat.aircraft;
        let guide = (self.mode != Mode::Solo).then(|| guide::GuideBar::new(self));
        let sought = RwSignal::new(None::<Control>);
        let spotlight = Signal::derive(move || sought.get().or_else(|| guide?.control()));
        let crew = self.crew(sought);

        let episode = self.seat.flown.read_untracked();
        let granted = episode.controls().filter(|control| control.spec().domain == Domain::World);
        let granted: Vec<Control> = granted.collect();
        let briefing = episode.definition().briefing.clone();
        drop(episode);
        let strip = view! {
            <p class="briefing">{briefing}</p>
            <WorldControls aircraft=aircraft crew=crew controls=granted spotlight=spotlight/>
            {guide.map_or_else(|| self.status(), guide::GuideBar::view)}
        };
        let drawers = vec![help::drawer(self, sought)];
        CockpitPage { crew, spotlight, drawers, ..CockpitPage::of(self.seat) }.view(
            self.heading(),
            (self.mode != Mode::Watch).then(|| finish::button(self)).into_any(),
            strip.into_any(),
        )
    }

    fn crew(self, sought: RwSignal<Option<Control>>) -> Crew {
        let set = Callback::new(move |(control, value)| {
            sought.set(None);
            match self.mode {
                Mode::Watch => self.seat.notice.set(Some("The reference is flying.".to_owned())),
                _ => self.seat.set(control, value),
            }
        });
        Crew { set, ..self.seat.crew() }
    }

    fn heading(self) -> AnyView {
        let label = match self.mode {
            Mode::Solo => None,
            Mode::Guided => Some("Guided"),
            Mode::Watch => Some("The reference flies"),
        };
        view! {
            <h1>{self.scenario.read_value().title().to_owned()}</h1>
            {label.map(|label| view! { <span class="badge warn">{label}</span> })}
        }
        .into_any()
    }

    fn status(self) -> AnyView {
        let text = Memo::new(move |_| {
            if self.seat.clock.is_waiting() {
                return "The clock starts with your first switch, or with Run.".to_owned();
            }
            let left = self.seat.flown.read().budget_left();
            format!("{} and {} moves left", wording::clock(left.sim_time_s), left.tool_calls)
        });
        view! { <p class="budget">{text}</p> }.into_any()
    }
}

pub fn options(link: &FlightLink, scenario: &Scenario, saved: &SavedRun) -> EpisodeOptions {
    let model = if link.mode == Mode::Watch { &BuiltinAgent::Reference.model() } else { PERSON };
    let mut options = EpisodeOptions::new(model, link.seed);
    options.run_id = saved.run_id.clone();
    options.ts_utc = saved.ts_utc.clone();
    options.scenario_path = Some(scenario.file().to_owned());
    options.frontend = if link.mode == Mode::Solo { Frontend::Page } else { Frontend::GuidedPage };
    options
}

impl Flyable for Episode {
    /// A model that calls past its budget ends its run. A person is stopped short, and can still report.
    fn apply(&mut self, input: &Input) -> Result<(), String> {
        let left = self.budget_left();
        let is_movement =
            matches!(&input.action, Action::Call { tool, .. } if tool == "set_control");
        if (is_movement || input.action == Action::Wait) && left.sim_time_s <= 0.0 {
            return Err("The time is up. Press Finish for the debrief.".to_owned());
        }
        if is_movement && left.tool_calls == 0 {
            return Err("No moves are left. Press Finish for the debrief.".to_owned());
        }
        Episode::apply(self, input).reply.map(drop).map_err(|error| error.to_string())
    }

    fn inputs(&self) -> Vec<Input> {
        Episode::inputs(self).collect()
    }

    fn sim(&self) -> &Sim {
        Episode::sim(self)
    }
}
