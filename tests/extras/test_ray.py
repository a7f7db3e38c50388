"""Policies on a real Ray cluster of two nodes."""

import os
import sys
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# This comes first, because it configures Ray before importing it.
from two_nodes import ray, two_nodes

# isort: split
from a320_bench import ArgumentError, Error
from a320_bench.ray import BatchError, fly
from support import program, report_on

DRILLS = ["apu-on-stand-a", "elec-generator-a"]
PATIENCE_S = 300

# The nodes cannot import this file, so its functions travel whole.
ray.cloudpickle.register_pickle_by_value(sys.modules[__name__])


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(condition)
        time.sleep(0.05)


def follower(episode):
    episode.fly("ecam-follower")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.jsonl")}


class WithoutACluster(unittest.TestCase):
    def test_none_is_started_unasked(self):
        with self.assertRaisesRegex(Error, "ray.init"):
            fly(follower, DRILLS, [0], "unused", model="me")
        self.assertFalse(ray.is_initialized())

    def test_bad_arguments_are_named(self):
        with self.assertRaisesRegex(ArgumentError, "model="):
            fly(follower, DRILLS, [0], "unused")
        with self.assertRaisesRegex(ArgumentError, "concurrency"):
            fly(follower, DRILLS, [0], "unused", model="me", concurrency=0)
        with self.assertRaisesRegex(TypeError, "policy"):
            fly("reference", DRILLS, [0], "unused", model="me")


class OnACluster(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.cluster, cls.second = cls.enterClassContext(two_nodes())

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.out = self.folder / "runs"

    def test_a_node_dies_and_nothing_is_lost_or_doubled(self):
        folder, doomed, name = self.folder, self.second.node_id, "builtin/ecam-follower"

        def policy(episode):
            """The doomed node finishes one run and hangs in the next. The other waits for that."""
            if ray.get_runtime_context().get_node_id() != doomed:
                wait_until((folder / "killed").exists)
            elif (folder / "first").exists():
                episode.answer("list_controls")
                (folder / "hanging").touch()
                time.sleep(PATIENCE_S)
            else:
                (folder / "first").touch()
            follower(episode)

        arguments = ([*DRILLS, "line-1"], range(4), self.out)
        command = ["run", "--model", name, "--runs=4", "--scenario", *arguments[0], "--out"]
        with ThreadPoolExecutor() as threads:
            flying = threads.submit(fly, policy, *arguments, model=name)
            try:
                wait_until(lambda: flying.done() or (folder / "hanging").exists())
                wait_until(lambda: flying.done() or files_in(self.out))
                self.assertEqual(len(files_in(self.out)), 1)
                with self.assertRaisesRegex(Error, "already flying"):
                    fly(follower, *arguments, model=name)
                refusal = program("a320-bench", *command, self.out, status=1).stderr
                self.assertIn("already flying", refusal)
                self.cluster.remove_node(self.second, allow_graceful=False)
            finally:
                (folder / "killed").touch()
            cards = flying.result()

        # Ray may fly the lost runs again before it declares their node dead.
        wait_until(lambda: sorted(node["Alive"] for node in ray.nodes()) == [False, True])
        self.assertEqual({node["NodeManagerAddress"] for node in ray.nodes()}, {"127.0.0.1"})
        report, files = report_on(self.out), files_in(self.out)
        self.assertEqual((len(cards), len(files)), (12, 12))
        self.assertEqual(report["batch"], {"planned": 12, "missing": [], "repeated": []})
        self.assertEqual({card["verdict"] for card in report["scorecards"]}, {"verified"})

        program("a320-bench", *command, folder / "alone")
        alone = report_on(folder / "alone")
        for part in "aggregates", "models", "line_checks":
            self.assertEqual(report[part], alone[part])
        self.assertIn("12 finished before", program("a320-bench", *command, self.out).stderr)
        self.assertEqual(fly(lambda _: 1 / 0, *arguments, model=name), cards)
        self.assertEqual(files_in(self.out), files)

    def test_faults_are_named_and_the_same_call_flies_only_those_runs(self):
        def flaky(episode):
            if episode.seed == 1:
                raise ConnectionError("the key sk-secret was refused")
            if episode.seed == 2:
                os._exit(1)
            if episode.seed == 0:
                follower(episode)

        arguments = (DRILLS[1], range(4), self.out)
        with self.assertRaisesRegex(BatchError, "(?s)2 of 4 runs.*seed 1.*ConnectionError"):
            fly(flaky, *arguments, model="me", concurrency=1, ray_options={"max_retries": 0})
        before = files_in(self.out)
        self.assertNotIn(b"sk-secret", b"".join(before.values()))

        cards = fly(follower, *arguments, model="me")
        self.assertEqual([card["score"] for card in cards], [1, 1, 1, 0])
        self.assertLessEqual(before.items(), files_in(self.out).items())
        report = report_on(self.out)
        self.assertEqual(report["batch"], {"planned": 4, "missing": [], "repeated": []})
        self.assertEqual(len(report["scorecards"]), 5)

    def test_a_broken_policy_stops_the_batch(self):
        with self.assertRaisesRegex(BatchError, "(?s)40 of 40 runs.*ZeroDivisionError"):
            fly(lambda _: 1 / 0, DRILLS, range(20), self.out, model="me")
        self.assertEqual(len(files_in(self.out)), 5)
