//! The end of an episode: the run-out, and the verdict on the aircraft's state.

use a320_aircraft::Micros;
use a320_aircraft::catalog::{Alert, Control};
use a320_aircraft::sim::Sim;
use a320_scoring::scenario::MAX_SIM_TIME_S;
use a320_scoring::trajectory::{DonePayload, EcamCheck, EndReason, Final, SuccessEval};

use super::apply::Watcher;
use super::{Episode, setup};
use crate::binding::BoundScenario;
use crate::tools::{Effect, ToolError};

impl Episode {
    pub(super) fn close(
        &mut self,
        reason: EndReason,
        done_payload: Option<DonePayload>,
        watcher: Watcher,
    ) {
        let stopped_at = self.sim().time_s();
        // What would have happened after a fault of ours is not the agent's doing.
        if !reason.is_beyond_the_agent() {
            self.run_out(watcher);
        }
        let (sim, scenario) = (self.world.sim(), self.world.scenario());
        self.log.add_final(Final {
            reason,
            done_payload,
            sim_time: sim.time_s(),
            tool_calls_used: self.meter.calls_used,
            ecam: setup::alert_titles(sim),
            active_failures: setup::failure_ids(sim),
            snapshot: scenario.snapshot.take(sim),
            success_eval: self.success_at_shutdown.take().unwrap_or_else(|| judge(sim, scenario)),
            stopped_at: Some(stopped_at),
            state_hash: Some(sim.state_hash()),
            accident: sim.accident().map(|accident| accident.describe().to_owned()),
        });
        self.end_reason = Some(reason);
    }

    /// Flies on hands-off until `run_out_s` after both the stop and the last failure, so that quitting dodges nothing.
    fn run_out(&mut self, watcher: Watcher) {
        let length = Micros::from_seconds(self.definition().run_out_s);
        let stopped = self.sim().time();
        let limit = stopped + Micros::from_seconds(MAX_SIM_TIME_S);
        while self.sim().time() < (stopped.max(self.world.last_failure_time()) + length).min(limit)
            && self.sim().accident().is_none()
        {
            self.world.tick();
            watcher(self.sim());
        }
        self.log.add_events(self.world.take_events());
    }
}

/// For an aircraft that has landed: the checks, if `effect` shuts an engine down and they all hold until then.
/// From version 3 on that stands as the outcome, since most drills ask for power or pressure from the engines.
pub(super) fn success_at_shutdown(
    effect: &Result<Effect, ToolError>,
    sim: &Sim,
    scenario: &BoundScenario,
) -> Option<SuccessEval> {
    let is_shutdown = matches!(
        effect,
        Ok(Effect::SetControl(Control::ENG_MASTER_1 | Control::ENG_MASTER_2, 0.0))
    );
    (is_shutdown && scenario.is_timed).then(|| judge(sim, scenario)).filter(|eval| eval.all_passed)
}

/// Checks a scenario's `success` against the aircraft as it stands.
fn judge(sim: &Sim, scenario: &BoundScenario) -> SuccessEval {
    let final_state = scenario.final_state.check(sim);
    let check = |alert: &Alert| EcamCheck {
        message: alert.title().to_owned(),
        clear: sim.is_clear_of(*alert),
    };
    let ecam_clear_of: Vec<EcamCheck> = scenario.ecam_clear_of.iter().map(check).collect();
    let all_passed = final_state.iter().all(|check| check.passed)
        && ecam_clear_of.iter().all(|check| check.clear);
    SuccessEval { final_state, ecam_clear_of, all_passed }
}
