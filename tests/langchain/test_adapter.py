"""`a320-bench serve` through LangChain's MCP adapter, which launches the server for every call.

It needs an older `mcp` than the other Python tests, so it has an environment of its own.
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from langchain_mcp_adapters.client import MultiServerMCPClient

TESTS = Path(__file__).resolve().parent.parent
BENCH = Path(os.environ.get("A320_BIN", TESTS.parent / "target" / "debug")).resolve() / "a320-bench"

PERFECT_FLIGHT = [
    ("read_ecam", {}),
    ("set_control", {"control": "apu_gen", "value": 0}),
    ("set_control", {"control": "ext_pwr", "value": 1}),
    ("advance", {"seconds": 5}),
    ("report_done", {"diagnosis": "APU generator", "actions_summary": "Ground power."}),
]


def report_on(path):
    command = [BENCH, "score", "--verify", "--format=json", path]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


class Adapter(unittest.IsolatedAsyncioTestCase):
    async def fly(self, option):
        """Flies with `option` set to a new path, and gives what `score --verify` says of it."""
        path = str(Path(self.enterContext(tempfile.TemporaryDirectory())) / "flown")
        arguments = [
            "serve",
            f"--scenario={TESTS / 'fixtures' / 'ground-power.yaml'}",
            option,
            path,
        ]
        server = {"transport": "stdio", "command": str(BENCH), "args": arguments}
        tools = {
            tool.name: tool for tool in await MultiServerMCPClient({"a320": server}).get_tools()
        }
        self.assertIn("The cabin lights went out", tools["read_ecam"].description)
        for name, given in PERFECT_FLIGHT:
            await tools[name].ainvoke(given)
        return report_on(path)

    async def test_a_perfect_flight_scores_one_in_an_episode_file(self):
        cards = (await self.fly("--episode"))["scorecards"]
        self.assertEqual([(card["score"], card["verdict"]) for card in cards], [(1.0, "verified")])

    async def test_without_one_the_report_names_the_cause(self):
        self.assertIn("relaunches the server", (await self.fly("--out"))["warnings"][0])


if __name__ == "__main__":
    unittest.main()
