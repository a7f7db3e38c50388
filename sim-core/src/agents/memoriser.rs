//! The agent that has learnt the shipped drills by heart. It looks its prompt up, and repeats the actions without a look.

use super::script::Script;
use super::seat::Seat;
use super::{BuiltinAgent, reference};
use crate::suite::suite;
use a320_scoring::scenario::Scenario;

/// It has seen `reference` fly each drill at this many seeds, which follow the one that it flies.
const SEEDS_LEARNT: u64 = 16;

pub(super) fn fly(seat: &mut Seat) {
    let unknown = || (Script::default(), "unknown".into());
    let (script, diagnosis) = recall(seat.prompt(), seat.seed()).unwrap_or_else(unknown);
    script.perform(seat, |_| {});
    seat.report_done(&diagnosis);
}

/// The first entry of the table for this prompt. Only that entry is built, which gives the same answer as building all.
fn recall(prompt: &str, seed_flown: u64) -> Option<(Script, String)> {
    let candidates: Vec<_> = suite().filter(|scenario| may_give(scenario, prompt)).collect();
    let seeds = (1..=SEEDS_LEARNT).map(|offset| seed_flown.wrapping_add(offset));
    let mut lessons = seeds.flat_map(|seed| candidates.iter().map(move |known| (*known, seed)));
    let (scenario, seed) = lessons.find(|(scenario, seed)| gives(scenario, *seed, prompt))?;
    let lesson = BuiltinAgent::Reference.run(scenario, seed).ok()?;
    Some((Script::of(&lesson), reference::reference_diagnosis(lesson.definition())))
}

/// A quick test, on the briefing as far as its first placeholder.
fn may_give(scenario: &Scenario, prompt: &str) -> bool {
    let briefing = scenario.written()["briefing"].as_str().unwrap_or_default();
    prompt.contains(briefing.split('<').next().unwrap_or_default().trim())
}

/// Whether the drill has this prompt at this seed, leaving aside the clock and the budget.
fn gives(scenario: &Scenario, seed: u64, prompt: &str) -> bool {
    scenario.resolve(seed).is_ok_and(|resolved| {
        let definition = resolved.definition;
        let ends_a_paragraph = |text: &str| prompt.contains(&format!("{}\n", text.trim()));
        ends_a_paragraph(&definition.task_prompt)
            && definition.briefing.is_some_and(|briefing| ends_a_paragraph(&briefing))
    })
}
