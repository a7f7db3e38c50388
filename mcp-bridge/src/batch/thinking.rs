//! `--think-rate`: the simulated time that a model's own words cost it.

use std::time::Duration;

use sim_core::Episode;

use crate::provider::{BYTES_PER_TOKEN, Reply};

pub struct Thinking {
    tokens_per_s: Option<u32>,
    handover_s: f64,
}

impl Thinking {
    /// `episode` is at hand-over.
    pub fn new(tokens_per_s: Option<u32>, episode: &Episode) -> Self {
        Self { tokens_per_s, handover_s: episode.sim().time_s() }
    }

    /// What passes before the calls of `reply` are made.
    pub fn cost(&self, reply: &Reply, episode: &Episode) -> Option<Duration> {
        // Where calls are timed, the agent is told that reading is free until it starts the clock.
        let is_reading = episode.times_calls() && episode.sim().time_s() == self.handover_s;
        let rate = self.tokens_per_s.filter(|_| !is_reading)?;
        Duration::from_secs(tokens_in(reply)).checked_div(rate)
    }
}

/// They are estimated if the server counts none.
fn tokens_in(reply: &Reply) -> u64 {
    if reply.tokens.output > 0 {
        return reply.tokens.output;
    }
    let calls = reply.calls.iter().map(|call| call.name.len() + call.arguments.to_string().len());
    let bytes = reply.text.len() + reply.reasoning.len() + calls.sum::<usize>();
    (bytes as u64).div_ceil(BYTES_PER_TOKEN)
}
