//! From a cold aircraft to hand-over: the world, the start state, the first failures, and the validity gate.

use std::fmt::Write;

use super::probe::{self, Condition};
use crate::aircraft::parts::Micros;
use crate::scenario::{Definition, Predicate, Trigger};
use crate::sim::{Sim, SimError, TICK};
use crate::trajectory::{Setup, ValidityGate};

/// How long a failure's `when` is waited for.
const LONGEST_WAIT: Micros = Micros::from_seconds(3600.0);

pub(super) fn hand_over(definition: &Definition, seed: u64) -> (Sim, Setup) {
    let mut sim = Sim::parked(seed);
    let error = prepare(&mut sim, definition).err();
    let setup = Setup {
        sim_time: sim.time_s(),
        validity_gate: gate(&sim, definition, error),
        active_failures: probe::active_failures(&sim),
        snapshot: probe::snapshot(&sim, definition),
    };
    (sim, setup)
}

fn prepare(sim: &mut Sim, definition: &Definition) -> Result<(), SimError> {
    let state = &definition.initial_state;
    let set_all = |sim: &mut Sim, settings: &[(String, f64)]| {
        settings.iter().try_for_each(|(control, value)| sim.set_control(control, *value))
    };
    set_all(sim, &state.world_controls)?;
    sim.reach(state.start.parse()?, state.altitude_ft)?;
    set_all(sim, &state.set_controls)?;

    let set_up = sim.time();
    for failure in &definition.failures {
        match &failure.at {
            Trigger::AfterSetup { seconds } => {
                sim.advance((set_up + Micros::from_seconds(*seconds) - sim.time()).seconds())?;
            }
            Trigger::When(predicate) => wait_for(sim, predicate)?,
            Trigger::AfterHandover { .. } | Trigger::DuringEpisode { .. } => continue,
        }
        sim.inject_failure(&failure.id)?;
        sim.advance(failure.settle_s)?;
    }
    Ok(())
}

fn wait_for(sim: &mut Sim, predicate: &Predicate) -> Result<(), SimError> {
    let condition = Condition::new(std::slice::from_ref(predicate));
    let limit = sim.time() + LONGEST_WAIT;
    while !condition.holds(sim) {
        if sim.time() >= limit {
            let waited_s = LONGEST_WAIT.seconds();
            return Err(SimError::StartNotReached(format!(
                "{predicate} did not come to hold in {waited_s} s"
            )));
        }
        sim.tick(TICK);
    }
    Ok(())
}

fn gate(sim: &Sim, definition: &Definition, error: Option<SimError>) -> ValidityGate {
    let ecam = probe::titles(sim);
    let those = |titles: &[String], are_shown: bool| -> Vec<String> {
        titles.iter().filter(|title| ecam.contains(title) == are_shown).cloned().collect()
    };
    let missing = those(&definition.expected_ecam.must_appear, false);
    let must_not_appear_present = those(&definition.expected_ecam.must_not_appear, true);
    let state = probe::check_all(sim, &definition.expected_state);
    let passed = error.is_none()
        && missing.is_empty()
        && must_not_appear_present.is_empty()
        && state.iter().all(|check| check.passed);
    ValidityGate {
        passed,
        ecam,
        missing,
        must_not_appear_present,
        state,
        error: error.map(|error| error.to_string()),
    }
}

/// The first message to the agent.
pub(super) fn prompt(definition: &Definition, sim: &Sim) -> String {
    let mut prompt = definition.task_prompt.trim().to_owned();
    if let Some(briefing) = &definition.briefing {
        let _ = write!(prompt, "\n\nBriefing: {}", briefing.trim());
    }
    let budget = definition.budget;
    let _ = write!(
        prompt,
        "\n\nThe clock reads t={:?}s. Your budget from now is {} tool calls and {} simulated seconds.",
        sim.time_s(),
        budget.max_tool_calls,
        budget.max_sim_time_s
    );
    prompt
}
