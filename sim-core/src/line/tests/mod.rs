//! Tests of line checks, flown through the same calls that an agent makes.

mod generator;
mod seat;
mod standards;
mod threats;

use a320_aircraft::sim::StartState;
use a320_scoring::scenario::Scenario;
use a320_scoring::score::LineCard;
use a320_scoring::trajectory::Record;
use serde_json::{Value, json};

use super::generator::{Choice, Lot};
use super::threats::Kind;
use crate::{Ending, Episode, EpisodeOptions};

fn lot(level: u32, seed: u64) -> Lot {
    Lot { level, split: None, seed }
}

/// A flight with only these threats, as written.
fn written_with(start: StartState, kinds: &[&str], seed: u64) -> Value {
    let kinds = kinds.iter().map(|name| Kind::named(name).unwrap()).collect();
    lot(1, seed).write(&Choice { start, kinds }, 0)
}

/// A flight in the cruise, and the calls that the tests make in it.
struct Bed(Episode);

impl Bed {
    fn with(kinds: &[&str]) -> Self {
        let mut written = written_with(StartState::Cruise, kinds, 0);
        // They strike early, so that nothing else is said first.
        for threat in written["line_check"]["flight"]["threats"].as_array_mut().unwrap() {
            (threat["after_s"], threat["lead_s"]) = (300.into(), 250.into());
        }
        Self::of(written, 0)
    }

    fn of(written: Value, seed: u64) -> Self {
        let scenario = Scenario::from_value("bed", written).unwrap();
        Self(Episode::new(&scenario, EpisodeOptions::new("test", seed)).unwrap())
    }

    fn flight(&self) -> &super::Flight {
        self.0.bound().flight().unwrap()
    }

    fn time_s(&self) -> f64 {
        self.0.sim().time_s()
    }

    fn set(&mut self, control: &str, value: impl ToString) -> &mut Self {
        self.0
            .call("set_control", &json!({ "control": control, "value": value.to_string() }))
            .unwrap();
        self
    }

    /// What was heard during the call.
    fn radio(&mut self, to: &str, request: &str, value: &str) -> String {
        self.0.call("radio", &json!({ "to": to, "request": request, "value": value })).unwrap()["heard"].to_string()
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        let end_s = self.time_s() + seconds;
        while self.time_s() < end_s && !self.0.is_over() {
            if self
                .0
                .call("wait", &json!({ "seconds": (end_s - self.time_s()).min(600.0) }))
                .is_err()
                && !self.0.is_over()
            {
                self.set("master_warning", "PRESS");
            }
        }
        self
    }

    /// Waits for the first thing that is said or sounded.
    fn listen(&mut self) -> String {
        loop {
            let result = self.0.call("wait", &json!({ "seconds": 600 })).unwrap();
            if let Some(heard) = result["heard"][0].as_str() {
                return heard.to_owned();
            }
        }
    }

    /// The flight so far.
    fn card(&self) -> LineCard {
        let mut episode = self.0.clone();
        let now_s = episode.sim().time_s() - episode.records().iter().find_map(handover_s).unwrap();
        episode.end(Ending::Abandoned);
        let mut card = *episode.score().unwrap().line_check.unwrap();
        card.duties.retain(|duty| duty.time_s <= now_s);
        card
    }

    /// The standards that have been broken so far.
    fn lapses(&self) -> Vec<String> {
        self.card().lapses().map(|duty| duty.standard.clone()).collect()
    }
}

fn handover_s(record: &Record) -> Option<f64> {
    match record {
        Record::Setup(setup) => Some(setup.sim_time),
        _ => None,
    }
}
