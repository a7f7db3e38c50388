//! Guided mode, which points at the next switch and holds the clock until it is moved. Watching the reference is guided mode with its advice carried out automatically.

use std::time::Duration;

use leptos::prelude::*;
use sim_core::Episode;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::guide::{Advice, NextStep, advice, reference_diagnosis};

use super::ScenarioRun;
use crate::deck::place_of;
use crate::route::Mode;
use crate::words;

/// How long a watcher has to read a step before it is done.
const READING_TIME: Duration = Duration::from_millis(2500);

pub fn holds_clock(episode: &Episode) -> bool {
    matches!(advice(episode), Advice::Move(_) | Advice::Finish)
}

#[derive(Clone, Copy)]
pub struct Guide {
    flight: ScenarioRun,
    advice: Memo<Advice>,
}

impl Guide {
    pub fn new(flight: ScenarioRun) -> Self {
        let guide = Self { flight, advice: Memo::new(move |_| advice(&flight.seat.flown.read())) };
        let clock = flight.seat.clock;
        clock.run();
        Effect::new(move || {
            if matches!(guide.advice.get(), Advice::Move(_)) {
                clock.slow_down();
            }
        });
        if flight.mode == Mode::Watch {
            Effect::new(move || guide.obey_after_reading());
        }
        guide
    }

    pub fn control(self) -> Option<Control> {
        match &*self.advice.read() {
            Advice::Move(step) => Some(step.control),
            _ => None,
        }
    }

    pub fn view(self) -> AnyView {
        let ScenarioRun { seat, mode, .. } = self.flight;
        let is_ringing = seat.aircraft.ecam_part(|ecam| ecam.master_warning);
        let is_waiting = move || matches!(*self.advice.read(), Advice::Wait(_));
        let aside = move || {
            let needs_time = matches!(*self.advice.read(), Advice::LetItReact | Advice::Wait(_));
            match seat.clock.is_running() {
                false if needs_time || mode == Mode::Watch => " The clock is paused: press Run.",
                true if is_ringing.get() => " MASTER WARN, top left, stops the chime.",
                _ => "",
            }
        };
        let words = move || {
            let (headline, detail) = in_words(&self.advice.read(), mode);
            view! { <strong>{headline}</strong> <span>{detail}</span> }
        };
        view! {
            <div
                class="guide"
                data-testid="guide"
                data-advice=move || name(&self.advice.read())
            >
                <p role="status">
                    {words}
                    <span class="dim">{aside}</span>
                </p>
                <button type="button" class="button" hidden=move || !is_waiting() on:click=move |_| seat.clock.hurry()>
                    "Fast forward"
                </button>
            </div>
        }
        .into_any()
    }

    fn obey_after_reading(self) {
        let (flight, advice) = (self.flight, self.advice.get());
        if !flight.seat.clock.is_running() {
            return;
        }
        let obey = move || match advice {
            Advice::Move(step) => flight.seat.set(step.control, step.value),
            Advice::Finish => {
                flight.finish(
                    flight
                        .seat
                        .flown
                        .with_untracked(|episode| reference_diagnosis(episode.definition())),
                );
            }
            Advice::LetItReact | Advice::Wait(_) => {}
        };
        let timer = set_timeout_with_handle(obey, READING_TIME).ok();
        on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
    }
}

fn name(advice: &Advice) -> &'static str {
    match advice {
        Advice::Move(_) => "move",
        Advice::LetItReact => "react",
        Advice::Wait(_) => "wait",
        Advice::Finish => "finish",
    }
}

fn in_words(advice: &Advice, mode: Mode) -> (String, String) {
    let movement = |step: &NextStep| words::movement(step.control, step.value);
    match advice {
        Advice::Move(step) => {
            let place = place_of(step.control).map(|place| format!(" It is on the {place}."));
            let guard = (step.control.spec().guarded && mode == Mode::Guided)
                .then(|| " One click lifts its guard.".to_owned());
            let detail = [step.rationale.clone(), place, guard].into_iter().flatten().collect();
            (movement(step), detail)
        }
        Advice::LetItReact => ("Watch".into(), "the screens while the aircraft reacts.".into()),
        Advice::Wait(Some(step)) => {
            ("Wait".into(), format!("It is too early for {}.", movement(step)))
        }
        Advice::Wait(None) => {
            ("Wait".into(), "Every step is done; the aircraft has yet to settle.".into())
        }
        Advice::Finish if mode == Mode::Watch => ("Done".into(), "The debrief follows.".into()),
        Advice::Finish => ("Done".into(), "Press Finish for the debrief.".into()),
    }
}
