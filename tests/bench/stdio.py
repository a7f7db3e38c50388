"""Times an MCP server over stdio, with a client that adds as little as it can."""

import json
import math
import os
import re
import statistics
import subprocess
import time
from dataclasses import dataclass, replace
from pathlib import Path

LAUNCHES = 9


@dataclass
class Timing:
    """Times are medians, in seconds."""

    launch: float
    round_trip: float
    peak_mb: float


def message(method: str, params: dict[str, object], number: int | None = None) -> bytes:
    identity = {} if number is None else {"id": number}
    return (
        json.dumps({"jsonrpc": "2.0", **identity, "method": method, "params": params}).encode()
        + b"\n"
    )


def time_server(command: list[str], round_trips: int) -> Timing:
    launches = [time_once(command, 1).launch for _ in range(LAUNCHES)]
    return replace(time_once(command, round_trips), launch=statistics.median(launches))


def peak_mb(process: int) -> float:
    """Not a number on a system that has no /proc."""
    status = Path(f"/proc/{process}/status")
    found = status.exists() and re.search(r"VmHWM:\s*(\d+)", status.read_text())
    return int(found[1]) / 1024 if found else math.nan


def time_once(command: list[str], round_trips: int) -> Timing:
    """From launch to the first tool result, and then each further round trip."""
    client = {"name": "bench", "version": "1"}
    hello = message(
        "initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client}, 0
    )
    calls = [
        message("tools/call", {"name": "read_ecam", "arguments": {}}, n)
        for n in range(1, round_trips + 2)
    ]

    began = time.perf_counter()
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        assert server.stdin and server.stdout
        to_server, from_server = server.stdin.fileno(), server.stdout.fileno()

        def ask(request: bytes) -> float:
            sent = time.perf_counter()
            os.write(to_server, request)
            reply = b""
            while not reply.endswith(b"\n"):
                chunk = os.read(from_server, 65536)
                if not chunk:
                    raise RuntimeError(f"{command[0]} closed its output")
                reply += chunk
            took = time.perf_counter() - sent
            if "result" not in json.loads(reply):
                raise RuntimeError(f"{command[0]} answered {reply!r}")
            return took

        ask(hello)
        ask(message("notifications/initialized", {}) + calls[0])
        launch = time.perf_counter() - began
        round_trip = statistics.median(ask(call) for call in calls[1:])
        return Timing(launch, round_trip, peak_mb(server.pid))
