//! What all the episodes of a running batch share.

use super::progress::Progress;
use super::stop::Stop;
use crate::provider::RetryPolicy;

pub struct Limits {
    pub concurrency: Option<usize>,
    pub retries: RetryPolicy,
    pub token_cap: Option<u64>,
}

pub struct BatchState<'a> {
    pub limits: &'a Limits,
    pub stop: Stop,
    pub progress: Progress,
}

impl BatchState<'_> {
    pub fn is_token_cap_reached(&self) -> bool {
        self.limits.token_cap.is_some_and(|cap| self.progress.tokens() >= cap)
    }
}
