//! Decides whose doing it is when a turn goes wrong: the model's, or the server's or the set-up's.
//!
//! The first is scored, and the second never is. Where a reply leaves it open, we send a control
//! request that differs from the real one in one respect, and see whether that one is answered.

use std::time::Duration;

use serde_json::json;

use super::requests::{GivenUp, Halt, Requests};
use super::setup_checks::{check_model_answers, check_tools_arrive};
use crate::provider::{Conversation, Fault, FaultKind, Finish, Length, MIN_CONTEXT_TOKENS, Reply};

/// A request must fail so many times in a row before a control request is worth believing.
const MIN_FAILURES_BEFORE_CONTROL: u32 = 3;

const MALFORMED_CALL: &str = "malformed_tool_call";

pub enum Judgement {
    /// The model had its turn, however badly that went.
    Turn(Box<Reply>),
    /// The model has filled its context window.
    ContextLimit(String),
    /// The episode cannot go on, through no doing of the model's.
    Lost(Fault),
}

/// Judges each turn of one episode.
#[derive(Default)]
pub struct Attribution {
    /// The prompt's token count in the last turn, if that turn made no call.
    prompt_of_idle_turn: Option<u64>,
    has_omitted_a_turn: bool,
}

impl Attribution {
    pub async fn next_turn(
        &mut self,
        requests: &mut Requests<'_>,
        conversation: &mut Conversation,
    ) -> Result<Judgement, Halt> {
        let judgement = match requests.ask(conversation, Length::AsSet).await? {
            Ok(reply) => {
                requests.model.health().accepts_history.set_if(conversation.holds_last_turn());
                Judgement::Turn(reply.into())
            }
            Err(given_up) => self.judge_fault(requests, conversation, given_up).await?,
        };
        let Judgement::Turn(reply) = &judgement else { return Ok(judgement) };
        if let Some(judgement) = judge_truncation(conversation, reply) {
            return Ok(judgement);
        }
        let is_idle = reply.calls.is_empty();
        let earlier = std::mem::replace(
            &mut self.prompt_of_idle_turn,
            is_idle.then_some(reply.tokens.prompt),
        );
        // This turn would end the episode, so the model must have had a fair chance.
        if is_idle && (earlier.is_some() || reply.finish == Finish::ContextFull) {
            if let Some(fault) = check_model_answers(requests, conversation, reply).await? {
                return Ok(Judgement::Lost(fault));
            }
            // Counts that do not grow with the conversation are placeholders, and prove nothing.
            if earlier.is_some_and(|earlier| 0 < earlier && earlier < reply.tokens.prompt)
                && let Some(fault) = check_tools_arrive(requests, conversation, reply).await?
            {
                return Ok(Judgement::Lost(fault));
            }
        }
        Ok(judgement)
    }

    async fn judge_fault(
        &mut self,
        requests: &mut Requests<'_>,
        conversation: &mut Conversation,
        GivenUp { fault, times }: GivenUp,
    ) -> Result<Judgement, Halt> {
        let is_persistent = times >= MIN_FAILURES_BEFORE_CONTROL;
        let control = match fault.kind {
            FaultKind::Unexplained if is_persistent => conversation.clone(),
            FaultKind::SuspectedContextLimit if is_persistent => conversation.with_harmless_task(),
            FaultKind::Rejected => return self.omit_last_turn(requests, conversation, fault).await,
            _ => return judge_plain_fault(requests, conversation, fault).await,
        };
        if requests.ask_once(&control, Length::Minimal).await?.is_err() {
            return self.omit_last_turn(requests, conversation, fault).await;
        }
        // The server is well. Either it has just recovered, or the fault comes from the model.
        let fault = match requests.ask_once(conversation, Length::AsSet).await? {
            Ok(reply) => return Ok(Judgement::Turn(reply.into())),
            Err(again) if again.kind != fault.kind => again,
            Err(again) if again.kind == FaultKind::Unexplained => {
                Fault { kind: FaultKind::MalformedCall, ..again }
            }
            Err(again) => Fault { kind: FaultKind::ContextLimit, ..again },
        };
        judge_plain_fault(requests, conversation, fault).await
    }

    /// A server may refuse to take back something that the model wrote. The model has not been
    /// sampled for a refused request, so it gains nothing when we go on without those words.
    async fn omit_last_turn(
        &mut self,
        requests: &mut Requests<'_>,
        conversation: &mut Conversation,
        fault: Fault,
    ) -> Result<Judgement, Halt> {
        if self.has_omitted_a_turn && !requests.model.health().accepts_history.get() {
            let advice = "the server takes back none of the model's turns";
            return Ok(Judgement::Lost(fault.into_fatal(advice)));
        }
        let Some(shorter) = conversation.without_last_turn() else {
            return Ok(Judgement::Lost(fault));
        };
        let why = format!("{}; trying without the model's last turn", fault.message);
        requests.record_retry(1, why, Duration::ZERO)?;
        (*conversation, self.has_omitted_a_turn) = (shorter, true);
        let result = match fault.kind {
            FaultKind::Rejected => {
                requests.ask(conversation, Length::AsSet).await?.map_err(|last| last.fault)
            }
            // The retries are spent already.
            _ => requests.ask_once(conversation, Length::AsSet).await?,
        };
        match result {
            Ok(reply) => Ok(Judgement::Turn(reply.into())),
            Err(again) => judge_plain_fault(requests, conversation, again).await,
        }
    }
}

async fn judge_plain_fault(
    requests: &mut Requests<'_>,
    conversation: &Conversation,
    fault: Fault,
) -> Result<Judgement, Halt> {
    let (stop_reason, finish) = match fault.kind {
        FaultKind::MalformedCall | FaultKind::ParserError => (MALFORMED_CALL, Finish::Malformed),
        FaultKind::Filtered => ("content_filter", Finish::Filtered),
        FaultKind::EndlessReply => ("endless_reply", Finish::Normal),
        FaultKind::ContextLimit => return judge_context_limit(requests, conversation, fault).await,
        _ => return Ok(Judgement::Lost(fault)),
    };
    let (stop_reason, raw) = (stop_reason.to_owned(), json!({ "error": fault.message }));
    Ok(Judgement::Turn(Reply { stop_reason, finish, raw, ..Reply::default() }.into()))
}

async fn judge_context_limit(
    requests: &mut Requests<'_>,
    conversation: &Conversation,
    fault: Fault,
) -> Result<Judgement, Halt> {
    if conversation.turns() == 0 {
        let advice =
            "even the first request does not fit: enlarge the context window, or lower max_tokens";
        return Ok(Judgement::Lost(fault.into_fatal(advice)));
    }
    if let Some(window) = fault.window.filter(|window| *window < MIN_CONTEXT_TOKENS) {
        let trained = requests.batch.stop.unless_raised(requests.model.trained_window()).await;
        if let Some(trained) = trained.ok_or(Halt::BatchStopped)?.filter(|own| *own > window) {
            let advice = format!(
                "the server gives the model only {window} of its {trained} tokens of context, so enlarge that"
            );
            return Ok(Judgement::Lost(fault.into_fatal(&advice)));
        }
    }
    // Some servers set `max_tokens` aside, which may leave the conversation under half the window.
    if let Some(limit) =
        requests.model.max_tokens().filter(|limit| *limit > conversation.highest_count())
    {
        match requests.ask(conversation, Length::Minimal).await? {
            Ok(reply) if reply.tokens.prompt < limit => {
                let advice = "max_tokens takes up most of the context window, so lower it";
                return Ok(Judgement::Lost(fault.into_fatal(advice)));
            }
            Err(control) if control.fault.is_servers() => {
                return Ok(Judgement::Lost(control.fault));
            }
            _ => {}
        }
    }
    Ok(Judgement::ContextLimit(fault.message))
}

/// Beyond the supported window, a server that drops messages counts like one that refuses them.
fn judge_truncation(conversation: &Conversation, reply: &Reply) -> Option<Judgement> {
    let truncation = conversation.truncation_shown_by(reply)?;
    let message = format!(
        "the server truncated the conversation in silence: it counted {} tokens of about {}",
        truncation.counted, truncation.needed
    );
    if truncation.needed > MIN_CONTEXT_TOKENS && conversation.turns() > 0 {
        return Some(Judgement::ContextLimit(message));
    }
    let advice = format!(
        "{message}. Give the model a context window of at least {MIN_CONTEXT_TOKENS} tokens; \
         for Ollama, set OLLAMA_CONTEXT_LENGTH"
    );
    Some(Judgement::Lost(Fault::new(FaultKind::Fatal, &advice)))
}
