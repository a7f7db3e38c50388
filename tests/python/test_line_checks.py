"""Line checks through a320-bench: naming them, generating, batches, outside agents and ratings."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from mcp import Client
from test_official_client import PROGRAMS, server

LADDER = [1, 2, 4, 6, 9, 12, 16, 20]


class LineChecks(unittest.IsolatedAsyncioTestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def finished(self, arguments: str, status: int) -> "subprocess.CompletedProcess[str]":
        command = [str(PROGRAMS / "a320-bench"), *arguments.split()]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def bench(self, arguments: str) -> str:
        return self.finished(arguments, 0).stdout

    def refusal(self, arguments: str) -> str:
        return self.finished(arguments, 2).stderr

    def report(self, path: str = "runs") -> Any:
        return json.loads(self.bench(f"score {path} --format json"))

    def meta(self, pattern: str) -> Any:
        (path,) = self.folder.glob(pattern)
        return json.loads(path.read_text().splitlines()[0])

    def test_line_is_the_ladder_and_all_is_the_drills(self) -> None:
        def listed(arguments: str) -> Any:
            return json.loads(self.bench(f"list {arguments} --format json"))

        self.assertEqual([entry["level"] for entry in listed("line")], LADDER)
        self.assertEqual([entry["id"] for entry in listed("line-30 --split test")], ["line-30"])
        self.assertEqual({entry["split"] for entry in listed("line --split dev")}, {"dev"})
        self.assertNotIn("LINE", {entry["system"] for entry in listed("all")})

    def test_an_unknown_level_says_what_is_valid(self) -> None:
        for command in [
            "run --model builtin/idle --scenario line-0",
            "serve --scenario line-31",
            "call --episode flight.jsonl --scenario line-04",
            "validate line-x",
            "list line-99999999999",
            "generate line-31",
            "generate line",
            "generate elec-generator-a",
        ]:
            with self.subTest(command):
                self.assertIn("line-1 to line-30", self.refusal(command))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_option_that_would_be_ignored_is_refused(self) -> None:
        run = "run --scenario line-1 --model builtin/idle --dry-run"
        for option in ["--profile benchmark", "--timed-calls false", "--instructions minimal"]:
            with self.subTest(option):
                self.assertIn(f"leave {option.split()[0]} out", self.refusal(f"{run} {option}"))
        self.assertIn("cockpit", self.refusal("serve --scenario line-1 --profile open-book"))
        self.assertIn("1 to fly", self.bench(f"{run} --profile cockpit --timed-calls true"))

    def test_the_pages_recorded_line_checks_verify(self) -> None:
        examples = Path(__file__).parents[2] / "www" / "examples"
        for path in examples.glob("*-line-*.jsonl"):
            (self.folder / path.name).write_bytes(path.read_bytes())
        self.assertIn("3 verified", self.bench("verify . --strict"))

    def test_planning_draws_no_flight(self) -> None:
        # Drawing these would take hours.
        plan = self.bench("run --scenario line --runs 5000 --model builtin/captain --dry-run")
        self.assertIn("0 finished before, 40000 to fly", plan)

    def test_a_batch_is_rated_resumed_and_verified(self) -> None:
        run = "run --scenario line-1 line-2 --model builtin/captain builtin/idle"
        self.assertIn("Ratings", self.bench(run))
        again = f"{run} --runs 2 --dry-run"
        self.assertIn("4 finished before, 4 to fly", self.bench(again))
        self.assertIn("4 finished before", self.bench(f"{again} --split test --profile cockpit"))
        self.assertIn("0 finished before", self.bench(f"{again} --split dev"))

        report = self.report()
        captain, idle = report["line_checks"]
        self.assertEqual(captain["model"], "builtin/captain")
        self.assertEqual(captain["rating"]["estimate"], {"level": 2, "bound": "above"})
        self.assertEqual(idle["rating"]["estimate"], {"level": 1, "bound": "below"})
        self.assertEqual(captain["conditions"]["profile"], "cockpit")
        self.assertRegex(captain["conditions"]["instructions"], "^line#")
        self.assertEqual(captain["pace"]["fuel_kg"]["own"], captain["pace"]["fuel_kg"]["captain"])
        self.assertEqual((report["models"], report["batch"]["missing"]), ([], []))
        self.assertFalse(any(card["scenario_edited"] for card in report["scorecards"]))
        self.assertIn("4 verified", self.bench("verify runs --strict"))
        self.assertEqual(self.bench("compare runs runs").count("no clear difference"), 2)
        every_pair = self.bench("compare runs runs --all-pairs")
        self.assertIn("A is builtin/captain, B is builtin/idle", every_pair)

    def test_a_generated_file_is_rated_until_it_is_edited(self) -> None:
        text = self.bench("generate line-2 --seed 7 --split dev")
        (self.folder / "flight.yaml").write_text(text)
        (self.folder / "edited.yaml").write_text(text.replace("\ntitle: ", "\ntitle: My "))
        self.bench("validate flight.yaml --seeds 1")
        fly = "run --model builtin/captain --scenario"
        self.bench(f"{fly} line-2 --seed 7 --split dev --out drawn")
        self.bench(f"{fly} flight.yaml --out file")
        self.bench(f"{fly} edited.yaml --out edited")
        drawn, from_file = self.meta("drawn/*/*.jsonl"), self.meta("file/*/*.jsonl")
        self.assertEqual((from_file["seed"], from_file["scenario"]), (7, drawn["scenario"]))
        self.assertEqual(self.report("file")["line_checks"][0]["split"], "dev")

        report = self.report("edited")
        self.assertNotIn("line_checks", report)
        self.assertEqual(report["scorecards"][0]["status"], "scored")
        self.assertIn("edited after it was generated", self.bench("score edited"))
        self.assertIn("not rated", self.bench("verify edited"))

    def test_call_continues_the_flight_that_run_would_draw(self) -> None:
        call = "call --episode flight.jsonl"
        begin = f"{call} --scenario line-2 --seed 3 --split dev"
        self.assertIn("radio", self.bench(begin))
        self.bench(f'{begin} wait {{"seconds":5}}')
        self.bench(f'{call} look {{"display":"PFD"}}')
        self.assertIn("--split", self.refusal(f"{call} --scenario line-2 --seed 3"))
        self.assertIn("--seed", self.refusal(f"{call} --scenario line-2 --seed 4 --split dev"))
        self.assertIn("--model", self.refusal(f"{begin} --model other"))
        self.assertIn("stands for 8", self.refusal("call --episode other.jsonl --scenario line"))
        self.bench(f"{call} --end")

        self.bench("run --scenario line-2 --seed 3 --split dev --model builtin/idle")
        flown = self.meta("runs/*/*.jsonl")["scenario"]
        self.assertEqual(self.meta("flight.jsonl")["scenario"], flown)
        (card,) = self.report("flight.jsonl")["scorecards"]
        self.assertEqual((card["score"], card["line_check"]["rated"]), (0, True))
        self.bench("verify flight.jsonl --strict")

    async def test_serve_flies_a_line_check_in_the_cockpit(self) -> None:
        arguments = ["--scenario", "line-1", "--seed", "5", "--out", str(self.folder / "runs")]
        async with Client(server("a320-bench", "serve", *arguments)) as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            self.assertLessEqual({"look", "radio", "read_manual", "wait"}, names)
            self.assertNotIn("read_state", names)
            await client.call_tool("wait", {"seconds": 5})
            await client.call_tool("report_done", {"diagnosis": "-", "actions_summary": "-"})
        (entry,) = self.report()["line_checks"]
        self.assertEqual((entry["flights"], entry["passes"]), (1, 0))
        self.bench("verify runs --strict")
