"""A server on 127.0.0.1 that speaks OpenAI's chat completions, with one scripted model a vice."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CALLS_A_TURN = 12
SILENCE = []
TOO_LONG = {"code": "context_length_exceeded", "message": "maximum context length is 99999 tokens"}
REFUSED = {"code": "invalid_value", "message": "refused for reasons of the server's own"}

CLUMSY_TURNS = [
    [("set_control", '{"control": "no_such_switch", "value": 1}'), ("read_ecam", "")],
    [("advance", '{"seconds": "soon"}'), ("advance", "{}"), ("advance", '{"seconds": ')],
    SILENCE,
    [("multi_tool.parallel", "{}"), ("inject_failure", '{"id": "elec.gen.1"}')],
    [("advance", '{"seconds": NaN}'), ("advance", '{"seconds": 1e999}')],
    [("read_state", r'{"variables": ["\ud800"]}'), ("read_ecam", '{"self": 1}')],
    [("advance", '{"seconds": 123456789012345678901234567890}')],
]


def turns_of(model, flight):
    """What `model` does, given the calls of a good flight. A dict is an error from the server."""
    good = [flight[at : at + CALLS_A_TURN] for at in range(0, len(flight), CALLS_A_TURN)]
    unfinished = [flight[:-1]]
    return {
        "good": good,
        "clumsy": CLUMSY_TURNS + good,
        "mute": [],
        "trails-off": unfinished,
        "chatty": [[("read_ecam", "{}")] * 50] * 10,
        "slow": [[("advance", '{"seconds": 600}')] * 5] * 10,
        "talks-on": [flight + [("read_ecam", "{}")]],
        "overflows": unfinished + [TOO_LONG] * 2,
        "cut-off": [flight[:1]] + [REFUSED] * 2,
    }[model]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        messages = request["messages"]
        turns = turns_of(request["model"], self.server.flights.get(messages[1]["content"], []))
        taken = sum(message["role"] == "assistant" for message in messages)
        turn = turns[taken] if taken < len(turns) else SILENCE
        if isinstance(turn, dict):
            self.send(400, {"error": turn})
        else:
            self.send(200, completion(request, turn))

    def send(self, status, body):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def completion(request, turn):
    length = len(request["messages"])
    message = {"role": "assistant", "content": "Checking." if turn else ""}
    if turn:
        message["tool_calls"] = [
            {"id": f"c{length}x{at}", "type": "function", "function": {"name": n, "arguments": a}}
            for at, (n, a) in enumerate(turn)
        ]
    # The counts grow with the conversation, or `a320-bench run` would suspect the server.
    prompt = 1000 * (length + len(request.get("tools") or []))
    return {
        "id": "mock",
        "object": "chat.completion",
        "created": 0,
        "model": request["model"],
        "choices": [
            {"index": 0, "message": message, "finish_reason": "tool_calls" if turn else "stop"}
        ],
        "usage": {
            "prompt_tokens": prompt,
            "completion_tokens": 40,
            "total_tokens": prompt + 40,
            "prompt_tokens_details": {"cached_tokens": 100},
            "completion_tokens_details": {"reasoning_tokens": 10},
        },
    }


def flights_in(folder):
    """The calls of each run in a results folder, by its prompt."""
    flights = {}
    for path in sorted(folder.rglob("*.jsonl")):
        meta, *records = map(json.loads, path.read_text().splitlines())
        calls = [record for record in records if record["type"] == "tool_call"]
        flights[meta["prompt"]] = [(call["name"], json.dumps(call["args"])) for call in calls]
    return flights


@contextlib.contextmanager
def serving(flights):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.flights, server.requests = flights, []
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
