"""The same calls give the same bytes from Python, Rust and JavaScript.

It needs the page's library too, so it has a stage of its own: `./test parity`.
"""

import json
import os
import subprocess
import unittest
from contextlib import suppress
from pathlib import Path

from a320_bench import Episode, ToolError, scenarios
from calls import Call, Plan, plan_of

TESTS = Path(__file__).resolve().parent.parent
STRAY_CALLS: list[Call] = [
    ("read_ecam", {}),
    ("no_such_tool", {"é": ["✈", "😀", None, True, -0.25, 1e-7, 2**53 - 1]}),
    ("advance", '{"seconds": 0.4}'),
    ("advance", '{"seconds": '),
    ("set_control", {"value": "sideways", "control": "gen_1"}),
    ("report_done", {"diagnosis": 'a "quote"\n\u2028', "actions_summary": "x" * 100_000}),
    ("snapshot", {}),
    ("report_done", {"diagnosis": "Ölverlust", "actions_summary": ""}),
    ("read_ecam", {}),
]


def from_python(plan: Plan) -> tuple[bytes, object]:
    episode = Episode(
        plan["scenario"],
        plan["seed"],
        model="example/calls",
        run_id="calls",
        started_at="2026-01-31T12:00:00Z",
    )
    for name, arguments in plan["calls"]:
        with suppress(ToolError):
            episode.call(name, arguments)
    return episode.to_jsonl().encode(), episode.score()


class Parity(unittest.TestCase):
    def test_trajectories_and_score_cards_are_the_same(self) -> None:
        plans = [plan_of("reference", id, seed) for seed, id in enumerate(scenarios()[::12])]
        plans += [plan_of("random", scenarios()[-1], 2**53 - 1)]
        plans += [plan_of("captain", "line-4", 7), plan_of("poller", "line-8", 1)]
        plans += [{"scenario": "elec-generator-a", "seed": 3, "calls": STRAY_CALLS}]
        ours = [from_python(plan) for plan in plans]
        self.assertTrue(all(b'{"type":"final"' in trajectory for trajectory, _ in ours))

        others = {
            "Rust": [f"{os.environ['A320_BIN']}/examples/fly_calls"],
            "JavaScript": ["node", str(TESTS / "browser" / "fly-calls.js")],
        }
        for language, command in others.items():
            rest = subprocess.check_output(command, input=json.dumps(plans).encode())
            for plan, (trajectory, card) in zip(plans, ours, strict=True):
                where = f"{plan['scenario']} in {language}"
                self.assertEqual(
                    rest[: len(trajectory)].split(b"\n"), trajectory.split(b"\n"), where
                )
                their_card, _, rest = rest[len(trajectory) :].partition(b"\n")
                self.assertEqual(json.loads(their_card), card, where)
            self.assertEqual(rest, b"")
