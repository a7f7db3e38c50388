"""Inspect AI against `a320-bench run`, with the same scripted models behind one local server."""

import json
import math
import os
import re
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import inspect_ai
from a320_bench import ArgumentError, ScenarioError
from a320_bench.inspect import drills, episode_tools, line
from inspect_ai.agent import react
from inspect_ai.log import list_eval_logs, read_eval_log
from inspect_ai.solver import generate, solver
from loopback import require_only_loopback
from mock_models import flights_in, serving
from support import program, report_on

DRILLS = ["apu-on-stand-a", "elec-generator-a"]
PROVIDER = "openai-api/local"
ENDINGS = {
    "good": "agent_done",
    "clumsy": "agent_done",
    "talks-on": "agent_done",
    "mute": "end_turn_without_done",
    "trails-off": "end_turn_without_done",
    "chatty": "budget_tool_calls",
    "slow": "budget_sim_time",
    "overflows": "context_limit",
}


def setUpModule():
    global SERVER
    require_only_loopback()
    folder = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    for agent, scenarios in ("reference", DRILLS), ("captain", ["line-1"]):
        who = f"--model=builtin/{agent}"
        program("a320-bench", "run", who, "--runs=2", "--out", folder, "--scenario", *scenarios)
    SERVER = unittest.enterModuleContext(serving(flights_in(folder)))
    environment = {
        "LOCAL_BASE_URL": SERVER.url,
        "LOCAL_API_KEY": "none",
        "INSPECT_DISPLAY": "none",
        "XDG_DATA_HOME": str(folder / "data"),
        "XDG_CACHE_HOME": str(folder / "cache"),
    }
    unittest.enterModuleContext(mock.patch.dict(os.environ, environment))


def short(model):
    return model.rpartition("/")[2]


def cards_of(report):
    """By model, scenario and seed, and without what tells one attempt from another."""
    own = {"file", "run_id", "ts_utc", "model"}
    return {
        (short(card["model"]), card["scenario"], card["seed"]): {
            name: value for name, value in card.items() if name not in own
        }
        for card in report["scorecards"]
    }


def metrics_of(log):
    return {
        name: each.value for score in log.results.scores for name, each in score.metrics.items()
    }


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.logs = self.folder / "logs"

    def evaluate(self, task, model, **options):
        (log,) = inspect_ai.eval(task, f"{PROVIDER}/{model}", log_dir=str(self.logs), **options)
        return log

    def saved(self):
        """The report on the folders beside the logs."""
        return report_on(*(path for path in self.logs.iterdir() if path.is_dir()))


class SameScores(Case):
    def fly_both(self, models, task, task_options, run_options):
        """Checks that every card is the same, and gives `run`'s report and Inspect's logs."""
        out = self.folder / "runs"
        SERVER.requests.clear()
        who = ["--model", *(f"openai/{model}" for model in models), f"--base-url={SERVER.url}"]
        program("a320-bench", "run", *who, "--no-stream", "--runs=2", "--out", out, *run_options)
        self.sent_by_run = list(SERVER.requests)
        SERVER.requests.clear()
        who = "--model=" + ",".join(f"{PROVIDER}/{model}" for model in models)
        program("inspect", "eval", task, who, "--epochs=2", *task_options, cwd=self.folder)

        expected, found = report_on(out), self.saved()
        self.assertEqual(cards_of(found).keys(), cards_of(expected).keys())
        for run, card in cards_of(expected).items():
            self.assertEqual(cards_of(found)[run], card, run)
            self.assertEqual(card["verdict"], "verified")
        logs = map(read_eval_log, list_eval_logs(str(self.logs)))
        logs = {short(log.eval.model): log for log in logs}
        self.assertEqual(logs.keys(), set(models))
        for model, log in logs.items():
            self.assertEqual(log.status, "success")
            for sample in log.samples:
                card = cards_of(expected)[model, sample.id, sample.epoch - 1]
                self.assertEqual(sample.scores["a320"].value, card["score"])
        return expected, logs

    def test_drills_whatever_the_model_does(self):
        options = ["-T", f"scenarios={','.join(DRILLS)}"]
        report, logs = self.fly_both(ENDINGS, "a320_bench/drills", options, ["--scenario", *DRILLS])

        cards = cards_of(report)
        self.assertEqual({run[0]: card["reason"] for run, card in cards.items()}, ENDINGS)
        self.assertEqual(cards["good", DRILLS[0], 0]["score"], 1)
        self.assertEqual(cards["mute", DRILLS[0], 0]["score"], 0)
        self.assertGreater(cards["clumsy", DRILLS[0], 0]["spent"]["tool_errors"], 9)
        for model in report["models"]:
            metrics = metrics_of(logs[short(model["model"])])
            for name in "score", "pass_rate", "diagnosis_rate":
                estimate = model["overall"][name]
                self.assertEqual(metrics[name], estimate["mean"])
                self.assertEqual(
                    metrics.get(f"{name}_low"), (estimate["interval"] or {}).get("low")
                )
        self.assertEqual(shown_to("clumsy", SERVER.requests), shown_to("clumsy", self.sent_by_run))

    def test_line_checks_and_their_rating(self):
        task_options = ["-T", "levels=1,2", "-T", "think_rate=4000"]
        run_options = ["--scenario", "line-1", "line-2", "--think-rate=4000"]
        report, logs = self.fly_both(["good"], "a320_bench/line", task_options, run_options)

        (checks,), metrics = report["line_checks"], metrics_of(logs["good"])
        self.assertEqual((metrics["pass_rate_level_1"], metrics["pass_rate_level_2"]), (1, 0))
        self.assertEqual(metrics["rating"], checks["rating"]["estimate"]["level"])
        self.assertEqual((metrics["rating_bound"], metrics["rating_high_bound"]), (0, 1))
        self.assertEqual(next(iter(metrics)), "rating")

    def test_other_conditions(self):
        words = self.folder / "terse.txt"
        words.write_text("Be brief.\n")
        given = {"profile": "open-book", "ecam": "actions", "instructions": words}
        given |= {"timed-calls": "true", "think-rate": 7}
        task_options = [f"-T{name.replace('-', '_')}={value}" for name, value in given.items()]
        task_options += [f"-Tscenarios={DRILLS[1]}", "--temperature=0.5"]
        run_options = [f"--{name}={value}" for name, value in given.items()]
        run_options += ["--scenario", DRILLS[1], '--sampling={"temperature": 0.5}']
        self.fly_both(["slow"], "a320_bench/drills", task_options, run_options)


def shown_to(model, requests):
    """The tools and the text of each request, with what Inspect changes in them evened out."""

    def plain(message):
        """A refusal quotes broken JSON, which Inspect has trimmed or spelt anew."""
        text = message["content"].removeprefix("Error: ")
        return re.sub(r"(?<=must be one JSON object, not ).*(?=\. Usage: )", "...", text)

    def closed(function):
        schema = {"additionalProperties": False, "required": [], **function["parameters"]}
        return {**function, "parameters": schema, "strict": None}

    def words(request):
        tools = [closed(tool["function"]) for tool in request["tools"]]
        texts = [plain(message) for message in request["messages"]]
        return json.dumps([tools, texts], sort_keys=True)

    return sorted(words(request) for request in requests if request["model"] == model)


class InspectsOwnFeatures(Case):
    def test_a_servers_fault_is_not_scored_and_a_retry_adds_to_the_same_folder(self):
        log = self.evaluate(drills(DRILLS[1]), "cut-off")
        self.assertEqual(log.status, "error")
        with mock.patch("mock_models.turns_of", lambda _, flight: [flight]):
            (log,) = inspect_ai.eval_retry(log, log_dir=str(self.logs))
        self.assertEqual(metrics_of(log)["pass_rate"], 1)
        self.assertEqual(sum(path.is_dir() for path in self.logs.iterdir()), 1)
        ends = [(card["reason"], card["score"]) for card in self.saved()["scorecards"]]
        self.assertEqual(ends, [("provider_error", None), ("agent_done", 1)])

    def test_a_limit_ends_the_run_and_it_is_scored_as_it_stands(self):
        for limit in {"message_limit": 6}, {"token_limit": 30_000}:
            log = self.evaluate(drills(DRILLS[1]), "clumsy", **limit)
            self.assertIsNotNone(log.samples[0].limit)
            self.assertEqual(metrics_of(log)["score"], 0)
        ends = [(card["reason"], card["verdict"]) for card in self.saved()["scorecards"]]
        self.assertEqual(ends, [("client_closed", "verified")] * 2)

    def test_a_solver_that_crashes_leaves_a_run_with_no_score(self):
        @solver
        def crash():
            async def solve(state, generate):
                await generate(state, tool_calls="single")
                raise KeyError

            return solve

        log = self.evaluate(drills(DRILLS[1]), "clumsy", solver=crash(), retry_on_error=1)
        self.assertEqual(log.status, "error")
        self.assertEqual(
            [card["reason"] for card in self.saved()["scorecards"]], ["incomplete"] * 2
        )

    def test_a_log_is_enough_to_score_again(self):
        log = self.evaluate(drills(DRILLS[1]), "trails-off", score=False, message_limit=4)
        moved = Path(log.location).rename(self.folder / "moved.eval")
        again = ["--scorer=a320_bench/a320", "--action=overwrite", "--overwrite"]
        program("inspect", "score", moved, *again, cwd=self.folder)
        (card,) = self.saved()["scorecards"]
        self.assertEqual(card["reason"], "client_closed")
        self.assertEqual(metrics_of(read_eval_log(moved))["score"], card["score"])

    def test_other_solvers_get_the_tools_and_are_ranked_apart(self):
        agent = react(prompt=None, tools=[episode_tools()], submit=False)
        for other in None, generate(), agent:
            log = self.evaluate(drills(DRILLS[1]), "good", solver=other)
            self.assertEqual(metrics_of(log)["score"], 1, log.error)
        solvers = [model["conditions"]["sampling"] for model in self.saved()["models"]]
        self.assertCountEqual(solvers, [None, '{"solver":"generate"}', '{"solver":"react"}'])

    def test_a_run_without_a_score_stays_out_of_the_metrics(self):
        text = (Path(__file__).parent.parent / "fixtures" / "ground-power.yaml").read_text()
        broken = self.folder / "broken.yaml"
        broken.write_text(text.replace("APU GEN FAULT", "ENG 1 GEN FAULT"))
        log = self.evaluate(drills([DRILLS[1], str(broken)]), "good")
        self.assertEqual(sum(math.isnan(each.scores["a320"].value) for each in log.samples), 1)
        self.assertEqual(metrics_of(log)["score"], 1)

    def test_bad_options_are_refused_before_anything_is_sent(self):
        for task, options, cause in [
            (drills, {"scenarios": "elec-generator"}, "elec-generator-a"),
            (drills, {"scenarios": "line-3"}, "a320_bench/line"),
            (drills, {"scenarios": DRILLS[1], "split": "test"}, "no scenario is left"),
            (drills, {"split": "train"}, "train"),
            (drills, {"scenarios": DRILLS, "profile": "cokpit"}, "cockpit"),
            (drills, {"scenarios": DRILLS, "instructions": "absent.txt"}, "absent.txt"),
            (drills, {"scenarios": DRILLS, "seed": -1}, "seed"),
            (line, {"levels": 31}, "30"),
            (line, {"think_rate": 0}, "think_rate"),
        ]:
            with (
                self.subTest(options),
                self.assertRaisesRegex((ArgumentError, ScenarioError), cause),
            ):
                task(**options)
