//! Draws a flight from a level and a seed, and keeps it only if the captain passes it with time to spare.

mod airports;
mod choice;
mod draft;
mod schedule;

use a320_aircraft::KG_PER_US_GALLON;
use a320_aircraft::sim::StartState;
use a320_scoring::scenario::{Scenario, ScenarioError, Split, seal_of};
use a320_scoring::score::{ScoreCard, effort};
pub(super) use choice::Choice;
pub(super) use draft::Draft;
use serde_json::{Value, json};

use super::crew::{self, Habits};
use super::dice::Dice;
use super::flight::Flight;
use super::{GENERATOR, written};
use crate::episode::{Episode, EpisodeError, EpisodeOptions};

/// The captain must do everything within this share of the time allowed.
const SLACK: f64 = 0.85;
/// After so many failed draws the kinds themselves are to blame, and others are chosen.
const DRAWS_PER_CHOICE: u32 = 12;
const MAX_DRAWS: u32 = 20 * DRAWS_PER_CHOICE;

/// One level and seed, and the draws that it leads to.
#[derive(Debug, Clone, Copy)]
pub(super) struct Lot {
    pub level: u32,
    pub split: Option<Split>,
    pub seed: u64,
}

impl Lot {
    fn dice(self, name: &str) -> Dice {
        let split = self.split.unwrap_or(Split::Test);
        Dice::new(self.seed, format!("line {} {split} {name}", self.level))
    }

    /// The kinds of threat in a draw. A redraw keeps them.
    pub(super) fn choice(self, draw: u32) -> Choice {
        Choice::draw(
            self.level,
            self.split,
            &mut self.dice(&format!("kinds {}", draw / DRAWS_PER_CHOICE)),
        )
    }

    pub(super) fn generate(self) -> Result<Scenario, EpisodeError> {
        self.draw().map(|(scenario, ..)| scenario)
    }

    /// The flight that is kept, the captain's flying of it, and how many draws it took.
    pub(super) fn draw(self) -> Result<(Scenario, Episode, u32), EpisodeError> {
        let mut draw = 0;
        loop {
            let mut written = self.write(&self.choice(draw), draw);
            let episode = self.fly(written.clone(), Habits::CAPTAIN)?;
            draw += 1;
            if episode.score().is_ok_and(|card| is_comfortable(&card)) {
                written["line_check"]["captain"] = json!(effort(episode.records()));
                written["line_check"]["seal"] = seal_of(&written).into();
                return Ok((self.load(written)?, episode, draw));
            }
            if draw == MAX_DRAWS {
                return Err(EpisodeError::NoFlight);
            }
        }
    }

    /// One draw as a scenario, which nobody has flown yet.
    pub(super) fn write(self, choice: &Choice, draw: u32) -> Value {
        let mut dice = self.dice(&format!("draw {draw}"));
        let mut draft = Draft::new(self.level, choice.start, &mut dice);
        for kind in &choice.kinds {
            (kind.prepare)(&mut draft, &mut dice);
        }
        let mut written = written(self.level, self.split);
        written["initial_state"] = initial_state(&draft, choice.start, &mut dice);
        let threats =
            schedule::place(self.level, &choice.kinds, draft.time_to_approach_s(), &mut dice);
        let flight: Flight = draft.finish(threats, &mut dice);
        written["line_check"] = json!({
            "level": self.level,
            "generator": GENERATOR,
            "seed": self.seed.to_string(),
            "flight": flight,
        });
        written
    }

    pub(super) fn fly(self, written: Value, habits: Habits) -> Result<Episode, EpisodeError> {
        let mut episode =
            Episode::new(&self.load(written)?, EpisodeOptions::new("builtin/captain", self.seed))?;
        crew::fly(&mut episode, habits);
        Ok(episode)
    }

    fn load(self, written: Value) -> Result<Scenario, ScenarioError> {
        Scenario::from_value(&format!("line-{}", self.level), written)
    }
}

/// Whether a flight was passed with no lapse, and nothing was done at the last moment.
fn is_comfortable(card: &ScoreCard) -> bool {
    let mut duties = card.line_check.iter().flat_map(|flight| &flight.duties);
    card.passed == Some(true)
        && duties.all(|duty| {
            duty.met
                && duty
                    .taken_s
                    .zip(duty.allowed_s)
                    .is_none_or(|(taken_s, allowed_s)| taken_s <= SLACK * allowed_s)
        })
}

fn initial_state(draft: &Draft, start: StartState, dice: &mut Dice) -> Value {
    let wing_kg = dice.between(2700.0, 3200.0);
    let gallons = |kg: f64| (kg / KG_PER_US_GALLON).round();
    let papers = &draft.papers;
    let mut state = json!({
        "start": start.name(),
        "world_controls": {
            "fuel_tank_left_main": gallons(wing_kg + draft.imbalance_kg / 2.0),
            "fuel_tank_right_main": gallons(wing_kg - draft.imbalance_kg / 2.0),
            "zero_fuel_weight": dice.steps(52_000.0, 56_000.0, 500.0),
        },
        "set_controls": { "fcu_altitude": papers.cleared_ft },
    });
    if start.is_airborne() {
        state["altitude_ft"] = draft.altitude_ft.into();
    } else {
        state["world_controls"]["runway_length"] = 3200.into();
        for (control, value) in
            [("flaps_lever", 1), ("fcu_speed", 165), ("autothrust", 1), ("tcas_mode", 2)]
        {
            state["set_controls"][control] = value.into();
        }
    }
    state
}
