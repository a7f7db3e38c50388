"""The environments, used as `GRPOTrainer` uses them. Transformers reads their tools, with no model."""

import inspect
import unittest

from a320_bench import ArgumentError, Episode, Error, ToolError, verify
from a320_bench.trl import training
from transformers.utils import get_json_schema

DRILL = "elec-generator-a"


def tools_of(environment):
    """TRL's rule for which methods are tools."""
    names = [name for name, _ in inspect.getmembers(type(environment), inspect.isfunction)]
    public = [name for name in names if name[0] != "_" and name not in ("reset", "get_reward")]
    return {name: getattr(environment, name) for name in public}


def begin(factories, row):
    environment = factories[row["environment"]]()
    return environment, environment.reset(**{k: v for k, v in row.items() if k != "environment"})


class Environments(unittest.TestCase):
    maxDiff = None

    def test_the_model_is_shown_what_the_episode_says(self):
        for scenarios, conditions, classes in [
            ([DRILL, "elec-generator-b", "apu-on-stand-a", "line-1", "line-4"], {}, 3),
            ([DRILL], {"profile": "open-book", "instructions": "minimal"}, 1),
            ([DRILL], {"profile": "cockpit"}, 1),
        ]:
            factories, rows = training(scenarios, range(2), **conditions)
            self.assertEqual((len(factories), len(rows)), (classes, 2 * len(scenarios)))
            for row in rows:
                episode = Episode(row["scenario"], row["seed"], **conditions)
                environment, task = begin(factories, row)
                messages = [message["content"] for message in row["prompt"]]
                self.assertEqual([*messages, task], [episode.instructions, "", episode.prompt])
                tools = tools_of(environment)
                self.assertCountEqual(tools, [spec["name"] for spec in episode.tools()])
                for spec in episode.tools():
                    shown = get_json_schema(tools[spec["name"]])["function"]
                    self.assertEqual(shown["description"], spec["description"])
                    given = spec["input_schema"]
                    self.assertEqual(shown["parameters"].get("required"), given.get("required"))
                    properties = given.get("properties", {}).items()
                    described = {name: {"description": name, **each} for name, each in properties}
                    self.assertEqual(shown["parameters"]["properties"], described)

    def test_the_reward_is_the_score_and_an_instance_can_be_used_again(self):
        factories, (row,) = training(DRILL, [0])
        environment, _ = begin(factories, row)
        for _ in range(2):
            for position in 0, 1, 0:
                environment.advance(seconds=15)
                environment.set_control(control="gen_2", value=position)
            self.assertIn("GEN", environment.read_ecam())
            environment.advance(seconds=15)
            environment.report_done(diagnosis="elec.gen.2", actions_summary="Reset, then off.")
            self.assertEqual(environment.get_reward(), 1)
            self.assertEqual(verify(environment.episode)[0]["verdict"], "verified")
            environment.reset(**row)
        self.assertEqual(environment.get_reward(), 0)

    def test_bad_calls_reach_the_episode_and_spend_its_budget(self):
        factories, (row,) = training(DRILL, [0], only_tools=["advance"])
        environment, _ = begin(factories, row)
        self.assertEqual(list(tools_of(environment)), ["advance"])
        for arguments in {}, {"seconds": "soon"}, {"self": 1}:
            with self.assertRaises(ToolError):
                environment.advance(**arguments)
        self.assertEqual(environment.episode.score()["spent"]["tool_errors"], 3)

    def test_mistakes_are_named(self):
        with self.assertRaisesRegex(ArgumentError, "no tool look"):
            training(DRILL, [0], only_tools=["look"])
        with self.assertRaisesRegex(ArgumentError, "one seed"):
            training(DRILL, [])
        with self.assertRaisesRegex(Error, "not in the test split"):
            training(DRILL, [0], split="test")
        (factory,) = training(DRILL, [0]).environment_factory.values()
        with self.assertRaisesRegex(Error, "reset"):
            factory().get_reward()
        with self.assertRaisesRegex(ArgumentError, "not line-1"):
            factory().reset(scenario="line-1", seed=0)
