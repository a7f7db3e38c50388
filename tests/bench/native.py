"""The native figures, each beside its peer."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import jsbsim
from stdio import time_server

Row = tuple[str, str, str]
TICKS_PER_S = 5
FILES = 10_000
ROUNDS = 5
ROUND_TRIPS = 3000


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


def tick_costs_us(in_chromium: Callable[[], float]) -> dict[str, float]:
    """Each one's best round. They take turns, since a shared machine's speed comes and goes."""
    command = ["cargo", "bench", "--quiet", "--locked", "-p", "a320-aircraft", "--bench", "tick"]
    rounds = [
        json.loads(subprocess.check_output(command))
        | {"jsbsim": jsbsim_step_us(), "chromium": in_chromium()}
        for _ in range(ROUNDS)
    ]
    return {name: min(costs[name] for costs in rounds) for name in rounds[0]}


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
    return median(times)


def aircraft(tick_us: dict[str, float]) -> Iterator[Row]:
    ours, peer = tick_us["cruise_3_min"], tick_us["jsbsim"]
    yield (
        "One tick in `cruise`",
        f"{ours:.2f} µs, {1e6 / ours / TICKS_PER_S:,.0f} times real time",
        f"JSBSim's A320: {peer:.1f} µs a step, {peer / ours:.1f} times as long",
    )
    yield "The same, over ten times as long", f"{tick_us['cruise_30_min']:.2f} µs", ""
    yield "The same, with three failures under way", f"{tick_us['three_failures_3_min']:.2f} µs", ""
    chromium = tick_us["chromium"]
    yield "The same, in Chromium", f"{chromium:.2f} µs", f"{chromium / ours:.1f} times native"


def server(programs: Path) -> Iterator[Row]:
    command = [str(programs / "a320-mcp"), "--start", "engines-running"]
    ours = time_server(command, ROUND_TRIPS)
    peer = time_server(
        [sys.executable, str(Path(__file__).with_name("noop_server.py"))], ROUND_TRIPS
    )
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
    longer = time_server(command, 10 * ROUND_TRIPS)
    yield (
        "The same, over ten times as many",
        f"{longer.round_trip * 1e6:.0f} µs, {longer.peak_mb:.0f} MB",
        f"{ours.peak_mb:.0f} MB after {ROUND_TRIPS:,}",
    )


def flying(bench: str, scratch: Path, tick_us: float) -> Iterator[Row]:
    """Leaves the runs at ten seeds in `scratch/10`."""
    for seeds in ("1", "10"):
        out = scratch / seeds
        options = ["--scenario", "all", "--model", "builtin/reference", "--runs", seeds]
        cost = cost_of([bench, "run", *options, "--out", str(out)])
        files = trajectories(out)
        simulated_s = sum(parse(file)[-1]["sim_time"] for file in files)
        share = simulated_s * TICKS_PER_S * tick_us / 1e6 / cost.cpu_s
        cores = f"{cost.cpu_s / cost.wall_s:.1f} of {os.cpu_count()} cores"
        yield (
            f"`builtin/reference` over the suite, {len(files):,} runs recorded",
            f"{cost.wall_s:.1f} s on {cores}, {cost.peak_mb:.0f} MB",
            f"per core, {share:.0%} of the bare aircraft's simulated seconds a second",
        )


def scoring(bench: str, folder: Path) -> Iterator[Row]:
    files = trajectories(folder)
    rounds = [
        (cost_of([bench, "score", str(folder)]), parsing_s(files))
        for _ in range(ROUNDS if len(files) <= FILES else 2)
    ]
    ours_s, peer_s = min(cost.wall_s for cost, _ in rounds), min(took for _, took in rounds)
    yield (
        f"`score` on {len(files):,} files",
        f"{ours_s:.2f} s, {rounds[0][0].peak_mb:.0f} MB",
        f"Python's `json.loads`: {peer_s:.2f} s, {peer_s / ours_s:.1f} times as long",
    )


def trajectories(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.jsonl"))


def copy_as_other_models(files: list[Path], folder: Path, count: int) -> None:
    for number in range(count):
        model, place = divmod(number, len(files))
        file = files[place]
        copy = folder / str(model) / file.parent.name / file.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(
            file.read_bytes().replace(b'"model":"builtin/', b'"model":"copy-%d/' % model)
        )
    # Otherwise the system would be writing them out during the measurement.
    os.sync()


def parse(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def parsing_s(files: list[Path]) -> float:
    began = time.perf_counter()
    for file in files:
        parse(file)
    return time.perf_counter() - began
