//! The requests of one episode, with their retries and their cost.

use std::time::Duration;

use sim_core::Retry;

use super::plan::PlannedRun;
use super::state::BatchState;
use super::stop::Cause;
use crate::provider::{Conversation, Fault, FaultKind, Length, Model, Reply};
use crate::recorder::RecordedEpisode;

pub struct Requests<'a> {
    pub batch: &'a BatchState<'a>,
    pub run: &'a PlannedRun<'a>,
    pub model: &'a Model,
    pub recorded: &'a mut RecordedEpisode,
}

/// Why an episode is left before its end.
pub enum Halt {
    BatchStopped,
    CannotRecord(anyhow::Error),
}

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Self {
        Self::CannotRecord(error)
    }
}

/// The last fault of a request that was given up.
pub struct GivenUp {
    pub fault: Fault,
    /// How many tries in a row ended with this kind of fault.
    pub times: u32,
}

impl Requests<'_> {
    /// Asks until there is a reply, or no point in asking again.
    pub async fn ask(
        &mut self,
        conversation: &Conversation,
        length: Length,
    ) -> Result<Result<Reply, GivenUp>, Halt> {
        let (mut attempt, mut waits, mut times, mut last_kind) = (0, 0, 0, None);
        loop {
            let fault = match self.ask_once(conversation, length).await? {
                Ok(reply) => return Ok(Ok(reply)),
                Err(fault) => fault,
            };
            times = if last_kind.replace(fault.kind) == Some(fault.kind) { times + 1 } else { 1 };
            let has_answered = self.model.health().has_answered.get();
            let Some(wait) = self.batch.limits.retries.wait_before(waits + 1, &fault, has_answered)
            else {
                return Ok(Err(GivenUp { fault, times }));
            };
            attempt += 1;
            // A request that was changed goes out at once, and uses up no retry.
            waits += u32::from(fault.kind != FaultKind::ExtraRefused);
            self.record_retry(attempt, fault.message, wait)?;
            self.batch.stop.unless_raised(tokio::time::sleep(wait)).await;
        }
    }

    pub async fn ask_once(
        &self,
        conversation: &Conversation,
        length: Length,
    ) -> Result<Result<Reply, Fault>, Halt> {
        if self.batch.is_token_cap_reached() {
            return Err(Halt::BatchStopped);
        }
        let asked = self.batch.stop.unless_raised(self.model.ask(conversation, length)).await;
        let result = asked.ok_or(Halt::BatchStopped)?;
        let tokens =
            result.as_ref().map_or_else(|fault| fault.tokens, |reply| reply.tokens.total());
        self.batch.progress.count_tokens(tokens);
        let is_uncounted = tokens == 0 && result.as_ref().is_ok_and(Reply::is_from_model);
        if is_uncounted && self.batch.limits.token_cap.is_some() {
            self.stop_batch("it reports no token counts, so --token-cap cannot be kept");
        }
        Ok(result)
    }

    pub fn record_retry(&mut self, attempt: u32, why: String, wait: Duration) -> Result<(), Halt> {
        let (run, seconds) = (self.run, wait.as_secs_f64());
        self.batch.progress.note(format_args!("{run}: {why}; retry {attempt} in {seconds:.1} s"));
        let retry = Retry::new(attempt, why, (seconds * 1000.0).round() as u64);
        Ok(self.recorded.update(|episode| episode.record_retry(retry))?)
    }

    pub fn stop_batch(&self, why: &str) {
        self.batch.stop.raise(Cause::Fatal(format!("{}: {why}", self.run.agent.adapter.model)));
    }
}
