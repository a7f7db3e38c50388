//! What stays wrong with an aircraft after the failure that caused it has been cleared.

use std::sync::LazyLock;

use a320_aircraft::sim::{HarnessVariable, Sim};

use super::readings::{Reading, Tense};
use super::sentences::sentence;

/// Parts of the names of the variables that tell of harm, each with its value in a sound aircraft.
const SOUND: [(&str, f64); 8] = [
    ("TRUE_FIRE_", 0.0),
    ("_IS_BURNING", 0.0),
    ("TRUE_ENGINE_DAMAGE", 0.0),
    ("_IS_BURNT_OUT", 0.0),
    ("_IDG_IS_CONNECTED", 1.0),
    ("_FLUID_LOST_GAL", 0.0),
    ("TRUE_TYRES_HAVE_BURST", 0.0),
    ("TRUE_HAS_CRASH_LANDED", 0.0),
];

static WATCHED: LazyLock<Vec<(HarnessVariable, f64)>> = LazyLock::new(|| {
    let watched = |(part, sound): (&'static str, f64)| {
        let named = HarnessVariable::all().filter(move |it| it.name().contains(part));
        named.map(move |variable| (variable, sound))
    };
    SOUND.into_iter().flat_map(watched).collect()
});

/// A sentence for each part that is damaged or lost. It reads true values, so it is only for the sandbox.
pub fn lasting_harm(sim: &Sim) -> Vec<String> {
    let harmed = WATCHED.iter().filter(|(variable, sound)| sim.truth(*variable) != *sound);
    let words = |(variable, _): &(HarnessVariable, f64)| {
        sentence(&Reading::of(variable.name()).at(Tense::Present, sim.truth(*variable)))
    };
    harmed.map(words).collect()
}
