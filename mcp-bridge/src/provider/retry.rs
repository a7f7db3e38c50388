//! How often, and after how long, a failed request is sent again.

use std::time::Duration;

use super::fault::{Fault, FaultKind};
use crate::run_id::random_number;

const MAX_BACK_OFF: Duration = Duration::from_secs(60);

/// A server that has never answered is more likely mistyped than down.
const MAX_RETRIES_IF_NEVER_REACHED: u32 = 2;

#[derive(Debug, Clone, Copy)]
pub struct RetryPolicy {
    pub max_retries: u32,
    pub first_wait: Duration,
}

impl RetryPolicy {
    /// The wait before retry number `retry`, counted from 1, or `None` to give up.
    pub fn wait_before(&self, retry: u32, fault: &Fault, has_answered: bool) -> Option<Duration> {
        use FaultKind::*;
        let allowed = match fault.kind {
            // The next request is another one, and each extra can be refused only once.
            ExtraRefused => return Some(Duration::ZERO),
            _ if fault.is_final => 0,
            Unreachable if !has_answered => self.max_retries.min(MAX_RETRIES_IF_NEVER_REACHED),
            Transient | Unreachable | CacheFull | Unexplained | SuspectedContextLimit => {
                self.max_retries
            }
            _ => 0,
        };
        let doubled = self.first_wait.saturating_mul(2u32.saturating_pow(retry.saturating_sub(1)));
        let wait = doubled.min(MAX_BACK_OFF).max(fault.retry_after.unwrap_or_default());
        (retry <= allowed).then(|| wait.mul_f64(jitter()))
    }
}

/// From 1 to 1.25, so that episodes throttled together do not all come back together.
fn jitter() -> f64 {
    1.0 + (random_number() % 256) as f64 / 1024.0
}
