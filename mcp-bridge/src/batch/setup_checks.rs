//! Before a run is scored for making no call, checks that the model could have made one.
//!
//! Each check gives the fault if the set-up is wrong. Once passed, it is not made again.

use super::requests::{Halt, Requests};
use crate::provider::{Conversation, Fault, FaultKind, Finish, Length, Reply};

/// A filter or a parser that fails on every request says nothing about the model.
pub async fn check_model_answers(
    requests: &mut Requests<'_>,
    conversation: &Conversation,
    reply: &Reply,
) -> Result<Option<Fault>, Halt> {
    let has_answered = &requests.model.health().has_answered;
    if has_answered.get() {
        return Ok(None);
    }
    // A single token is too short for a parser to fail on.
    let length = if reply.finish == Finish::Malformed { Length::Minimal } else { Length::AsSet };
    let outcome = match requests.ask(&conversation.with_harmless_task(), length).await? {
        Ok(control) => format!("its replies end with {}", control.stop_reason),
        Err(control) => control.fault.message,
    };
    let message = format!("the model has never answered, even on a harmless task: {outcome}");
    Ok((!has_answered.get()).then(|| Fault::new(FaultKind::Fatal, &message)))
}

/// llama.cpp drops the tools in silence if the chat template has no place for them.
pub async fn check_tools_arrive(
    requests: &mut Requests<'_>,
    conversation: &Conversation,
    reply: &Reply,
) -> Result<Option<Fault>, Halt> {
    let sees_tools = &requests.model.health().sees_tools;
    if sees_tools.get() {
        return Ok(None);
    }
    match requests.ask(&conversation.without_tools(), Length::Minimal).await? {
        Ok(control) if control.tokens.prompt == reply.tokens.prompt => {
            let message = "the tools never reach the model: a request has as many tokens without \
                           them. The server needs a chat template with a place for tools";
            Ok(Some(Fault::new(FaultKind::Fatal, message)))
        }
        Err(control) if control.fault.is_servers() => Ok(Some(control.fault)),
        _ => {
            sees_tools.set();
            Ok(None)
        }
    }
}
