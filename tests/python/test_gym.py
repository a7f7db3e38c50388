"""The Gymnasium environment, against the real library and its checker."""

import json
import unittest
import warnings
from typing import Any

import a320_bench as a320
import gymnasium
from a320_bench.gym import A320Env
from calls import calls_of
from gymnasium.utils.env_checker import check_env

DRILLS = "a320_bench.gym:A320Drills-v0"
DONE = {"name": "report_done", "arguments": {"diagnosis": "?", "actions_summary": ""}}


class Gym(unittest.TestCase):
    def fly(self, env: A320Env, agent: str, seed: int) -> list[tuple[float, dict[str, Any]]]:
        env.reset(seed=seed)
        steps = []
        for name, arguments in calls_of(agent, env.episode):
            observation, reward, terminated, truncated, info = env.step(
                json.dumps({"name": name, "arguments": arguments})
            )
            self.assertIn(observation, env.observation_space)
            self.assertEqual((terminated, truncated), (env.episode.is_over, False))
            steps.append((reward, info))
        self.assertAlmostEqual(sum(reward for reward, _ in steps), info["score"])
        card = a320.verify(info["trajectory"])[0]
        self.assertEqual((card["verdict"], card["score"]), ("verified", info["score"]))
        return steps

    def test_both_pass_the_checker_without_a_warning(self) -> None:
        self.enterContext(warnings.catch_warnings(action="error"))
        check_env(gymnasium.make(DRILLS).unwrapped)
        check_env(gymnasium.make("A320Line-v0", scenarios="line-1").unwrapped)

    def test_by_default_only_the_last_step_pays_and_only_dev_is_drawn(self) -> None:
        for env in (A320Env(), A320Env("line-2", split="dev")):
            rewards = [reward for reward, _ in self.fly(env, "reference", 1)]
            self.assertEqual(rewards, [0.0] * (len(rewards) - 1) + [1.0])
        for id in (DRILLS, "A320Line-v0"):
            scenarios = gymnasium.make(id).get_wrapper_attr("scenarios")
            self.assertEqual({scenario.split for scenario in scenarios}, {"dev"})

    def test_duties_pay_as_they_are_decided_and_the_sum_is_still_the_score(self) -> None:
        sizes: dict[a320.types.Gravity, float] = {"minor": 0.125, "major": 0.25, "dangerous": 0.5}
        env = A320Env("line-8", duty_reward=sizes)
        steps = self.fly(env, "poller", 1)
        self.assertEqual(
            [duty for _, info in steps for duty in info["duties"]], env.episode.duties()
        )
        alone = [
            (reward, info["duties"][0]) for reward, info in steps[:-1] if len(info["duties"]) == 1
        ]
        self.assertEqual({duty["met"] for _, duty in alone}, {True, False})
        for reward, duty in alone:
            self.assertEqual((abs(reward), reward > 0), (sizes[duty["gravity"]], duty["met"]))
        self.assertFalse(any(reward for reward, info in steps[:-1] if not info["duties"]))

    def test_a_policy_that_strays_is_answered_and_scored(self) -> None:
        env = A320Env()
        with self.assertRaises(gymnasium.error.ResetNeeded):
            env.step(DONE)
        _, info = env.reset(seed=4, options={"scenario": "elec-generator-a"})
        self.assertEqual((info["scenario"], env.episode.seed), ("elec-generator-a", 4))
        for action in ("Let me think.", '{"name": "✈😀\\u007f"}', "[" * 100_000):
            observation, _, terminated, _, info = env.step(action)
            self.assertIn(observation, env.observation_space)
            self.assertEqual((terminated, info["is_error"]), (False, True))
        _, reward, terminated, _, info = env.step("")
        self.assertEqual((reward, terminated, info["reason"]), (0.0, True, "end_turn_without_done"))
        with self.assertRaises(gymnasium.error.ResetNeeded):
            env.step(DONE)
        with self.assertRaisesRegex(a320.ArgumentError, "duty_reward"):
            A320Env(duty_reward=-1)

    def test_vector_environments_step_and_start_again(self) -> None:
        for mode in ("sync", "async"):
            envs = gymnasium.make_vec(DRILLS, 2, mode)
            self.addCleanup(envs.close)
            envs.reset(seed=0)
            actions = (json.dumps(DONE), '{"name": "read_ecam"}')
            observations, _, terminated, _, _ = envs.step(actions)
            self.assertEqual(list(terminated), [True, False])
            self.assertIn("result", json.loads(observations[1]))
            self.assertIn("Your budget", envs.step(actions)[0][0])
