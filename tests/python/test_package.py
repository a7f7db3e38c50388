"""`Episode`, `Sim` and `Scenario` from Python: flying, straying, copies, pickles and threads."""

import copy
import json
import multiprocessing
import pickle
import sys
import threading
import unittest
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from typing import Any, get_args

import a320_bench as a320
import numpy
from a320_bench import (
    ArgumentError,
    Episode,
    Scenario,
    ScenarioError,
    Sim,
    SimError,
    ToolError,
    types,
)
from calls import calls_of

DRILL = "elec-generator-a"
OWN_FILE = Path(__file__).resolve().parent.parent / "fixtures" / "ground-power.yaml"


def records(episode: Episode) -> list[dict[str, Any]]:
    return [json.loads(line) for line in episode.to_jsonl().split("\n")[:-1]]


def finish(episode: Episode) -> Episode:
    episode.fly("reference")
    return episode


class Flying(unittest.TestCase):
    def test_a_drill_and_a_line_check_are_flown_scored_and_verified(self) -> None:
        for episode in (Episode(DRILL, 3), Episode("line-4", 1, split="dev")):
            self.assertEqual(episode.score()["reason"], "incomplete")
            for name, arguments in calls_of("reference", episode):
                self.assertIn(name, [tool["name"] for tool in episode.tools()])
                episode.answer(name, arguments)
            card = episode.score()
            self.assertEqual((episode.end_reason, card["score"]), ("agent_done", 1.0))
            self.assertEqual(a320.score(episode.to_jsonl()), [card | {"file": "trajectory"}])
            self.assertEqual(a320.verify(episode)[0]["verdict"], "verified")
            with self.assertRaisesRegex(ToolError, "the episode is over"):
                episode.call("report_done")
        flight = card["line_check"]
        self.assertEqual((flight["split"], flight["rated"]), ("dev", True))
        self.assertTrue(episode.duties())
        self.assertEqual(
            [duty["evidence"] for duty in episode.duties(1)],
            [duty["evidence"] for duty in flight["duties"][1:]],
        )

    def test_the_declared_types_are_those_of_the_real_values(self) -> None:
        drill, flight = finish(Episode(DRILL)), finish(Episode("line-2"))
        values: list[tuple[Any, Any]] = [
            (types.ScoreCard, a320.verify(drill)[0]),
            (types.ScoreCard, flight.score()),
            (types.Vector, drill.score()["vector"]),
            (types.LineCard, flight.score()["line_check"]),
            (types.Duty, flight.duties()[0]),
            (types.ToolSpec, drill.tools()[0]),
            (types.Chart, a320.charts(drill)["ranking"]),
            (types.BudgetLeft, drill.budget_left),
        ]
        for shape, value in values:
            self.assertEqual(shape.__required_keys__, value.keys() - shape.__optional_keys__, shape)
        kinds = [a320.scenarios(kind=kind) for kind in get_args(types.Kind)]
        self.assertCountEqual([id for ids in kinds for id in ids], a320.scenarios())
        for start in get_args(types.StartState):
            self.assertEqual(Sim(start).alerts(), [])
        reasons = set()
        for ending in get_args(types.Ending):
            episode = Episode(OWN_FILE, **dict.fromkeys(types.EpisodeOptions.__annotations__))  # type: ignore[arg-type]
            episode.end(ending)
            reasons.add(episode.end_reason)
        self.assertEqual(len(reasons), len(get_args(types.Ending)))

    def test_options_turns_and_tokens_are_recorded(self) -> None:
        episode = Episode(
            DRILL,
            model="lab/model",
            profile="cockpit",
            timed_calls=False,
            instructions={"name": "terse", "text": "Fly."},
            adapter={"sampling": {"temperature": 0.5}, "prices": {"input": 1e3, "output": 5e3}},
        )
        self.assertEqual((episode.instructions, episode.profile), ("Fly.", "cockpit"))
        episode.record_retry(1, "throttled", 0.5)
        usage: types.Usage = {"input_tokens": 10, "output_tokens": 3, "cached_tokens": None}
        self.assertIsNone(episode.record_turn("Looking.", has_calls=True, usage=usage))
        began_s = episode.time_s
        episode.wait(2)
        text, is_error = episode.answer("look", '{"display": "ewd"}')
        self.assertEqual((json.loads(text), is_error), (records(episode)[-1]["result"], False))
        self.assertEqual(episode.time_s, began_s + 2)
        self.assertIn("no tool", episode.record_turn("Hm.", has_calls=False, usage=usage) or "")
        self.assertIsNone(episode.record_turn("Hm.", has_calls=False))

        card = a320.verify(episode)[0]
        self.assertEqual((card["reason"], card["verdict"]), ("end_turn_without_done", "verified"))
        self.assertEqual((card["model"], card["run_id"]), ("lab/model", episode.run_id))
        self.assertEqual(card["spent"]["tokens"]["input_tokens"], 20)
        self.assertAlmostEqual(card["spent"]["cost_usd"], 0.05)
        self.assertIn("0.5", card["conditions"]["sampling"])

    def test_whatever_a_model_sends_is_recorded_and_the_run_still_verifies(self) -> None:
        loop: list[object] = []
        loop += [loop, loop, loop]
        strays = [float("nan"), 10**400, "\ud800", loop, "x" * 1_000_000, {1: (2, None)}]
        episode = Episode(DRILL)
        for stray in strays:
            with self.assertRaises(ToolError):
                episode.call("advance", {"seconds": stray})
        self.assertTrue(episode.answer("\udfff")[1])
        episode.record_turn("\ud800", has_calls=True, raw=loop)
        episode.call("advance", {"seconds": numpy.float32(0.5)})
        episode.end()
        card = a320.verify(pickle.loads(pickle.dumps(episode)))[0]
        self.assertEqual(card["verdict"], "verified")
        self.assertEqual(card["spent"]["tool_errors"], len(strays) + 1)

    def test_each_error_names_its_cause(self) -> None:
        loose: Any = a320
        episode, sim = loose.Episode(DRILL), loose.Sim()
        before = episode.to_jsonl()

        def priced(**prices: float) -> object:
            return loose.Episode(DRILL, adapter={"prices": {"input": 1, **prices}})

        mistakes: list[tuple[type[Exception], str, Callable[[], object]]] = [
            (ScenarioError, f"nearest: {DRILL}", lambda: Episode("elec-generatr-a")),
            (ScenarioError, "line-1 to", lambda: Episode("line-0")),
            (ScenarioError, "not in the test split", lambda: Episode(DRILL, split="test")),
            (ScenarioError, r"mine.*\b2\b", lambda: Scenario.from_yaml("id: a\n]", "mine")),
            (FileNotFoundError, "absent.yaml", lambda: Episode("absent.yaml")),
            (TypeError, "scenario must be .* not int", lambda: loose.Episode(7)),
            (TypeError, "nearest: ecam_mode", lambda: loose.Episode(DRILL, ecamMode="actions")),
            (ArgumentError, "seed must be .* not -1", lambda: Episode(DRILL, -1)),
            (ArgumentError, "seed must be .* not 0.5", lambda: loose.Sim(seed=0.5)),
            (ArgumentError, "nearest: cockpit", lambda: loose.Episode(DRILL, profile="cokpit")),
            (ArgumentError, "interactive", lambda: loose.Episode(DRILL, profile="interactive")),
            (ArgumentError, "timed_calls.*boolean", lambda: loose.Episode(DRILL, timed_calls="no")),
            (ArgumentError, "from 0 to", lambda: priced(output=-1)),
            (ArgumentError, "cached_input", lambda: priced(output=1, cached=0)),
            (ArgumentError, "RFC 3339", lambda: Episode(DRILL, started_at="today")),
            (ArgumentError, "your own", lambda: Episode(DRILL, instructions="Fly well.")),
            (ArgumentError, "leave profile out", lambda: Episode("line-2", profile="benchmark")),
            (ArgumentError, "nearest: dev", lambda: loose.scenarios(split="deb")),
            (ArgumentError, "nearest: silence", lambda: episode.end("silent")),
            (ArgumentError, "nearest: captain", lambda: episode.fly("builtin/captian")),
            (ArgumentError, "seconds must", lambda: episode.wait(-1)),
            (
                ArgumentError,
                "nearest: input_tokens",
                lambda: episode.record_turn(has_calls=True, usage={"input_token": 1}),
            ),
            (TypeError, "set is not JSON", lambda: episode.call("advance", {"seconds": {1}})),
            (SimError, "nearest: cruise", lambda: loose.Sim("cruse")),
            (SimError, "nearest: gen_1", lambda: sim.set_control("gen1", 0)),
            (SimError, "nearest: elec.gen.1", lambda: sim.inject_failure("elec.gen1")),
            (SimError, "unknown variable", lambda: sim.read("ALT")),
            (SimError, "cannot advance NaN", lambda: sim.advance(float("nan"))),
        ]
        for kind, cause, make in mistakes:
            with self.subTest(cause), self.assertRaisesRegex(kind, cause):
                make()
        self.assertEqual(episode.to_jsonl(), before)


class Copies(unittest.TestCase):
    def test_copies_and_pickles_go_their_own_way_from_the_same_place(self) -> None:
        own = Scenario.from_yaml(OWN_FILE.read_text())
        for episode in (Episode(own, 2), Episode("line-2", 5, split="dev")):
            episode.record_retry(1, "lost")
            episode.answer("no_such_tool")
            episode.wait(0.3)
            episode.record_turn("Hm.", has_calls=False, usage={"output_tokens": 1})
            before = episode.to_jsonl()
            twins = [
                copy.copy(episode),
                copy.deepcopy(episode),
                pickle.loads(pickle.dumps(episode)),
            ]
            self.assertEqual({twin.to_jsonl() for twin in twins}, {before})
            ends = {finish(twin).to_jsonl() for twin in twins}
            self.assertEqual(episode.to_jsonl(), before)
            self.assertEqual(ends, {finish(episode).to_jsonl()})
        self.assertEqual({own}, {copy.deepcopy(own), Scenario(OWN_FILE)})

    def test_an_aircraft_copies_and_pickles(self) -> None:
        for sim in (Sim("cruise", 7), finish(Episode(DRILL)).sim()):
            sim.inject_failure("elec.gen.1")
            sim.clear_failure("elec.gen.2")
            sim.set_control("gen_2", 1)
            for _ in range(25):
                sim.advance(0.2)
            self.assertEqual(sim.alerts(), ["ENG 1 GEN FAULT"])
            twins = [copy.copy(sim), copy.deepcopy(sim), pickle.loads(pickle.dumps(sim))]
            for each in (sim, *twins):
                each.clear_failure("elec.gen.1")
                each.set_control("apu_master", 1)
                each.advance(3)
            self.assertEqual({twin.state_hash() for twin in twins}, {sim.state_hash()})

    def test_an_episode_goes_to_another_process_and_back(self) -> None:
        episode = Episode(DRILL, 1)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            returned = pool.submit(finish, episode).result()
            self.assertIsInstance(pool.submit(Episode, "absent").exception(), ScenarioError)
        self.assertEqual(returned.to_jsonl(), finish(episode).to_jsonl())

    def test_a_pickle_of_another_environment_is_refused(self) -> None:
        version = a320.ENVIRONMENT_VERSION.encode()
        with self.assertRaisesRegex(pickle.UnpicklingError, a320.ENVIRONMENT_VERSION):
            pickle.loads(pickle.dumps(Episode(DRILL)).replace(version, b"0" * len(version)))


class Threads(unittest.TestCase):
    def test_other_threads_run_while_one_flies(self) -> None:
        episode, sim, scenario = Episode(DRILL), Sim(), Scenario(DRILL)
        works: dict[str, Callable[[], object]] = {
            "call": lambda: episode.call("advance", {"seconds": 20}),
            "score": episode.score,
            "advance": lambda: sim.advance(60),
            "set-up": lambda: Episode(scenario),
        }
        # From here a thread gives way only if it releases the interpreter itself.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        for name, work in works.items():
            with self.subTest(name):
                self.assertTrue(self.gives_way(work))

    def gives_way(self, work: Callable[[], object]) -> bool:
        turns_left = [*range(100)]

        def repeat() -> None:
            while turns_left:
                turns_left.pop()
                work()

        worker = threading.Thread(target=repeat)
        worker.start()
        gave_way = bool(turns_left)
        turns_left.clear()
        worker.join()
        return gave_way

    def test_threads_that_share_an_episode_take_turns(self) -> None:
        episode = Episode(DRILL)
        began_s = episode.time_s
        with ThreadPoolExecutor(4) as pool:
            list(
                pool.map(
                    lambda _: (episode.call("advance", {"seconds": 1}), episode.is_over), range(40)
                )
            )
        episode.end()
        self.assertEqual(a320.verify(episode)[0]["verdict"], "verified")
        self.assertEqual(records(episode)[-1]["stopped_at"], began_s + 40)
