"""Episodes a second from Python against Rust, on one thread and on two, as Markdown tables.

Both set each episode up, make the same calls, write its trajectory as text, and score it.
`./test bench-python` builds what this needs, and runs it.
"""

import json
import os
import subprocess
import time
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress

from a320_bench import Episode, ToolError, scenarios
from calls import Plan, plan_of

TURNS = 5
SHARES = 8
THREADS = (1, 2)


def fly_all(plans: list[Plan]) -> None:
    for plan in plans:
        episode = Episode(plan["scenario"], plan["seed"])
        for name, arguments in plan["calls"]:
            with suppress(ToolError):
                episode.call(name, arguments)
        episode.to_jsonl()
        assert episode.score()["passed"]


def python_seconds(plans: list[Plan], threads: int) -> float:
    began = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(fly_all, [plans] * threads))
    return time.perf_counter() - began


def rust_seconds(plans: list[Plan], threads: int) -> float:
    command = [f"{os.environ['A320_BIN']}/examples/fly_calls", "1", str(threads)]
    return float(subprocess.check_output(command, input=json.dumps(plans), text=True))


def show_against_rust(work: str, plans: list[Plan]) -> None:
    """They take turns and each gives its best, since a shared machine's speed comes and goes."""
    cases = [(timer, threads) for threads in THREADS for timer in (python_seconds, rust_seconds)]
    turns = [{case: case[0](plans, case[1]) for case in cases} for _ in range(TURNS)]
    rate = {case: case[1] * len(plans) / min(turn[case] for turn in turns) for case in cases}
    for threads in THREADS:
        python, rust = rate[python_seconds, threads], rate[rust_seconds, threads]
        print(
            f"| {work} | {threads} | {python:.1f} | {rust:.1f} | {python / rust:.0%} |", flush=True
        )


def show_gains(work: str, plans: list[Plan]) -> None:
    """The workers share one queue and every turn counts, so a slow core cannot set the figure."""
    shares = [plans[first::SHARES] for first in range(SHARES)] * 2

    def seconds(pool: Executor) -> float:
        began = time.perf_counter()
        list(pool.map(fly_all, shares))
        return time.perf_counter() - began

    with (
        ProcessPoolExecutor(2) as processes,
        ThreadPoolExecutor(2) as threads,
        ThreadPoolExecutor(1) as alone,
    ):
        turns = [[seconds(pool) for pool in (processes, threads, alone)] for _ in range(2 * TURNS)]
    processes_s, threads_s, alone_s = (sum(times) for times in zip(*turns, strict=True))
    print(f"| {work} | {alone_s / threads_s:.2f} | {alone_s / processes_s:.2f} |", flush=True)


def main() -> None:
    works = {
        "Every drill": [plan_of("reference", id, 0) for id in scenarios()],
        "Line checks of level 6": [plan_of("captain", "line-6", seed) for seed in range(8)],
    }
    print("| Episodes a second | Threads | Python | Rust | Python / Rust |")
    print("| --- " * 5 + "|")
    for work, plans in works.items():
        show_against_rust(work, plans)
    print("\n| Python's gain over one thread | Two threads | Two processes |")
    print("| --- " * 3 + "|")
    for work, plans in works.items():
        show_gains(work, plans)


if __name__ == "__main__":
    main()
