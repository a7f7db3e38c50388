//! The one way in which a person changes the aircraft: every input is applied, shown and saved here.

use gloo::events::EventListener;
use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::ecam::EcamKey;
use sim_core::{Input, Sim};

use super::keeper::{Keeper, NotKept};
use super::{Clock, SavedRun, inputs, other_tab};
use crate::AircraftView;
use crate::deck::Crew;
use crate::storage::Slot;

const NOT_KEPT: &str = "This browser's storage is full or off, so a reload would lose this run.";

/// An episode, or the sandbox.
pub trait Flyable: Send + Sync + 'static {
    /// A refusal is worded for the person, and changes nothing.
    fn apply(&mut self, input: &Input) -> Result<(), String>;
    fn inputs(&self) -> Vec<Input>;
    fn sim(&self) -> &Sim;
}

pub struct Seat<T: Flyable> {
    pub flown: RwSignal<T>,
    pub aircraft: AircraftView,
    pub clock: Clock,
    pub notice: RwSignal<Option<String>>,
    sim: RwSignal<Sim>,
    keeper: StoredValue<Keeper>,
    is_overtaken: RwSignal<bool>,
}

impl<T: Flyable> Clone for Seat<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Flyable> Copy for Seat<T> {}

impl<T: Flyable> Seat<T> {
    /// Applies the saved inputs again. The running clock stands still while `holds_clock`.
    pub fn new(
        mut flown: T,
        saved: SavedRun,
        slot: Slot,
        holds_clock: impl Fn(&T) -> bool + Send + Sync + 'static,
    ) -> Self {
        let start_s = flown.sim().time_s();
        let (keeper, inputs) = Keeper::open(slot, saved);
        // An input saved by an older page may name a control that is gone.
        let applied = inputs.iter().filter(|input| flown.apply(input).is_ok()).count();
        let sim = RwSignal::new(flown.sim().clone());
        let aircraft = AircraftView::new(sim);
        let elapsed_s = aircraft.derive(move |sim| sim.time_s() - start_s);
        let seat = Self {
            flown: RwSignal::new(flown),
            aircraft,
            clock: Clock::new(elapsed_s, applied == 0),
            notice: RwSignal::new(None),
            sim,
            keeper: StoredValue::new(keeper),
            is_overtaken: RwSignal::new(false),
        };
        seat.clock.drive(move |ticks, is_forced| {
            let is_held = || !is_forced && seat.flown.with_untracked(&holds_clock);
            let tick = Input::wait(Input::TICK);
            if (0..ticks).take_while(|_| !is_held() && seat.apply(&tick)).count() > 0 {
                seat.show();
                if is_forced || is_held() || seat.keeper.read_value().is_clock_due() {
                    seat.save(None);
                }
            }
        });
        seat.save_on_stopping();
        seat.yield_to_other_tabs();
        seat
    }

    pub fn crew(self) -> Crew {
        Crew {
            set: Callback::new(move |(control, value)| self.set(control, value)),
            press: Callback::new(move |key: EcamKey| {
                self.act(&Input::press(key.name()));
            }),
        }
    }

    pub fn set(self, control: Control, value: f64) {
        self.act(&inputs::set(control, value));
    }

    /// The first input that takes time starts the clock.
    pub fn act(self, input: &Input) {
        self.look_for_other_tab();
        if self.apply(input) && !input.cost.is_zero() {
            self.clock.start_if_waiting();
        }
        self.show();
        self.save(None);
    }

    pub fn keep_score(self, score: Option<f64>) {
        self.save(score);
    }

    fn apply(self, input: &Input) -> bool {
        if self.is_overtaken.get_untracked() {
            return false;
        }
        let outcome = self.flown.write().apply(input);
        let tell = |refusal| {
            self.clock.pause();
            self.notice.set(Some(refusal));
        };
        outcome.map_err(tell).is_ok()
    }

    fn show(self) {
        self.sim.set(self.flown.read_untracked().sim().clone());
    }

    fn save(self, score: Option<f64>) {
        match self.try_save(score) {
            Some(Err(NotKept::Overtaken)) => self.look_for_other_tab(),
            Some(Err(NotKept::Refused)) => self.notice.set(Some(NOT_KEPT.to_owned())),
            _ => {}
        }
    }

    /// `None` once the page is gone.
    fn try_save(self, score: Option<f64>) -> Option<Result<(), NotKept>> {
        let inputs = self.flown.try_with_untracked(T::inputs)?;
        self.keeper.try_update_value(|keeper| keeper.save(inputs, score))
    }

    /// The running clock is saved only now and then, so its last moments are saved here.
    fn save_on_stopping(self) {
        Effect::new(move || {
            if !self.clock.is_running() {
                self.save(None);
            }
        });
        StoredValue::new_local([
            EventListener::new(&window(), "pagehide", move |_| self.save(None)),
            EventListener::new(&document(), "visibilitychange", move |_| self.save(None)),
        ]);
        on_cleanup(move || _ = self.try_save(None));
    }

    fn yield_to_other_tabs(self) {
        // A page that comes back from the browser's history has missed the storage's events.
        let listen =
            |event| EventListener::new(&window(), event, move |_| self.look_for_other_tab());
        StoredValue::new_local(["storage", "pageshow"].map(listen));
        other_tab::cover_when(self.is_overtaken);
        self.look_for_other_tab();
    }

    fn look_for_other_tab(self) {
        if self.keeper.read_value().is_overtaken() {
            self.is_overtaken.set(true);
            self.clock.pause();
        }
    }
}
