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
from stdio import time_once, time_server

Row = tuple[str, str, str]
TICKS_PER_S = 5
FILES = 10_000
ROUNDS = 5
ROUND_TRIPS = 3000
HOURS = 2
# Ten times the work may cost this many times as much, which leaves room for noise.
LINEAR_UP_TO = 13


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


def best_us(*measures: Callable[[], dict[str, float]]) -> dict[str, float]:
    """Each figure's best round. They take turns, since a shared machine's speed comes and goes."""
    rounds = [
        {name: figure for measure in measures for name, figure in measure().items()}
        for _ in range(ROUNDS)
    ]
    return {name: min(figures[name] for figures in rounds) for name in rounds[0]}


def time_work(programs: Path, *arguments: str) -> list[str]:
    return [str(programs / "examples" / "time_work"), *arguments]


def figures_of(command: list[str]) -> Callable[[], dict[str, float]]:
    return lambda: json.loads(subprocess.check_output(command))


def jsbsim_step() -> dict[str, float]:
    return {"jsbsim": jsbsim_step_us()}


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


def ticks(programs: Path) -> Iterator[Row]:
    tick_us = best_us(figures_of(time_work(programs, "ticks")), jsbsim_step)
    ours, peer = tick_us["cruise_3_min"], tick_us["jsbsim"]
    yield (
        "One tick in `cruise`",
        f"{ours:.2f} µs, {1e6 / ours / TICKS_PER_S:,.0f} times real time",
        f"JSBSim's A320: {peer:.1f} µs a step, {peer / ours:.1f} times as long",
    )
    yield "The same, over ten times as long", f"{tick_us['cruise_30_min']:.2f} µs", ""
    yield "The same, with three failures under way", f"{tick_us['three_failures_3_min']:.2f} µs", ""


def ticks_in_chromium(programs: Path, tick_us: Callable[[], float]) -> Iterator[Row]:
    best = best_us(figures_of(time_work(programs, "ticks")), lambda: {"chromium": tick_us()})
    ratio = best["chromium"] / best["cruise_30_min"]
    yield "One tick in Chromium", f"{best['chromium']:.2f} µs", f"{ratio:.1f} times native"


def episodes(programs: Path) -> Iterator[Row]:
    best = best_us(figures_of(time_work(programs, "episodes")), jsbsim_step)
    for name, work in (
        ("drill", "A recorded `reference` drill, set-up included"),
        ("drill_at_its_own_seed", "The same, each drill at a seed of its own"),
        ("line_check", "A level 6 line check by the captain, generation included"),
    ):
        yield work, pace(best[name]), in_steps(best[name], best["jsbsim"])


def pace(episode_us: float) -> str:
    return f"{episode_us / 1e3:.1f} ms, {1e6 / episode_us:.1f} a core-second"


def in_steps(work_us: float, step_us: float) -> str:
    return f"{work_us / step_us:,.0f} JSBSim steps of {step_us:.1f} µs"


def long_flights(programs: Path) -> Iterator[Row]:
    commands = [time_work(programs, "flight", str(hours)) for hours in (HOURS, 10 * HOURS)]
    rounds = [[figures_of(command)()["seconds"] for command in commands] for _ in range(ROUNDS)]
    short_s, long_s = (min(times) for times in zip(*rounds, strict=True))
    short_mb, long_mb = (cost_of(command).peak_mb for command in commands)
    yield (
        f"One episode of {HOURS} hours, with two calls every 10 s",
        f"{short_s * 1e3:.0f} ms, {short_mb:.0f} MB",
        "",
    )
    yield (
        "The same, ten times as long",
        f"{long_s * 1e3:.0f} ms, {long_mb:.0f} MB",
        growth(long_s / short_s, long_mb / short_mb),
    )


def growth(time_ratio: float, memory_ratio: float) -> str:
    """Says how ten times the work grew, and whether that is more than in proportion."""
    verdict = "linear" if max(time_ratio, memory_ratio) <= LINEAR_UP_TO else "NOT LINEAR"
    return f"{time_ratio:.1f} times the time, {memory_ratio:.1f} times the memory: {verdict}"


def server(programs: Path) -> Iterator[Row]:
    command = [str(programs / "a320-mcp"), "--start", "engines-running"]
    peer_command = [sys.executable, str(Path(__file__).with_name("noop_server.py"))]
    ours, peer = (time_server(each, ROUND_TRIPS) for each in (command, peer_command))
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
    if sys.platform == "linux":
        ours_s, peer_s = (round_trip_on_one_core(each) for each in (command, peer_command))
        yield (
            "One round trip, with client and server on one core",
            f"{ours_s * 1e6:.0f} µs",
            f"the same server: {peer_s * 1e6:.0f} µs, {peer_s / ours_s:.0f} times as long",
        )


def round_trip_on_one_core(command: list[str]) -> float:
    """On a virtual machine, waking a second core can take longer than the answer does."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        return time_once(command, ROUND_TRIPS).round_trip
    finally:
        os.sched_setaffinity(0, cores)


def fly_suite(bench: str, seeds: int, out: Path) -> Cost:
    options = ["--scenario", "all", "--model", "builtin/reference", "--runs", str(seeds)]
    return cost_of([bench, "run", *options, "--out", str(out)])


def batches(bench: str, scratch: Path) -> Iterator[Row]:
    small, large = (fly_suite(bench, seeds, scratch / str(seeds)) for seeds in (1, 10))
    runs = len(trajectories(scratch / "1"))
    run_us = large.cpu_s * 1e6 / (10 * runs)

    def spent(cost: Cost) -> str:
        cores = f"{cost.cpu_s / cost.wall_s:.1f} of {os.cpu_count()} cores"
        return f"{cost.wall_s:.1f} s on {cores}, {cost.peak_mb:.0f} MB"

    yield f"`builtin/reference` over the suite, {runs:,} runs saved and scored", spent(small), ""
    yield (
        "The same, ten times as many",
        spent(large),
        growth(large.cpu_s / small.cpu_s, large.peak_mb / small.peak_mb),
    )
    yield "One run of that batch", pace(run_us), in_steps(run_us, best_us(jsbsim_step)["jsbsim"])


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
