//! Guided mode, which points at the next switch and holds the clock until it is moved.

use std::time::Duration;

use leptos::prelude::*;
use sim_core::Episode;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::guide::{Advice, Guide, NextStep};
use sim_core::unstable::wording;

use super::{ScenarioRun, warning, watching};
use crate::confirm;
use crate::deck::place_of;
use crate::route::Mode;

/// The core's guide. The clock and the view share one, and so share its forecast.
#[derive(Clone, Copy)]
pub struct Adviser(StoredValue<Guide>);

impl Adviser {
    pub fn new() -> Self {
        Self(StoredValue::new(Guide::default()))
    }

    pub fn holds_clock(self, episode: &Episode) -> bool {
        matches!(self.0.write_value().advice(episode), Advice::Move(_) | Advice::Finish { .. })
    }

    pub fn advice(self, episode: &Episode) -> Advice {
        self.0.write_value().advice(episode).clone()
    }

    pub fn time_to_wait(self, episode: &Episode) -> Duration {
        self.0.write_value().time_to_wait(episode)
    }
}

/// The advice, as it stands above the deck.
#[derive(Clone, Copy)]
pub struct GuideBar {
    flight: ScenarioRun,
    advice: Memo<Advice>,
}

impl GuideBar {
    pub fn new(flight: ScenarioRun) -> Self {
        let advice = Memo::new(move |_| flight.adviser.advice(&flight.seat.flown.read()));
        let clock = flight.seat.clock;
        clock.run();
        if flight.mode == Mode::Watch {
            watching::play(flight, advice);
        } else {
            Effect::new(move || {
                if matches!(*advice.read(), Advice::Move(_)) {
                    clock.slow_down();
                }
            });
        }
        Self { flight, advice }
    }

    pub fn control(self) -> Option<Control> {
        match &*self.advice.read() {
            Advice::Move(step) => Some(step.control),
            _ => None,
        }
    }

    pub fn view(self) -> AnyView {
        let ScenarioRun { seat, mode, adviser, .. } = self.flight;
        let is_ringing = seat.aircraft.ecam_part(|ecam| ecam.master_warning);
        let name = Memo::new(move |_| name(&self.advice.read()));
        let aside = move || match (seat.clock.is_running(), mode) {
            (false, Mode::Watch) => " Paused: press Next for one step, or Run.",
            (false, _) if matches!(name.get(), "react" | "wait") => {
                " The clock is paused: press Run."
            }
            (true, Mode::Guided) if is_ringing.get() => " MASTER WARN, top left, stops the chime.",
            _ => "",
        };
        let words = move || {
            let (headline, detail) = in_words(&self.advice.read(), mode);
            view! { <strong>{headline}</strong> <span>{detail}</span> }
        };
        let countdown = Memo::new(move |_| {
            let left = || adviser.time_to_wait(&seat.flown.read()).as_secs_f64().ceil();
            (name.get() == "wait").then(|| wording::clock(left()))
        });
        let button = move || {
            match (mode, name.get()) {
            (Mode::Guided, "wait") => view! {
                <button type="button" class="button" on:click=move |_| seat.clock.hurry()>"Fast forward"</button>
            }
            .into_any(),
            (Mode::Guided, "stuck") => start_again(self.flight),
            _ => ().into_any(),
        }
        };
        view! {
            <div class="guide" data-testid="guide" data-advice=name>
                {(mode == Mode::Guided).then(|| warning::view(self.flight))}
                <p role="status">
                    {words}
                    <span class="dim">{aside}</span>
                </p>
                <span class="guide-countdown">{countdown}</span>
                {button}
                {(mode == Mode::Watch).then(|| watching::next_button(self.flight))}
            </div>
        }
        .into_any()
    }
}

pub fn start_again(flight: ScenarioRun) -> AnyView {
    confirm::button("Start again", "Discard this flight, and start it again?", move || {
        flight.restart()
    })
}

fn name(advice: &Advice) -> &'static str {
    match advice {
        Advice::Move(_) => "move",
        Advice::LetItReact => "react",
        Advice::Wait { .. } => "wait",
        Advice::Finish { .. } => "finish",
        Advice::NoWayOn | Advice::OutOfBudget => "stuck",
    }
}

fn in_words(advice: &Advice, mode: Mode) -> (String, String) {
    let movement = |step: &NextStep| wording::movement(step.control.name(), step.value);
    let (headline, detail) = match advice {
        Advice::Move(step) => {
            let place = place_of(step.control).map(|place| format!(" {place}"));
            let spec = step.control.spec();
            // A guard cannot close over a control that has been moved.
            let guard = (spec.guarded && step.value != spec.parked && mode == Mode::Guided)
                .then(|| " One click lifts its guard.".to_owned());
            let detail = [step.rationale.clone(), place, guard].into_iter().flatten().collect();
            return (movement(step), detail);
        }
        Advice::Wait { step, awaited } => {
            let headline = if mode == Mode::Watch { "Waiting" } else { "Wait" };
            let next = step.as_ref().map(|step| format!(" Next comes {}.", movement(step)));
            return (headline.to_owned(), awaited.clone() + &next.unwrap_or_default());
        }
        Advice::LetItReact => ("Watch", "the screens while the aircraft reacts."),
        Advice::Finish { .. } if mode == Mode::Watch => ("Done", "The debrief follows."),
        Advice::Finish { is_pass: true } => ("Done", "Press Finish for the debrief."),
        Advice::Finish { is_pass: false } => (
            "No more to do",
            "The failure is dealt with, but this flight will not pass. Press Finish to see why.",
        ),
        Advice::NoWayOn => (
            "No way on",
            "The procedure can no longer put this right. Start again, or press Finish to see why.",
        ),
        Advice::OutOfBudget => (
            "Not finished",
            "The time or the moves have run out. Start again, or press Finish for the debrief.",
        ),
    };
    (headline.to_owned(), detail.to_owned())
}
