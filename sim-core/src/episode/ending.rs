//! The end of an episode: the run-out, and the verdict on the aircraft's state.

use super::{Episode, probe};
use crate::aircraft::parts::Micros;
use crate::catalog::Alert;
use crate::scenario::{MAX_SIM_TIME_S, Success};
use crate::sim::Sim;
use crate::trajectory::{DonePayload, EcamCheck, EndReason, Final, Record, SuccessEval};

impl Episode {
    pub(super) fn close(&mut self, reason: EndReason, done_payload: Option<DonePayload>) {
        let stopped_at = self.sim().time_s();
        // What would have happened after a fault of ours is not the agent's doing.
        if !reason.is_beyond_the_agent() {
            self.run_out();
        }
        let sim = self.sim();
        let last = Final {
            reason,
            done_payload,
            sim_time: sim.time_s(),
            tool_calls_used: self.meter.calls_used,
            ecam: probe::titles(sim),
            active_failures: probe::active_failures(sim),
            snapshot: probe::snapshot(sim, self.definition()),
            success_eval: judge(sim, &self.definition().success),
            stopped_at: Some(stopped_at),
            state_hash: Some(sim.state_hash()),
        };
        self.push(Record::Final(Box::new(last)));
        self.end_reason = Some(reason);
    }

    /// Flies on hands-off until `run_out_s` after both the stop and the last failure, so that quitting dodges nothing.
    fn run_out(&mut self) {
        let length = Micros::from_seconds(self.definition().run_out_s);
        let stopped = self.sim().time();
        let limit = stopped + Micros::from_seconds(MAX_SIM_TIME_S);
        while self.sim().time() < (stopped.max(self.world.watch.last_strike()) + length).min(limit)
        {
            self.world.tick();
        }
        self.record_events();
    }
}

/// Checks a scenario's `success` against the aircraft as it stands.
fn judge(sim: &Sim, success: &Success) -> SuccessEval {
    let final_state = probe::check_all(sim, &success.final_state);
    let check = |title: &String| EcamCheck {
        message: title.clone(),
        clear: Alert::named(title).is_ok_and(|alert| sim.ecam().is_clear_of(alert)),
    };
    let ecam_clear_of: Vec<EcamCheck> = success.ecam_clear_of.iter().map(check).collect();
    let all_passed = final_state.iter().all(|check| check.passed)
        && ecam_clear_of.iter().all(|check| check.clear);
    SuccessEval { final_state, ecam_clear_of, all_passed }
}
