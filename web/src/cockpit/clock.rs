//! The page's clock, which turns real time into whole ticks, and its buttons.

use gloo::render::{AnimationFrame, request_animation_frame};
use leptos::prelude::*;
use sim_core::unstable::TICKS_PER_SECOND;
use sim_core::unstable::wording;

use crate::AircraftView;

const SPEEDS: [u32; 4] = [1, 5, 15, 60];
/// A tab that was hidden, or a slow frame, does not make up the time it lost.
const MAX_FRAME_MS: f64 = 250.0;

#[derive(Clone, Copy)]
pub struct Clock {
    state: RwSignal<State>,
    speed: RwSignal<u32>,
    /// Whether a new alert brings the speed back to 1.
    slows_for_alerts: StoredValue<bool>,
    elapsed_s: Memo<f64>,
    /// Runs so many ticks; if `true`, even where the running clock would be held.
    advance: StoredValue<Option<Callback<(u64, bool)>>>,
    next_frame: StoredValue<Option<AnimationFrame>, LocalStorage>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// For the first move, so that reading the briefing costs no time.
    Waiting,
    Running,
    Paused,
}

impl Clock {
    pub(super) fn new(elapsed_s: Memo<f64>, is_fresh: bool) -> Self {
        Self {
            state: RwSignal::new(if is_fresh { State::Waiting } else { State::Paused }),
            speed: RwSignal::new(1),
            slows_for_alerts: StoredValue::new(true),
            elapsed_s,
            advance: StoredValue::new(None),
            next_frame: StoredValue::new_local(None),
        }
    }

    pub(super) fn drive(self, advance: impl Fn(u64, bool) + Send + Sync + 'static) {
        self.advance.set_value(Some(Callback::new(move |(ticks, forced)| advance(ticks, forced))));
        let is_running = Memo::new(move |_| self.is_running());
        Effect::new(move || match is_running.get() {
            true => self.await_frame(None, 0.0),
            false => self.next_frame.set_value(None),
        });
    }

    pub fn is_running(self) -> bool {
        self.state.get() == State::Running
    }

    pub fn is_waiting(self) -> bool {
        self.state.get() == State::Waiting
    }

    pub fn run(self) {
        self.state.set(State::Running);
    }

    pub fn pause(self) {
        self.state.set(State::Paused);
    }

    pub fn hurry(self) {
        self.speed.set(SPEEDS[SPEEDS.len() - 1]);
        self.run();
    }

    pub fn slow_down(self) {
        self.speed.set(1);
    }

    pub fn speed(self) -> u32 {
        self.speed.get()
    }

    /// For someone who only watches, and so has no alert to answer.
    pub fn keep_speed_through_alerts(self) {
        self.slows_for_alerts.set_value(false);
    }

    pub fn start_if_waiting(self) {
        if self.state.get_untracked() == State::Waiting {
            self.run();
        }
    }

    /// Lets this much time pass at once, or less if the clock is held on the way.
    pub fn skip(self, seconds: u64) {
        if self.state.get_untracked() == State::Waiting {
            self.pause();
        }
        self.advance(seconds * TICKS_PER_SECOND, false);
    }

    pub(super) fn toggle(self) {
        if self.state.get_untracked() == State::Running { self.pause() } else { self.run() }
    }

    pub(super) fn step(self) {
        self.pause();
        self.advance(TICKS_PER_SECOND, true);
    }

    /// At 60 times, a new alert would be a minute old before anyone had read it.
    pub(super) fn slow_down_for_alerts(self, aircraft: AircraftView) {
        let calls = aircraft.ecam_part(|ecam| (ecam.single_chimes, ecam.master_warning));
        Effect::watch(
            move || calls.get(),
            move |now, before, _| {
                let is_new = before.is_some_and(|before| now.0 > before.0 || (now.1 && !before.1));
                if is_new && self.slows_for_alerts.get_value() {
                    self.slow_down();
                }
            },
            false,
        );
    }

    pub(super) fn view(self) -> AnyView {
        let speed = move |times: u32| {
            view! {
                <button
                    type="button"
                    class="button"
                    aria-pressed=move || (self.speed.get() == times).to_string()
                    on:click=move |_| self.speed.set(times)
                >
                    {format!("{times}×")}
                </button>
            }
        };
        let time = Memo::new(move |_| wording::clock(self.elapsed_s.get()));
        view! {
            <span class="elapsed" role="timer" aria-label="Simulated time" data-testid="clock">{time}</span>
            <button
                type="button"
                class="button run"
                class:is-stopped=move || !self.is_running()
                title="Key: P"
                on:click=move |_| self.toggle()
            >
                {move || if self.is_running() { "Pause" } else { "Run" }}
            </button>
            <button type="button" class="button" title="One second. Key: full stop" on:click=move |_| self.step()>
                "Step"
            </button>
            <div class="speeds" role="group" aria-label="Speed">{SPEEDS.map(speed)}</div>
        }
        .into_any()
    }

    /// `owed` is the part of a tick that earlier frames left over.
    fn await_frame(self, last_ms: Option<f64>, owed: f64) {
        let frame = request_animation_frame(move |now_ms| {
            let Some(State::Running) = self.state.try_get_untracked() else { return };
            let real_s = last_ms.map_or(0.0, |last| (now_ms - last).min(MAX_FRAME_MS)) / 1000.0;
            let due =
                owed + real_s * f64::from(self.speed.get_untracked()) * TICKS_PER_SECOND as f64;
            if due >= 1.0 {
                self.advance(due as u64, false);
            }
            self.await_frame(Some(now_ms), due.fract());
        });
        self.next_frame.set_value(Some(frame));
    }

    fn advance(self, ticks: u64, is_forced: bool) {
        if let Some(advance) = self.advance.get_value() {
            advance.run((ticks, is_forced));
        }
    }
}
