//! A model flies one episode: ask, record, call the tools, answer, and ask again.

use sim_core::card::Usage;
use sim_core::{EndReason, Ending, Retry, Turn};

use super::plan::PlannedRun;
use super::state::BatchState;
use super::stop::Cause;
use crate::provider::{self, Answer, Conversation, Fault, FaultKind, Model, Reply};
use crate::recorder::RecordedEpisode;

/// How Anthropic ends a reply that ran into the context window.
const CONTEXT_FULL_STOP_REASON: &str = "model_context_window_exceeded";

/// So many episodes lost in a row mean that the provider is down, not unlucky.
const MAX_EPISODES_LOST_IN_A_ROW: u32 = 5;

pub struct ModelRun<'a> {
    pub batch: &'a BatchState<'a>,
    pub run: &'a PlannedRun<'a>,
    pub model: &'a Model,
    pub recorded: &'a mut RecordedEpisode,
}

impl ModelRun<'_> {
    /// Flies to the end. If the batch stops first, the file is left without its `final` record.
    pub async fn fly(&mut self) -> anyhow::Result<()> {
        let episode = self.recorded.episode();
        let mut conversation =
            self.model.begin(episode.instructions(), episode.prompt(), episode.tools());
        while !self.recorded.episode().is_over() {
            match self.ask(&conversation).await? {
                Some(Ok(reply)) => {
                    self.check_tokens_are_counted(&reply);
                    self.take_turn(reply, &mut conversation)?;
                }
                Some(Err(fault)) => self.handle_fault(fault, &mut conversation)?,
                None => return Ok(()),
            }
        }
        if self.recorded.episode().end_reason() != Some(EndReason::ProviderError) {
            self.model.health().count_finished_episode();
        }
        Ok(())
    }

    /// Asks until there is a reply or no point in asking again. `None` if the batch has stopped.
    async fn ask(
        &mut self,
        conversation: &Conversation,
    ) -> anyhow::Result<Option<Result<Reply, Fault>>> {
        let BatchState { stop, progress, limits, .. } = self.batch;
        let retries = limits.retries;
        for attempt in 1.. {
            if self.batch.is_token_cap_reached() {
                break;
            }
            let fault = match stop.unless_raised(self.model.ask(conversation)).await {
                Some(Err(fault)) => fault,
                other => return Ok(other),
            };
            let Some(wait) =
                retries.wait_before(attempt, &fault, self.model.health().has_answered())
            else {
                return Ok(Some(Err(fault)));
            };
            let (run, message, seconds) = (self.run, fault.message, wait.as_secs_f64());
            progress.note(format_args!("{run}: {message}; retry {attempt} in {seconds:.1} s"));
            let retry = Retry::new(attempt, message, (seconds * 1000.0).round() as u64);
            self.recorded.update(|episode| episode.record_retry(retry))?;
            stop.unless_raised(tokio::time::sleep(wait)).await;
        }
        Ok(None)
    }

    fn check_tokens_are_counted(&self, reply: &Reply) {
        if self.batch.limits.token_cap.is_some()
            && (reply.tokens.input, reply.tokens.output) == (0, 0)
        {
            let model = &self.run.agent.adapter.model;
            let why = format!("{model} reports no token counts, so --token-cap cannot be kept");
            self.batch.stop.raise(Cause::Fatal(why));
        }
    }

    fn take_turn(&mut self, reply: Reply, conversation: &mut Conversation) -> anyhow::Result<()> {
        self.batch.progress.count_tokens(reply.tokens.input.saturating_add(reply.tokens.output));
        conversation.add_reply(&reply);
        let has_calls = !reply.calls.is_empty();
        let nudge =
            self.recorded.update(|episode| episode.record_turn(as_record(&reply), has_calls))?;
        let mut answers = Vec::new();
        for call in reply.calls {
            let result = self.recorded.call(&call.name, &call.arguments)?;
            let is_error = result.is_err();
            let text = result.map_or_else(|error| error.to_string(), |value| value.to_string());
            answers.push(Answer { call, text, is_error });
        }
        if has_calls {
            conversation.add_answers(&answers);
        }
        if let Some(nudge) = nudge {
            conversation.add_user_text(nudge);
        }
        if reply.stop_reason == CONTEXT_FULL_STOP_REASON {
            self.recorded.update(|episode| episode.end(Ending::ContextLimit))?;
        }
        Ok(())
    }

    /// A fault that is the model's doing stays in the denominator. Any other is an error.
    fn handle_fault(
        &mut self,
        fault: Fault,
        conversation: &mut Conversation,
    ) -> anyhow::Result<()> {
        let stop_reason = match fault.kind {
            FaultKind::MalformedCall => "malformed_tool_call",
            FaultKind::Filtered => "content_filter",
            FaultKind::ContextLimit => {
                self.batch.progress.note(format_args!("{}: {}", self.run, fault.message));
                return self.recorded.update(|episode| episode.end(Ending::ContextLimit));
            }
            _ => {
                if self.should_stop_batch(&fault) {
                    let model = &self.run.agent.adapter.model;
                    self.batch.stop.raise(Cause::Fatal(format!("{model}: {}", fault.message)));
                }
                return self
                    .recorded
                    .update(|episode| episode.end(Ending::ProviderError(fault.message)));
            }
        };
        let raw = serde_json::json!({ "error": fault.message });
        self.take_turn(
            Reply { stop_reason: stop_reason.to_owned(), raw, ..Reply::default() },
            conversation,
        )
    }

    fn should_stop_batch(&self, fault: &Fault) -> bool {
        let health = self.model.health();
        let is_set_up_wrongly = !health.has_answered()
            && matches!(fault.kind, FaultKind::Rejected | FaultKind::Unreachable);
        health.count_lost_episode() >= MAX_EPISODES_LOST_IN_A_ROW
            || is_set_up_wrongly
            || fault.kind == FaultKind::Fatal
            || provider::retry_after_is_too_long(fault)
    }
}

fn as_record(reply: &Reply) -> Turn {
    let mut usage = Usage::default();
    usage.input_tokens = reply.tokens.input;
    usage.output_tokens = reply.tokens.output;
    usage.cached_tokens = reply.tokens.cached;
    usage.reasoning_tokens = reply.tokens.reasoning;

    let mut turn = Turn::default();
    turn.text = reply.text.clone();
    turn.stop_reason = reply.stop_reason.clone();
    turn.provider_raw = reply.raw.clone();
    turn.usage = Some(usage).filter(|usage| *usage != Usage::default());
    turn
}
