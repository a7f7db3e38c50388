//! The one tool in which time passes.

use std::fmt::Write;

use super::ToolError;
use crate::aircraft::parts::Micros;
use crate::ecam::Level;
use crate::sim::{Sim, TICK};

pub(crate) const LONGEST_ADVANCE_S: f64 = 600.0;
pub(super) const HIGHEST_RATE_HZ: f64 = 200.0;
const SHORTEST_S: f64 = 0.001;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Advance {
    pub duration: Micros,
    tick: Micros,
    stops_on_alert: bool,
}

impl Advance {
    pub fn new(
        seconds: f64,
        rate_hz: Option<f64>,
        stops_on_alert: bool,
    ) -> Result<Self, ToolError> {
        if !(SHORTEST_S..=LONGEST_ADVANCE_S).contains(&seconds) {
            let problem = format!(
                "seconds must be from {SHORTEST_S} to {LONGEST_ADVANCE_S}, not {seconds:?}; for longer, call again"
            );
            return Err(ToolError::Refused(problem));
        }
        let tick = match rate_hz {
            None => TICK,
            // A slower rate is subdivided, so that none skips physics.
            Some(rate) if rate > 0.0 && rate <= HIGHEST_RATE_HZ => {
                TICK.min(Micros::from_seconds(1.0 / rate))
            }
            Some(rate) => {
                return Err(ToolError::Refused(format!(
                    "rate must be above 0 and at most {HIGHEST_RATE_HZ}, not {rate:?}"
                )));
            }
        };
        Ok(Self { duration: Micros::from_seconds(seconds), tick, stops_on_alert })
    }

    /// Runs the aircraft, and says for how long and which master lights came on.
    pub fn run(self, sim: &mut Sim, mut after_tick: impl FnMut(&mut Sim)) -> String {
        let began = sim.time();
        let end = began + self.duration;
        let mut calls: Vec<(Level, f64)> = Vec::new();
        while sim.time() < end && (calls.is_empty() || !self.stops_on_alert) {
            sim.tick(self.tick.min(end - sim.time()));
            after_tick(sim);
            if let Some(level) = sim.ecam().master_call()
                && calls.iter().all(|call| call.0 != level)
            {
                calls.push((level, sim.time_s()));
            }
        }

        let mut report =
            format!("advanced {}s (t={:?}s)", (sim.time() - began).seconds(), sim.time_s());
        for (level, time_s) in calls {
            let _ = write!(report, "; master {} at t={time_s:?}s", level.severity());
        }
        report
    }
}
