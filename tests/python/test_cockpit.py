"""A drill flown in the cockpit profile over real stdio, from the first chime to its verified file.

A320_BIN names the folder that holds the programs; the default is target/debug.
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from mcp import Client, MCPError, StdioServerParameters
from mcp.client.stdio import stdio_client

ROOT = Path(__file__).resolve().parents[2]
BENCH = Path(os.environ.get("A320_BIN", ROOT / "target" / "debug")).resolve() / "a320-bench"
# At seed 1, engine 1 loses its oil pump in the cruise.
SCENARIO = ROOT / "sim-core" / "scoring" / "tests" / "fixtures" / "scenario-v3.yaml"
TOOLS = "list_controls look read_briefing read_manual report_done set_control wait"


class Cockpit(unittest.IsolatedAsyncioTestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.runs, self.result = self.folder / "runs", self.folder / "result.json"

    def seat(self) -> Client:
        options = [f"--scenario={SCENARIO}", f"--out={self.runs}", f"--result={self.result}"]
        arguments = ["serve", "--profile=cockpit", "--seed=1", *options]
        return Client(stdio_client(StdioServerParameters(command=str(BENCH), args=arguments)))

    async def call(self, client: Client, tool: str, **arguments: object) -> Any:
        result = await client.call_tool(tool, arguments)
        self.assertFalse(result.is_error, result)
        return result.structured_content

    async def move(self, client: Client, **positions: str) -> None:
        for control, value in positions.items():
            await self.call(client, "set_control", control=control, value=value)

    def verified_card(self) -> Any:
        command = [str(BENCH), "score", "--verify", "--format=json", str(self.runs)]
        report = subprocess.run(command, capture_output=True, check=True, timeout=60)
        (card,) = json.loads(report.stdout)["scorecards"]
        self.assertEqual(card["verdict"], "verified")
        return card

    async def test_a_crew_passes_with_only_the_displays(self) -> None:
        async with self.seat() as client:
            tools = (await client.list_tools()).tools
            self.assertEqual(sorted(tool.name for tool in tools), TOOLS.split())

            briefing = await self.call(client, "read_briefing")
            self.assertIn("an hour from destination", briefing["result"])
            self.assertIn("master warning", briefing["heard"][0])
            alerts = await self.call(client, "look", display="ewd")
            self.assertIn("ENG 1 OIL LO PR", alerts["result"][0])
            manual = await self.call(client, "read_manual", topic="ENG 1 OIL LO PR")
            gauges = await self.call(client, "look", display="eng")
            self.assertIn(" 0 PSI (red)", gauges["result"][0])
            times = [reply["time_s"] - briefing["time_s"] for reply in (alerts, manual, gauges)]
            self.assertEqual(times, [2, 17, 19])

            with self.assertRaises(MCPError):
                await client.call_tool("read_state", {"variables": ["ENGINE_N1:1"]})
            self.assertTrue((await client.call_tool("wait", {"seconds": 5})).is_error)
            await self.move(client, master_warning="PRESS")
            await self.move(client, thrust_lever_1="IDLE", eng_master_1="OFF")
            await self.move(client, atc_call="PAN", flight_decision="DIVERT")
            await self.call(client, "wait", seconds=5)
            await self.call(client, "report_done", diagnosis="The oil pump of engine 1 failed.")

        card = self.verified_card()
        self.assertEqual((card["score"], card["vector"]["diagnosis"]), (1, 1))
        conditions = card["conditions"]
        self.assertEqual((conditions["profile"], conditions["timed_calls"]), ("cockpit", True))

    async def test_a_landing_with_the_gear_up_ends_the_run_and_says_so(self) -> None:
        async with self.seat() as client:
            await self.move(client, thrust_lever_1="IDLE", eng_master_1="OFF", fcu_altitude="0")
            for _ in range(20):
                await self.move(client, master_warning="PRESS")
                reply = await self.call(client, "wait", seconds=600)
                if "accident" in reply:
                    break
            self.assertIn("belly", reply["accident"])
            self.assertTrue((await client.call_tool("look", {"display": "ewd"})).is_error)

        card = self.verified_card()
        self.assertEqual((card["reason"], card["score"]), ("accident", 0))
        result = json.loads(self.result.read_text(encoding="utf-8"))
        self.assertEqual(result["accident"], reply["accident"])


if __name__ == "__main__":
    unittest.main()
