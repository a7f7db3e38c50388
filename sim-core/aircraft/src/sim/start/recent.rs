//! Keeps the start states that were used most recently, because flying one takes longer than most drills.
//!
//! A batch flies every scenario at one seed before the next seed, and nearly all begin with the same engine start.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::Crew;
use crate::catalog::Control;
use crate::sim::{Sim, SimError, StartState};

/// Enough for one seed of the whole suite.
const MAX_KEPT: usize = 64;

/// The least recently used comes first. A thread that finds the lock taken flies its start itself, so none ever waits.
static RECENT: Mutex<VecDeque<(Recipe, Sim)>> = Mutex::new(VecDeque::new());

/// All that a start state depends on.
#[derive(Clone, PartialEq)]
struct Recipe {
    seed: u64,
    settings: Vec<(Control, f64)>,
    start: StartState,
    altitude_ft: Option<f64>,
}

pub(in crate::sim) fn recall_or_fly(
    seed: u64,
    settings: &[(Control, f64)],
    start: StartState,
    altitude_ft: Option<f64>,
) -> (Sim, Result<(), SimError>) {
    let recipe = Recipe { seed, settings: settings.to_vec(), start, altitude_ft };
    recipe.reached().map_or_else(|| recipe.fly_from_cold(), |sim| (sim, Ok(())))
}

impl Recipe {
    /// `None` if the state cannot be reached. Only flying from cold then says why, and how far the aircraft came.
    fn reached(&self) -> Option<Sim> {
        if let Some(sim) = self.recall() {
            return Some(sim);
        }
        let (sim, outcome) = if self.start.is_airborne() {
            let on_the_ground =
                Self { start: StartState::EnginesRunning, altitude_ft: None, ..self.clone() };
            let mut sim = on_the_ground.reached()?;
            let outcome =
                Crew { sim: &mut sim, start: self.start }.place_in_flight(self.altitude_ft);
            (sim, outcome)
        } else {
            self.fly_from_cold()
        };
        outcome.ok()?;
        self.keep(&sim);
        Some(sim)
    }

    fn fly_from_cold(&self) -> (Sim, Result<(), SimError>) {
        let mut sim = Sim::parked(self.seed);
        let outcome = self
            .settings
            .iter()
            .try_for_each(|(control, value)| sim.set(*control, *value))
            .and_then(|()| sim.reach(self.start, self.altitude_ft));
        (sim, outcome)
    }

    fn recall(&self) -> Option<Sim> {
        let mut recent = RECENT.try_lock().ok()?;
        let place = recent.iter().position(|(recipe, _)| recipe == self)?;
        let kept = recent.remove(place)?;
        Some(recent.push_back_mut(kept).1.clone())
    }

    fn keep(&self, sim: &Sim) {
        let Ok(mut recent) = RECENT.try_lock() else { return };
        if recent.len() == MAX_KEPT {
            recent.pop_front();
        }
        recent.push_back((self.clone(), sim.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recalled_start_is_the_one_flown_from_cold() {
        let heavy = vec![(Control::ZERO_FUEL_WEIGHT, 60_000.0)];
        let dry = vec![(Control::FUEL_TANK_LEFT_MAIN, 0.0)];
        let mut recipes: Vec<_> =
            StartState::ALL.iter().map(|start| (41, vec![], *start, None)).collect();
        recipes.extend([
            (42, vec![], StartState::Cruise, None),
            (41, heavy, StartState::Cruise, None),
            (41, vec![], StartState::Cruise, Some(20_000.0)),
            (41, vec![], StartState::Cruise, Some(90_000.0)),
            (41, dry, StartState::Cruise, None),
        ]);
        for (seed, settings, start, altitude_ft) in recipes {
            let recipe = Recipe { seed, settings, start, altitude_ft };
            let flown = format!("{:?}", recipe.fly_from_cold());
            for _ in 0..2 {
                let recalled = recall_or_fly(seed, &recipe.settings, start, altitude_ft);
                assert!(format!("{recalled:?}") == flown, "{start} at {altitude_ft:?}");
            }
        }
    }

    #[test]
    fn only_so_many_are_kept() {
        for seed in 0..2 * MAX_KEPT as u64 {
            Sim::new(StartState::ColdDark, seed).unwrap();
        }
        assert!((1..=MAX_KEPT).contains(&RECENT.lock().unwrap().len()));
    }
}
