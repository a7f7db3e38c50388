"""Episodes a second from Python against Rust, on one thread and on two, as a Markdown table.

Both set each episode up, make the same calls, write its trajectory as text, and score it.
`./test bench-python` builds what this needs, and runs it.
"""

import json
import os
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from a320_bench import Episode, ToolError, scenarios
from calls import Plan, plan_of

TURNS = 9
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


def cores_kept_busy(plans: list[Plan], threads: int) -> float:
    """Unlike a rate, this does not depend on how quick the cores are."""
    began = time.process_time()
    seconds = python_seconds(plans, threads)
    return (time.process_time() - began) / seconds


def rust_seconds(plans: list[Plan], threads: int) -> float:
    command = [f"{os.environ['A320_BIN']}/examples/fly_calls", "1", str(threads)]
    return float(subprocess.check_output(command, input=json.dumps(plans), text=True))


def show(work: str, plans: list[Plan]) -> None:
    """They take turns, since a shared machine's speed comes and goes, and each gives its median.

    The best turn would favour one thread, which needs only one core to be quick just then.
    """
    cases = [(timer, threads) for threads in THREADS for timer in (python_seconds, rust_seconds)]
    turns = [{case: case[0](plans, case[1]) for case in cases} for _ in range(TURNS)]
    seconds = {case: statistics.median(turn[case] for turn in turns) for case in cases}
    rate = {case: case[1] * len(plans) / seconds[case] for case in cases}
    for threads in THREADS:
        python, rust = rate[python_seconds, threads], rate[rust_seconds, threads]
        gains = [rate[timer, threads] / rate[timer, 1] for timer in (python_seconds, rust_seconds)]
        print(
            f"| {work} | {threads} | {python:.1f} | {rust:.1f} | {python / rust:.0%} "
            f"| {gains[0]:.2f} | {gains[1]:.2f} | {cores_kept_busy(plans, threads):.2f} |",
            flush=True,
        )


def main() -> None:
    print(
        "| Episodes a second | Threads | Python | Rust | Python / Rust | Python's gain | Rust's gain "
        "| Cores that Python keeps busy |"
    )
    print("| --- " * 8 + "|")
    show("Every drill", [plan_of("reference", id, 0) for id in scenarios()])
    show("Line checks of level 6", [plan_of("captain", "line-6", seed) for seed in range(8)])


if __name__ == "__main__":
    main()
