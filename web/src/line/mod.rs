//! A line check, flown by a person in the same `Episode` as a model and before the same examiner, or by the captain for them to watch.

mod briefing;
mod debrief;
mod deck;
mod episode;
mod help;
mod keypad;
mod navigation;
mod papers;
mod radio;

use std::time::Duration;

use episode::LineEpisode;
use leptos::prelude::*;
use sim_core::unstable::line::{CaptainFlight, CrewView, Said};
use sim_core::{Episode, EpisodeError, Input, Scenario, line};

use crate::app::problem;
use crate::cockpit::{SavedRun, Seat, inputs};
use crate::flight::{close_run, options};
use crate::progress::{keep_if_best, run_slot};
use crate::route::{FlightLink, Mode};

/// Long enough for the browser to draw the page that says why it will be busy.
const TIME_TO_DRAW: Duration = Duration::from_millis(50);
/// No flight lasts as long.
const TO_THE_END: Duration = Duration::from_secs(24 * 3600);

pub fn page(scenario: Scenario, link: FlightLink) -> AnyView {
    // No guide could point the way through a flight that has many right answers.
    let mode = if link.mode == Mode::Watch { Mode::Watch } else { Mode::Solo };
    let link = FlightLink { seed: scenario.drawn_from().unwrap_or(link.seed), mode, ..link };
    let flight = RwSignal::new(None);
    let (level, seed) = (scenario.clone(), link.seed);
    let timer = set_timeout_with_handle(
        move || flight.set(Some(line::generate(&level, seed))),
        TIME_TO_DRAW,
    )
    .ok();
    on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));

    let restarts = Trigger::new();
    let page = move || {
        restarts.track();
        let Some(flight) = flight.get() else {
            let words = "Drawing the flight, and checking that it can be passed…";
            return view! { <p class="page dim" role="status">{words}</p> }.into_any();
        };
        untrack(|| {
            match flight.and_then(|flight| LineRun::begin(&scenario, flight, &link, restarts)) {
                Ok(run) => run.view(),
                Err(error) => problem("This line check cannot be flown", error.to_string()),
            }
        })
    };
    page.into_any()
}

#[derive(Clone, Copy)]
struct LineRun {
    seat: Seat<LineEpisode>,
    /// What the link names, which is usually a level.
    scenario: StoredValue<Scenario>,
    /// The flight that the seed has drawn of it.
    flight: StoredValue<Scenario>,
    link: StoredValue<FlightLink>,
    transcript: Memo<Vec<Said>>,
    restarts: Trigger,
}

impl LineRun {
    /// Takes up the saved run for this link, if there is one.
    fn begin(
        scenario: &Scenario,
        flight: Scenario,
        link: &FlightLink,
        restarts: Trigger,
    ) -> Result<Self, EpisodeError> {
        let slot = run_slot(scenario.hash(), link);
        let saved = slot.read().unwrap_or_else(SavedRun::begin);
        let flown = match link.mode {
            Mode::Watch => LineEpisode::ByCaptain {
                playback: Box::new(CaptainFlight::new(&flight, link.seed)?),
                steps: 0,
            },
            _ => {
                let episode = Box::new(Episode::new(&flight, options(link, scenario, &saved))?);
                LineEpisode::ByPerson { episode, has_news: false }
            }
        };
        let seat = Seat::new(flown, saved, slot, LineEpisode::has_news);
        // Every call is answered, so the transcript grows only when more has been heard.
        let heard = Memo::new(move |_| {
            CrewView::of(seat.flown.read().episode()).map(CrewView::heard_count)
        });
        let transcript = Memo::new(move |_| {
            let read =
                |_| CrewView::of(seat.flown.read_untracked().episode()).map(CrewView::transcript);
            heard.get().and_then(read).unwrap_or_default()
        });
        Ok(Self {
            seat,
            scenario: StoredValue::new(scenario.clone()),
            flight: StoredValue::new(flight),
            link: StoredValue::new(link.clone()),
            transcript,
            restarts,
        })
    }

    fn view(self) -> AnyView {
        let Seat { flown, clock, .. } = self.seat;
        let is_over = Memo::new(move |_| flown.read().episode().is_over());
        let is_briefed = RwSignal::new(self.is_watching() || !clock.is_waiting());
        if self.is_watching() {
            clock.keep_speed_through_alerts();
            clock.start_if_waiting();
        }
        Effect::new(move || {
            if flown.read().has_news() {
                clock.slow_down();
                flown.write_untracked().forget_news();
            }
        });
        Effect::new(move || {
            if is_over.get() {
                untrack(|| self.close());
            }
        });
        let take_seat = Callback::new(move |()| {
            is_briefed.set(true);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
        let page = move || match (is_over.get(), is_briefed.get()) {
            (true, _) => untrack(|| debrief::view(self)),
            (_, true) => untrack(|| deck::view(self)),
            _ => untrack(|| briefing::view(self, take_seat)),
        };
        page.into_any()
    }

    fn is_watching(self) -> bool {
        self.link.read_value().mode == Mode::Watch
    }

    /// Reads what the crew may know, without following its changes.
    fn look<T>(self, read: impl FnOnce(CrewView) -> T) -> Option<T> {
        CrewView::of(self.seat.flown.read_untracked().episode()).map(read)
    }

    fn act(self, input: &Input) {
        if self.is_watching() {
            return self.refuse_watcher();
        }
        self.seat.act(input);
        self.seat.clock.start_if_waiting();
    }

    fn refuse_watcher(self) {
        self.seat.notice.set(Some("The captain is flying.".to_owned()));
    }

    fn finish(self) {
        self.seat.act(&if self.is_watching() {
            Input::wait(TO_THE_END)
        } else {
            inputs::finish("")
        });
    }

    fn close(self) {
        let card = self.seat.flown.read_untracked().run().score().ok();
        let score = card.as_ref().and_then(|card| card.score);
        close_run(self.seat, &self.scenario.read_value(), &self.link.read_value(), score);
        if let Some(card) = card.filter(|_| !self.is_watching()) {
            keep_if_best(&card);
        }
    }

    fn restart(self) {
        run_slot(self.scenario.read_value().hash(), &self.link.read_value()).clear();
        self.restarts.notify();
    }
}
