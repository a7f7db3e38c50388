//! From a cold aircraft to hand-over: the world, the start state, the first failures, and the validity gate.

use std::fmt::Write;

use a320_aircraft::Micros;
use a320_aircraft::sim::{Sim, SimError, TICK};
use a320_scoring::scenario::Definition;
use a320_scoring::trajectory::{Setup, ValidityGate};

use crate::binding::{BoundScenario, Condition, Timing};
use crate::line;

/// How long a failure's `when` is waited for.
const MAX_WAIT: Micros = Micros::from_seconds(3600.0);

pub(super) fn hand_over(definition: &Definition, bound: &BoundScenario, seed: u64) -> (Sim, Setup) {
    let altitude_ft = definition.initial_state.altitude_ft;
    let (mut sim, started) = Sim::started(seed, &bound.world_controls, bound.start, altitude_ft);
    let error = started.and_then(|()| prepare(&mut sim, bound)).err();
    let setup = Setup {
        sim_time: sim.time_s(),
        validity_gate: gate(&sim, definition, bound, error),
        active_failures: failure_ids(&sim),
        snapshot: bound.snapshot.take(&sim),
    };
    (sim, setup)
}

pub(super) fn alert_titles(sim: &Sim) -> Vec<String> {
    sim.alerts().into_iter().map(str::to_owned).collect()
}

pub(super) fn failure_ids(sim: &Sim) -> Vec<String> {
    sim.active_failures().into_iter().map(|failure| failure.id().to_owned()).collect()
}

fn prepare(sim: &mut Sim, bound: &BoundScenario) -> Result<(), SimError> {
    bound.set_controls.iter().try_for_each(|(control, value)| sim.set(*control, *value))?;
    if let Some(flight) = bound.flight() {
        flight.place(sim)?;
    }

    let set_up = sim.time();
    for scheduled in &bound.failures {
        match &scheduled.timing {
            Timing::AfterSetup(delay) => sim.advance((set_up + *delay - sim.time()).seconds())?,
            Timing::BeforeHandover(condition) => wait_for(sim, condition)?,
            Timing::InFlight { .. } => continue,
        }
        sim.set_failed(scheduled.failure, true);
        sim.advance(scheduled.settle_s)?;
    }
    Ok(())
}

fn wait_for(sim: &mut Sim, condition: &Condition) -> Result<(), SimError> {
    let limit = sim.time() + MAX_WAIT;
    while !condition.holds(sim) {
        if sim.time() >= limit {
            let waited_s = MAX_WAIT.seconds();
            return Err(SimError::StartNotReached(format!(
                "{condition} did not come to hold in {waited_s} s"
            )));
        }
        sim.tick(TICK);
    }
    Ok(())
}

fn gate(
    sim: &Sim,
    definition: &Definition,
    bound: &BoundScenario,
    error: Option<SimError>,
) -> ValidityGate {
    let ecam = alert_titles(sim);
    let those = |titles: &[String], are_shown: bool| -> Vec<String> {
        titles.iter().filter(|title| ecam.contains(title) == are_shown).cloned().collect()
    };
    let missing = those(&definition.expected_ecam.must_appear, false);
    let must_not_appear_present = those(&definition.expected_ecam.must_not_appear, true);
    let state = bound.expected_state.check(sim);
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
pub(super) fn prompt(
    definition: &Definition,
    bound: &BoundScenario,
    sim: &Sim,
    pace: &str,
) -> String {
    let mut prompt = definition.task_prompt.trim().to_owned();
    if let Some(briefing) = &definition.briefing {
        let _ = write!(prompt, "\n\nBriefing: {}", briefing.trim());
    }
    if let Some(flight) = bound.flight() {
        let _ = write!(prompt, "\n\n{}", line::briefing(flight, bound.start));
    }
    let budget = definition.budget;
    let _ = write!(
        prompt,
        "\n\nThe clock reads t={:?}s. Your budget from now is {} tool calls and {} simulated seconds. {pace}",
        sim.time_s(),
        budget.max_tool_calls,
        budget.max_sim_time_s
    );
    prompt
}
