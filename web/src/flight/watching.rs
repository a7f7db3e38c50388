//! Watching the reference: the guide's advice, carried out at the watcher's pace.

use std::time::Duration;

use leptos::prelude::*;
use sim_core::Input;
use sim_core::unstable::guide::{Advice, reference_diagnosis};

use super::ScenarioRun;

/// How long a watcher has to read a step before it is done. The clock's speed divides it.
const READING_TIME: Duration = Duration::from_secs(3);

/// While the clock runs, each step is done once it has been shown for long enough.
pub fn play(flight: ScenarioRun, advice: Memo<Advice>) {
    let clock = flight.seat.clock;
    clock.keep_speed_through_alerts();
    Effect::new(move || {
        let is_waiting = matches!(*advice.read(), Advice::LetItReact | Advice::Wait { .. });
        if clock.is_running() && !is_waiting {
            let timer = set_timeout_with_handle(move || obey(flight), READING_TIME / clock.speed());
            on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
        }
    });
}

/// Goes straight to the next step or wait, so that a paused flight can be taken one step at a time.
pub fn next_button(flight: ScenarioRun) -> AnyView {
    let next = move |_| {
        obey(flight);
        let episode = flight.seat.flown.read_untracked();
        let is_reacting =
            !episode.is_over() && flight.adviser.advice(&episode) == Advice::LetItReact;
        drop(episode);
        if is_reacting {
            obey(flight);
        }
    };
    view! { <button type="button" class="button" on:click=next>"Next"</button> }.into_any()
}

fn obey(flight: ScenarioRun) {
    let ScenarioRun { seat, adviser, .. } = flight;
    match seat.flown.with_untracked(|episode| adviser.advice(episode)) {
        Advice::Move(step) => seat.set(step.control, step.value),
        Advice::LetItReact | Advice::Wait { .. } => {
            seat.act(&Input::wait(seat.flown.with_untracked(|it| adviser.time_to_wait(it))));
        }
        Advice::Finish { .. } | Advice::NoWayOn | Advice::OutOfBudget => {
            flight.finish(seat.flown.with_untracked(|it| reference_diagnosis(it.definition())));
        }
    }
}
