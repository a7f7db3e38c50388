//! Guided mode, which points at the next switch and holds the clock until it is moved. To watch the reference is to have it obeyed.

use std::time::Duration;

use leptos::prelude::*;
use sim_core::Episode;
use sim_core::internal::agents::{NextStep, is_settled, next_step, reference_diagnosis};
use sim_core::internal::catalog::Control;
use sim_core::internal::trajectory::Record;

use super::Flight;
use crate::deck::place_of;
use crate::route::Mode;
use crate::words;

/// How long the aircraft is given to react to a step, as the reference gives it.
const REACTION_S: f64 = 2.0;
/// How long a watcher has to read a step before it is done.
const READING_TIME: Duration = Duration::from_millis(2500);

#[derive(Debug, Clone, PartialEq)]
enum Advice {
    Move(NextStep),
    LetItReact,
    /// For a step that is not due yet or, with none left, for the aircraft to settle.
    Wait(Option<NextStep>),
    Finish,
}

fn advice(episode: &Episode) -> Advice {
    let last_command_s = episode.records().iter().rev().find_map(|record| match record {
        Record::ToolCall(call) => Some(call.sim_time_before),
        _ => None,
    });
    // The margin absorbs the rounding of a difference of two times.
    let is_reacting = |then: f64| episode.sim().time_s() - then < REACTION_S - 0.01;
    let left = episode.budget_left();
    match next_step(episode) {
        _ if left.sim_time_s <= 0.0 || left.tool_calls == 0 => Advice::Finish,
        _ if last_command_s.is_some_and(is_reacting) => Advice::LetItReact,
        Some(step) if step.is_due => Advice::Move(step),
        None if is_settled(episode) => Advice::Finish,
        step => Advice::Wait(step),
    }
}

pub fn holds_clock(episode: &Episode) -> bool {
    matches!(advice(episode), Advice::Move(_) | Advice::Finish)
}

#[derive(Clone, Copy)]
pub struct Guide {
    flight: Flight,
    advice: Memo<Advice>,
}

impl Guide {
    pub fn new(flight: Flight) -> Self {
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
        let Flight { seat, mode, .. } = self.flight;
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
            let (headline, detail) = self.advice.read().in_words(mode);
            view! { <strong>{headline}</strong> <span>{detail}</span> }
        };
        view! {
            <div
                class="guide"
                data-testid="guide"
                data-advice=move || self.advice.read().name()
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

impl Advice {
    fn name(&self) -> &'static str {
        match self {
            Self::Move(_) => "move",
            Self::LetItReact => "react",
            Self::Wait(_) => "wait",
            Self::Finish => "finish",
        }
    }

    fn in_words(&self, mode: Mode) -> (String, String) {
        let movement = |step: &NextStep| words::movement(step.control, step.value);
        match self {
            Self::Move(step) => {
                let place = place_of(step.control).map(|place| format!(" It is on the {place}."));
                let guard = (step.control.spec().guarded && mode == Mode::Guided)
                    .then(|| " One click lifts its guard.".to_owned());
                let detail = [step.rationale.clone(), place, guard].into_iter().flatten().collect();
                (movement(step), detail)
            }
            Self::LetItReact => ("Watch".into(), "the screens while the aircraft reacts.".into()),
            Self::Wait(Some(step)) => {
                ("Wait".into(), format!("It is too early for {}.", movement(step)))
            }
            Self::Wait(None) => {
                ("Wait".into(), "Every step is done; the aircraft has yet to settle.".into())
            }
            Self::Finish if mode == Mode::Watch => ("Done".into(), "The debrief follows.".into()),
            Self::Finish => ("Done".into(), "Press Finish for the debrief.".into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use gloo::timers::future::TimeoutFuture;
    use sim_core::{EpisodeOptions, suite};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::cockpit::{Flown, Move};

    #[wasm_bindgen_test]
    async fn obeying_the_guide_scores_1_in_every_scenario() {
        for scenario in suite() {
            let mut episode = Episode::new(scenario, EpisodeOptions::new("test", 0)).unwrap();
            while !episode.is_over() {
                let step = match advice(&episode) {
                    Advice::Move(step) => Move::Set(step.control.name().into(), step.value),
                    Advice::LetItReact | Advice::Wait(_) => Move::Ticks(1),
                    Advice::Finish => Move::Finish(String::new()),
                };
                episode.apply(&step).unwrap();
            }
            assert_eq!(episode.score().unwrap().score, Some(1.0), "{}", scenario.id());
            // The test driver gives up on a page that stays busy.
            TimeoutFuture::new(0).await;
        }
    }
}
