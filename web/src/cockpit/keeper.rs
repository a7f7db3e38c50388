//! Keeps one run in its slot, and never writes over what another tab has put there.

use js_sys::Date;
use sim_core::Input;

use super::SavedRun;
use crate::storage::Slot;

/// How often a running clock is saved. A move, a pause and leaving the page are saved at once.
const CLOCK_INTERVAL_MS: f64 = 1000.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NotKept {
    /// Another tab has opened, flown or discarded the run since this one last saw it.
    Overtaken,
    /// The storage is full or off.
    Refused,
}

pub struct Keeper {
    /// `None` once the storage has refused the run.
    slot: Option<Slot>,
    run: SavedRun,
    /// What the slot held when this tab last read or wrote it.
    seen: Option<String>,
    saved_at_ms: f64,
}

impl Keeper {
    /// Takes an unfinished run over, so that a tab that is still flying it stops. Gives its inputs too.
    pub fn open(slot: Slot, mut run: SavedRun) -> (Self, Vec<Input>) {
        // Another tab may have flown on since the page read the slot.
        let mut seen = slot.text();
        match seen.as_deref().and_then(|text| serde_json::from_str::<SavedRun>(text).ok()) {
            Some(latest) if latest.run_id == run.run_id => run = latest,
            Some(_) => seen = None,
            None => {}
        }
        let inputs = run.take_inputs();
        run.inputs.clone_from(&inputs);
        run.times_opened += 1;
        let mut keeper = Self { slot: Some(slot), run, seen, saved_at_ms: 0.0 };
        if keeper.run.score.is_none() {
            // If this fails, so does the next save, which tells the person.
            keeper.write().ok();
        }
        (keeper, inputs)
    }

    pub fn is_overtaken(&self) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.text() != self.seen)
    }

    pub fn is_clock_due(&self) -> bool {
        (Date::now() - self.saved_at_ms).abs() >= CLOCK_INTERVAL_MS
    }

    /// Writes only if something is new. A `score`, once given, stays.
    pub fn save(&mut self, inputs: Vec<Input>, score: Option<f64>) -> Result<(), NotKept> {
        self.saved_at_ms = Date::now();
        let score = score.or(self.run.score);
        if inputs == self.run.inputs && score == self.run.score {
            return Ok(());
        }
        (self.run.inputs, self.run.score) = (inputs, score);
        let outcome = self.write();
        self.slot.take_if(|_| outcome == Err(NotKept::Refused));
        outcome
    }

    fn write(&mut self) -> Result<(), NotKept> {
        let Some(slot) = self.slot.as_ref().filter(|_| !self.run.inputs.is_empty()) else {
            return Ok(());
        };
        if self.is_overtaken() {
            return Err(NotKept::Overtaken);
        }
        if !slot.write(&self.run) {
            return Err(NotKept::Refused);
        }
        self.seen = slot.text();
        Ok(())
    }
}
