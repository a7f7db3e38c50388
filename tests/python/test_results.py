"""Results folders from Python, held to what `a320-bench` writes and prints."""

import gzip
import json
import os
import pickle
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import a320_bench as a320
from a320_bench import ArgumentError, Batch, Episode, TrajectoryError

SCENARIOS = ["line-2", "elec-generator-a"]


def bench(*arguments: object) -> subprocess.CompletedProcess[str]:
    command = [os.environ["A320_BENCH"], *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True)


class Results(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_python_and_the_program_resume_each_other_and_report_alike(self) -> None:
        runs = self.folder / "runs"
        batch = Batch(
            runs, SCENARIOS, range(2), split="dev", model="builtin/reference", ecam_mode="actions"
        )
        whole, as_text, cut_off, faulty = (
            pickle.loads(pickle.dumps(run)).episode() for run in batch.pending()
        )
        whole.fly("reference")
        as_text.fly("reference")
        faulty.end("provider_error", "the server is down")
        for run in (whole, as_text.to_jsonl(), cut_off, faulty):
            batch.save(run)
        self.assertEqual(batch.pending(), batch.runs[2:])

        flags = ["--split=dev", "--runs=2", "--model=builtin/reference", "--ecam=actions"]
        flown = bench("run", "--scenario", *SCENARIOS, *flags, "--out", runs)
        self.assertIn("2 finished before, 2 to fly", flown.stderr)
        self.assertEqual(len(list(runs.glob("manifest-*"))), 1)
        self.assertEqual([card["score"] for card in batch.finished().values()], [1.0] * 4)

        (runs / "back").symlink_to(runs)
        shutil.copytree(runs / "line-2", runs / ".old")
        (runs / "notes.md").write_text("Not a run.")
        self.assertEqual(len(a320.score(str(runs))), 6)
        for format in ("table", "json", "csv", "html"):
            printed = bench("score", runs, "--verify", "--format", format).stdout
            self.assertEqual(
                a320.report(runs, format, verify=True).splitlines(), printed.splitlines()
            )
        self.assertEqual(a320.compare(runs, runs), bench("compare", runs, runs).stdout)
        bench("score", runs, "--charts", self.folder / "figures")
        written = {path.stem: path.read_text() for path in (self.folder / "figures").iterdir()}
        self.assertIn("ranking", written)
        self.assertEqual({name: chart["svg"] for name, chart in a320.charts(runs).items()}, written)

    def test_the_same_sampling_resumes_however_it_is_written(self) -> None:
        def batch(sampling: dict[str, int] | None) -> Batch:
            return Batch(self.folder, "elec-generator-a", adapter={"sampling": sampling})

        for first, second in [({"top_k": 5, "seed": 1}, {"seed": 1, "top_k": 5}), ({}, None)]:
            (run,) = batch(first).pending()
            episode = run.episode()
            episode.fly("idle")
            a320.save(episode, self.folder)
            self.assertEqual(batch(second).pending(), [])

    def test_archives_are_read_and_faults_are_named(self) -> None:
        episode = Episode("elec-generator-a")
        episode.fly("reference")
        text, path = episode.to_jsonl(), a320.save(episode, self.folder / "runs")
        archive = shutil.make_archive(str(self.folder / "all"), "zip", path.parent)
        cards = a320.score([path, archive, gzip.compress(text.encode()), text, episode])
        self.assertEqual([card["score"] for card in cards], [1.0] * 5)

        forged = a320.verify(text.replace('"result":[]', '"result":[0]'))[0]
        self.assertEqual(forged["verdict"], "differs")
        self.assertRegex(forged["verdict_detail"], r"line \d+")

        (path.parent / "broken.jsonl").write_text(text.replace('"type":"tool_call",', "]", 1))
        with self.assertRaisesRegex(TrajectoryError, r"broken.jsonl, line \d+"):
            a320.score(path.parent)
        self.assertEqual(len(json.loads(a320.report(path.parent, "json"))["errors"]), 1)
        (self.folder / "empty").mkdir()
        for nothing in ("", b"\xff\x00", '{"a": 1}', self.folder / "empty"):
            with self.subTest(nothing), self.assertRaises(TrajectoryError):
                a320.score(nothing)
        with self.assertRaisesRegex(FileNotFoundError, "absent"):
            a320.score("absent")

    def test_a_bad_batch_or_name_writes_nothing(self) -> None:
        with self.assertRaisesRegex(ArgumentError, "line-2 is a line check"):
            Batch(self.folder, SCENARIOS, profile="open-book")
        with self.assertRaisesRegex(TypeError, r"range\(5\)"):
            Batch(self.folder, SCENARIOS, 5)  # type: ignore[arg-type]
        with self.assertRaisesRegex(ArgumentError, "cannot name a file"):
            a320.save(Episode("elec-generator-a", run_id="a/b"), self.folder)
        self.assertEqual(list(self.folder.iterdir()), [])
