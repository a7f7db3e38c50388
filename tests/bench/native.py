"""The native figures, each beside its peer."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jsbsim
from stdio import time_server

Row = tuple[str, str, str]
TICKS_PER_S = 5
FILES = 10_000


@dataclass
class Cost:
    wall_s: float
    cpu_s: float
    peak_mb: float


def cost_of(command: list[str]) -> Cost:
    """Measured by a parent of its own, since a child's peak memory starts from its parent's."""
    probe = (
        "import os, sys, time\n"
        "began = time.perf_counter()\n"
        "quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]\n"
        "_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)\n"
        "print(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)\n"
        "sys.exit(status != 0)"
    )
    return Cost(
        *map(float, subprocess.check_output([sys.executable, "-S", "-c", probe, *command]).split())
    )


def tick_costs_us() -> dict[str, float]:
    output = subprocess.check_output(
        ["cargo", "bench", "--quiet", "--locked", "-p", "sim-core", "--bench", "tick"]
    )
    return dict(json.loads(output))


def jsbsim_step_us() -> float:
    jsbsim.FGJSBBase().debug_lvl = 0  # type: ignore[no-untyped-call]
    model = jsbsim.FGFDMExec(None)
    model.load_model("A320")
    model["ic/h-sl-ft"], model["ic/mach"], model["propulsion/set-running"] = 35_000, 0.78, -1
    times = []
    for _ in range(15):
        model.run_ic()
        began = time.perf_counter()
        for _ in range(2000):
            model.run()
        times.append((time.perf_counter() - began) / 2000 * 1e6)
    return sorted(times)[len(times) // 2]


def aircraft(tick_us: dict[str, float]) -> Iterator[Row]:
    ours, peer = tick_us["cruise_30_min"], jsbsim_step_us()
    yield (
        "One tick in `cruise`",
        f"{ours:.2f} µs, {1e6 / ours / TICKS_PER_S:,.0f} times real time",
        f"JSBSim's A320: {peer:.1f} µs a step, {peer / ours:.1f} times as long",
    )
    yield "The same, over a tenth of the time", f"{tick_us['cruise_3_min']:.2f} µs", ""
    yield "The same, with three failures under way", f"{tick_us['three_failures_3_min']:.2f} µs", ""


def server(programs: Path) -> Iterator[Row]:
    ours = time_server([str(programs / "a320-mcp"), "--start", "engines-running"])
    peer = time_server([sys.executable, str(Path(__file__).with_name("noop_server.py"))])
    yield (
        "Launch to first tool result, `engines-running`",
        f"{ours.launch * 1e3:.1f} ms",
        f"no-op Python MCP server: {peer.launch * 1e3:.0f} ms, {peer.launch / ours.launch:.0f} times as long",
    )
    yield (
        "One `read_ecam` round trip",
        f"{ours.round_trip * 1e6:.0f} µs",
        f"the same server: {peer.round_trip * 1e6:.0f} µs, {peer.round_trip / ours.round_trip:.0f} times as long",
    )


def batch(programs: Path, scratch: Path, tick_us: float) -> Iterator[Row]:
    """Flies the reference over the suite until there are a tenth of FILES runs, and then FILES, and scores them."""
    bench = str(programs / "a320-bench")
    scenarios = len(json.loads(subprocess.check_output([bench, "list", "--format", "json"])))
    for wanted in (FILES // 10, FILES):
        out = scratch / str(wanted)
        runs = str(-(-wanted // scenarios))
        flying = cost_of(
            [
                bench,
                "run",
                "--scenario",
                "all",
                "--model",
                "builtin/reference",
                "--runs",
                runs,
                "--out",
                str(out),
            ]
        )
        files = sorted(out.glob("*/*.jsonl"))
        parsing_s, simulated_s = parse(files)
        share = simulated_s * TICKS_PER_S * tick_us / 1e6 / flying.cpu_s
        yield (
            f"`builtin/reference`, {len(files):,} runs recorded",
            f"{flying.wall_s:.1f} s on {flying.cpu_s / flying.wall_s:.1f} of {os.cpu_count()} cores, {flying.peak_mb:.0f} MB",
            f"per core, {share:.0%} of the bare aircraft's simulated seconds a second",
        )
        scoring = min(
            (cost_of([bench, "score", str(out)]) for _ in range(3)), key=lambda cost: cost.wall_s
        )
        yield (
            f"`score` on those {len(files):,} files",
            f"{scoring.wall_s:.2f} s, {scoring.peak_mb:.0f} MB",
            f"Python's `json.loads`: {parsing_s:.2f} s, {parsing_s / scoring.wall_s:.1f} times as long",
        )


def parse(files: list[Path]) -> tuple[float, float]:
    """How long merely reading and parsing them takes, and the simulated seconds that they hold."""
    began, simulated_s = time.perf_counter(), 0.0
    for file in files:
        records = [json.loads(line) for line in file.read_bytes().splitlines()]
        simulated_s += records[-1]["sim_time"]
    return time.perf_counter() - began, simulated_s
