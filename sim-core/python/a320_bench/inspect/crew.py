"""The default solver, which puts a model in the seat by the rules of `a320-bench run`.

Inspect's own loop refuses a bad call before any tool sees it, which would make such calls free.
Here every call reaches the episode, and spends its budget.
"""

import dataclasses
import json
import math
import re

from inspect_ai.event import ToolEvent
from inspect_ai.log import transcript
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageTool,
    ChatMessageUser,
    ContentReasoning,
    ModelOutput,
    get_model,
)
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall, ToolCallError, ToolInfo, ToolParams
from inspect_ai.util import LimitExceededError

from .. import Episode, ToolSpec
from ..types import Usage
from .sample import current_flight

# Inspect keeps broken arguments only inside its message about them.
_BROKEN_ARGUMENTS = re.compile(r"arguments:\n\n(.*)\n\nError details: ", re.DOTALL)
_MAX_NAME_LENGTH = 64
_BYTES_PER_TOKEN = 4


@solver
def crew() -> Solver:
    """Asks the model, makes its calls, and asks again until the episode is over."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        flight = current_flight()
        episode, handover_s = flight.episode, flight.episode.time_s
        tools = [_info(spec) for spec in episode.tools()]
        has_answered = False
        while not episode.is_over:
            try:
                state.output = await get_model().generate(state.messages, tools)
                if state.output.stop_reason == "model_length" and not has_answered:
                    raise RuntimeError("even the first request does not fit in the context window")
            except LimitExceededError:
                raise
            except Exception as error:
                # The message is left to Inspect's log, because it may quote a key.
                episode.end("provider_error", f"the request failed with {type(error).__name__}")
                # A run that did something dangerous first has its 0, and gets no second try.
                if episode.score()["status"] == "scored":
                    break
                raise
            has_answered = True
            # Where calls are timed, reading is free until the agent starts the clock.
            is_reading = episode.timed_calls and episode.time_s == handover_s
            _take_turn(state, episode, None if is_reading else flight.think_rate)
        return state

    return solve


def _take_turn(state: TaskState, episode: Episode, think_rate: int | None) -> None:
    output = state.output
    message = ChatMessageAssistant(content="") if output.empty else output.message
    calls = message.tool_calls or []
    is_full = not output.empty and output.stop_reason == "model_length"
    # Without token counts, such a reply is only Inspect's way to report the server's refusal.
    if calls or output.usage or not is_full:
        reminder = episode.record_turn(
            message.text,
            has_calls=bool(calls),
            reasoning=_reasoning(message),
            stop_reason="" if output.empty else output.stop_reason,
            usage=_usage(output),
        )
        if think_rate and not episode.is_over:
            episode.wait(_tokens(output, message) / think_rate)
        # Every call is made before the conversation grows, since that may hit a message limit.
        answers = [_answer(episode, call) for call in calls]
        if is_full:
            episode.end("context_limit")
        state.messages.extend([_to_send_back(message), *answers])
        if reminder:
            state.messages.append(ChatMessageUser(content=reminder))
    else:
        episode.end("context_limit")


def _answer(episode: Episode, call: ToolCall) -> ChatMessageTool:
    text, is_refusal = episode.answer(call.function, _arguments(call))
    error = ToolCallError("unknown", text) if is_refusal else None
    name = _valid_name(call.function)
    answer = ChatMessageTool(content=text, tool_call_id=call.id, function=name, error=error)
    event = ToolEvent(
        id=call.id,
        function=call.function,
        arguments=call.arguments,
        result=text,
        error=error,
        message_id=answer.id,
    )
    transcript()._event(event)
    return answer


def _arguments(call: ToolCall) -> object:
    if call.parse_error:
        quoted = _BROKEN_ARGUMENTS.search(call.parse_error)
        return quoted[1] if quoted else call.parse_error
    try:
        json.dumps(call.arguments, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        # Python reads NaN and half a surrogate pair, which are broken JSON to `a320-bench run`.
        return json.dumps(call.arguments)
    return call.arguments


def _to_send_back(message: ChatMessageAssistant) -> ChatMessageAssistant:
    """Strict servers refuse a history with an empty turn, or with a name that no tool could have."""
    if message.tool_calls:
        calls = [
            dataclasses.replace(c, function=_valid_name(c.function)) for c in message.tool_calls
        ]
        return message.model_copy(update={"tool_calls": calls})
    return message if message.text.strip() else ChatMessageAssistant(content="(no reply)")


def _valid_name(name: str) -> str:
    start = "" if re.match(r"[A-Za-z]", name) else "_"
    return (start + re.sub(r"[^A-Za-z0-9-]", "_", name))[:_MAX_NAME_LENGTH]


def _info(spec: ToolSpec) -> ToolInfo:
    parameters = ToolParams.model_validate(spec["input_schema"])
    return ToolInfo(name=spec["name"], description=spec["description"], parameters=parameters)


def _reasoning(message: ChatMessageAssistant) -> str:
    parts = [part for part in message.content if isinstance(part, ContentReasoning)]
    return "".join((part.summary or "") if part.redacted else part.reasoning for part in parts)


def _usage(output: ModelOutput) -> Usage | None:
    if not (usage := output.usage):
        return None
    read, written = usage.input_tokens_cache_read or 0, usage.input_tokens_cache_write or 0
    return {
        # Inspect leaves the cache's share out of the input.
        "input_tokens": usage.input_tokens + read + written,
        "output_tokens": usage.output_tokens,
        "cached_tokens": read,
        "cache_write_tokens": written,
        "reasoning_tokens": usage.reasoning_tokens,
    }


def _tokens(output: ModelOutput, message: ChatMessageAssistant) -> int:
    """The output's length, which is estimated if the server counts no tokens."""
    if output.usage and output.usage.output_tokens:
        return output.usage.output_tokens
    written = message.text + _reasoning(message)
    for call in message.tool_calls or []:
        written += call.function + json.dumps(call.arguments, separators=(",", ":"))
    return math.ceil(len(written.encode(errors="replace")) / _BYTES_PER_TOKEN)
