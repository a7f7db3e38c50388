//! How much work a replay would be, told from the file before any of it is done.

use a320_aircraft::Micros;
use a320_aircraft::sim::TICK;
use a320_scoring::scenario::Definition;
use a320_scoring::trajectory::Record;

use crate::tools::tick_of;

/// Some 10 s of one core. The longest shipped scenario, flown throughout at the highest rate, stays well under it.
pub(super) const MAX_TICKS: u64 = 3_000_000;
/// Checking so many of a scenario's predicates costs about as much as a tick.
const PREDICATES_PER_TICK: u64 = 100;
const TICKS_PER_CALL: u64 = 10;
/// A refusal may search the whole catalog for the nearest names.
const TICKS_PER_REFUSAL: u64 = 300;

/// In ticks of the bare aircraft. A file that understates its times is found out at the first record that does.
pub(super) fn ticks_to_replay(records: &[Record], scenario: &Definition) -> u64 {
    let ticks =
        |from_s: f64, to_s: f64, tick: Micros| Micros::from_seconds(to_s - from_s).0 / tick.0;
    let (mut flown, mut calls) = (0_u64, 0_u64);
    for record in records {
        flown = flown.saturating_add(match record {
            Record::Setup(setup) => ticks(0.0, setup.sim_time, TICK),
            Record::Clock(clock) => ticks(clock.sim_time_before, clock.sim_time_after, TICK),
            Record::ToolCall(call) => {
                calls += if call.is_error { TICKS_PER_REFUSAL } else { TICKS_PER_CALL };
                ticks(call.sim_time_before, call.sim_time_after, tick_of(&call.args))
            }
            Record::Final(last) => ticks(last.stopped_at.unwrap_or_default(), last.sim_time, TICK),
            _ => 0,
        });
    }
    flown.saturating_mul(weight_of_a_tick(scenario)).saturating_add(calls)
}

fn weight_of_a_tick(scenario: &Definition) -> u64 {
    1 + scenario.predicate_count() as u64 / PREDICATES_PER_TICK
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::MAX_RATE_HZ;

    /// Otherwise an agent could have a bad run left out, by making it too long to verify.
    #[test]
    fn no_agent_can_reach_the_limit_in_a_shipped_scenario() {
        for scenario in crate::suite().map(crate::Scenario::nominal) {
            let flown = (scenario.budget.max_sim_time_s * MAX_RATE_HZ) as u64;
            let calls = u64::from(scenario.budget.max_tool_calls) * TICKS_PER_REFUSAL;
            assert!(flown * weight_of_a_tick(scenario) + calls < MAX_TICKS / 2, "{}", scenario.id);
        }
    }
}
