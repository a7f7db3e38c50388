//! A model flies one episode: ask, record, call the tools, answer, and ask again.

use sim_core::card::Usage;
use sim_core::{Ending, Input, Turn};

use super::attribution::{Attribution, Judgement};
use super::requests::{Halt, Requests};
use super::thinking::Thinking;
use crate::provider::{Answer, Conversation, Fault, FaultKind, Finish, Reply};
use crate::recorder::RecordedEpisode;

/// So many episodes lost in a row mean that the provider is down, not unlucky.
const MAX_EPISODES_LOST_IN_A_ROW: u32 = 5;

/// Flies to the end. If the batch stops first, the file is left without its `final` record.
pub async fn fly(mut requests: Requests<'_>) -> anyhow::Result<()> {
    let episode = requests.recorded.episode();
    let mut conversation =
        requests.model.begin(episode.instructions(), episode.prompt(), episode.tools());
    let thinking = Thinking::new(requests.run.agent.adapter.think_rate, episode);
    let mut attribution = Attribution::default();
    while !requests.recorded.episode().is_over() {
        match attribution.next_turn(&mut requests, &mut conversation).await {
            Ok(Judgement::Turn(reply)) => {
                take_turn(requests.recorded, *reply, &thinking, &mut conversation)?
            }
            Ok(Judgement::ContextLimit(message)) => {
                requests.batch.progress.note(format_args!("{}: {message}", requests.run));
                requests.recorded.update(|episode| episode.end(Ending::ContextLimit))?;
            }
            Ok(Judgement::Lost(fault)) => return end_unscored(&mut requests, fault),
            Err(Halt::BatchStopped) => return Ok(()),
            Err(Halt::CannotRecord(error)) => return Err(error),
        }
    }
    requests.model.health().count_finished_episode();
    Ok(())
}

fn take_turn(
    recorded: &mut RecordedEpisode,
    reply: Reply,
    thinking: &Thinking,
    conversation: &mut Conversation,
) -> anyhow::Result<()> {
    conversation.add_reply(&reply);
    let has_calls = !reply.calls.is_empty();
    let nudge = recorded.update(|episode| episode.record_turn(as_record(&reply), has_calls))?;
    if let Some(cost) = thinking.cost(&reply, recorded.episode()) {
        recorded.update(|episode| episode.apply(&Input::wait(cost)))?;
    }
    let mut answers = Vec::new();
    for call in reply.calls {
        let result = recorded.call(&call.name, &call.arguments)?;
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
    if reply.finish == Finish::ContextFull {
        recorded.update(|episode| episode.end(Ending::ContextLimit))?;
    }
    Ok(())
}

fn end_unscored(requests: &mut Requests, fault: Fault) -> anyhow::Result<()> {
    let health = requests.model.health();
    if health.count_lost_episode() >= MAX_EPISODES_LOST_IN_A_ROW
        || !health.has_answered.get()
        || fault.kind == FaultKind::Fatal
    {
        requests.stop_batch(&fault.message);
    }
    requests.recorded.update(|episode| episode.end(Ending::ProviderError(fault.message)))
}

fn as_record(reply: &Reply) -> Turn {
    let mut usage = Usage::default();
    usage.input_tokens = reply.tokens.input;
    usage.output_tokens = reply.tokens.output;
    usage.cached_tokens = reply.tokens.cached;
    usage.cache_write_tokens = reply.tokens.cache_writes;
    usage.reasoning_tokens = reply.tokens.reasoning;

    let mut turn = Turn::default();
    turn.text = reply.text.clone();
    turn.reasoning = reply.reasoning.clone();
    turn.stop_reason = reply.stop_reason.clone();
    turn.provider_raw = reply.raw.clone();
    turn.usage = Some(usage).filter(|usage| *usage != Usage::default());
    turn
}
