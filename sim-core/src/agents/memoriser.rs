//! The agent that has learnt the shipped drills by heart. It looks its prompt up, and repeats the actions without a look.

use super::script::Script;
use super::seat::Seat;
use super::{BuiltinAgent, reference};
use crate::episode::Episode;
use crate::suite::suite;
use a320_scoring::scenario::Scenario;

/// It has seen `reference` fly each drill at this many seeds, which follow the one that it flies.
const SEEDS_LEARNT: u64 = 16;

pub(super) fn fly(seat: &mut Seat) {
    let Some(mut lesson) = recall(seat) else { return seat.report_done("unknown") };
    BuiltinAgent::Reference.fly(&mut lesson);
    Script::of(&lesson).perform(seat, |_| {});
    seat.report_done(&reference::reference_diagnosis(lesson.definition()));
}

/// The first episode learnt that has this prompt, or else the first whose prompt differs only in its clock and budget.
/// Looking for it on demand gives the same answer as building the whole table.
fn recall(seat: &Seat) -> Option<Episode> {
    let prompt = seat.prompt();
    let candidates: Vec<_> = suite().filter(|scenario| may_give(scenario, prompt)).collect();
    let seeds = (1..=SEEDS_LEARNT).map(|offset| seat.seed().wrapping_add(offset));
    let mut lessons = seeds
        .flat_map(|seed| candidates.iter().map(move |known| (*known, seed)))
        .filter(|(known, seed)| gives(known, *seed, prompt))
        .filter_map(|(known, seed)| {
            Episode::new(known, BuiltinAgent::Reference.options(seed)).ok()
        });
    let begins_alike = |lesson: &Episode| {
        (lesson.sim().time(), lesson.budget_left()) == (seat.sim().time(), seat.budget_left())
    };
    let first = lessons.next()?;
    Some(if begins_alike(&first) { first } else { lessons.find(begins_alike).unwrap_or(first) })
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
