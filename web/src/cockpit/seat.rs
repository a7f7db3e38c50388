//! The one way in which a person changes the aircraft: every move is applied, noted and shown here.

use leptos::prelude::*;
use sim_core::Sim;
use sim_core::internal::catalog::Control;
use sim_core::internal::ecam::EcamKey;

use super::{Clock, Journal, Move, Slot};
use crate::AircraftView;
use crate::deck::Crew;

const NOT_KEPT: &str = "This browser's storage is full or off, so a reload would lose this run.";

/// An episode, or a bare aircraft.
pub trait Flown: Send + Sync + 'static {
    /// A refusal is worded for the person, and changes nothing.
    fn apply(&mut self, step: &Move) -> Result<(), String>;
    fn sim(&self) -> &Sim;
}

pub struct Seat<T: Flown> {
    pub flown: RwSignal<T>,
    pub aircraft: AircraftView,
    pub clock: Clock,
    pub notice: RwSignal<Option<String>>,
    sim: RwSignal<Sim>,
    journal: StoredValue<Journal>,
    slot: StoredValue<Option<Slot>>,
}

impl<T: Flown> Clone for Seat<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Flown> Copy for Seat<T> {}

impl<T: Flown> Seat<T> {
    /// Does again whatever `journal` holds. The running clock stands still while `holds_clock`.
    pub fn new(
        mut flown: T,
        mut journal: Journal,
        slot: Option<Slot>,
        holds_clock: fn(&T) -> bool,
    ) -> Self {
        let start_s = flown.sim().time_s();
        // A move saved by an older page may name a control that is gone.
        journal.moves.retain(|step| flown.apply(step).is_ok());
        let sim = RwSignal::new(flown.sim().clone());
        let aircraft = AircraftView::new(sim);
        let elapsed_s = aircraft.derive(move |sim| sim.time_s() - start_s);
        let seat = Self {
            flown: RwSignal::new(flown),
            aircraft,
            clock: Clock::new(elapsed_s, journal.moves.is_empty()),
            notice: RwSignal::new(None),
            sim,
            journal: StoredValue::new(journal),
            slot: StoredValue::new(slot),
        };
        seat.clock.drive(move |ticks, is_forced| {
            let is_held = || !is_forced && seat.flown.with_untracked(holds_clock);
            if (0..ticks).take_while(|_| !is_held() && seat.apply(Move::Ticks(1))).count() > 0 {
                seat.show();
            }
        });
        seat
    }

    pub fn crew(self) -> Crew {
        Crew {
            set: Callback::new(move |(control, value)| self.set(control, value)),
            press: Callback::new(move |key: EcamKey| {
                self.make(Move::Key(key.name().to_owned()));
            }),
        }
    }

    pub fn set(self, control: Control, value: f64) {
        self.act(Move::Set(control.name().to_owned(), value));
    }

    /// A hand takes time: one tick passes, so that the aircraft sees every movement even while paused.
    pub fn act(self, step: Move) {
        if self.apply(step) {
            self.clock.start_if_waiting();
            self.make(Move::Ticks(1));
        }
    }

    pub fn make(self, step: Move) {
        self.apply(step);
        self.show();
    }

    pub fn keep_score(self, score: Option<f64>) {
        self.journal.write_value().score = score;
        self.save();
    }

    fn apply(self, step: Move) -> bool {
        let outcome = self.flown.write().apply(&step);
        match outcome {
            Ok(()) => self.journal.write_value().note(step),
            Err(refusal) => {
                self.clock.pause();
                self.notice.set(Some(refusal));
                return false;
            }
        }
        true
    }

    fn show(self) {
        self.sim.set(self.flown.read_untracked().sim().clone());
        self.save();
    }

    fn save(self) {
        let journal = self.journal.read_value();
        let is_lost = |slot: &mut Slot| !journal.moves.is_empty() && !slot.write(&*journal);
        if self.slot.write_value().take_if(is_lost).is_some() {
            self.notice.set(Some(NOT_KEPT.to_owned()));
        }
    }
}
