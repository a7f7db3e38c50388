//! The one way in which a person changes the aircraft: every input is applied, shown and saved here.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::ecam::EcamKey;
use sim_core::{Input, Sim};

use super::{Clock, SavedRun, Slot, inputs};
use crate::AircraftView;
use crate::deck::Crew;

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
    saved: StoredValue<SavedRun>,
    slot: StoredValue<Option<Slot>>,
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
        mut saved: SavedRun,
        slot: Option<Slot>,
        holds_clock: fn(&T) -> bool,
    ) -> Self {
        let start_s = flown.sim().time_s();
        let inputs = saved.take_inputs();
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
            saved: StoredValue::new(saved),
            slot: StoredValue::new(slot),
        };
        seat.clock.drive(move |ticks, is_forced| {
            let is_held = || !is_forced && seat.flown.with_untracked(holds_clock);
            let tick = Input::wait(Input::TICK);
            if (0..ticks).take_while(|_| !is_held() && seat.apply(&tick)).count() > 0 {
                seat.show();
            }
        });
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
        if self.apply(input) && !input.cost.is_zero() {
            self.clock.start_if_waiting();
        }
        self.show();
    }

    pub fn keep_score(self, score: Option<f64>) {
        self.saved.write_value().score = score;
        self.save();
    }

    fn apply(self, input: &Input) -> bool {
        let outcome = self.flown.write().apply(input);
        let tell = |refusal| {
            self.clock.pause();
            self.notice.set(Some(refusal));
        };
        outcome.map_err(tell).is_ok()
    }

    fn show(self) {
        self.sim.set(self.flown.read_untracked().sim().clone());
        self.save();
    }

    fn save(self) {
        let mut saved = self.saved.write_value();
        saved.inputs = self.flown.read_untracked().inputs();
        let is_lost = |slot: &mut Slot| !saved.inputs.is_empty() && !slot.write(&*saved);
        if self.slot.write_value().take_if(is_lost).is_some() {
            self.notice.set(Some(NOT_KEPT.to_owned()));
        }
    }
}
