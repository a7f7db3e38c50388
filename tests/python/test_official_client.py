"""The servers through the official Python MCP client, with and without the handshake.

A320_BIN names the folder that holds the programs; the default is target/debug.
"""

import json
import os
import tempfile
import unittest
from pathlib import Path
from typing import Any

from mcp import Client, ClientSession, MCPError, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.types import TextContent

TESTS = Path(__file__).resolve().parent.parent
PROGRAMS = Path(os.environ.get("A320_BIN", TESTS.parent / "target" / "debug")).resolve()

Connection = Client | ClientSession


def server(program: str, *arguments: str) -> StdioServerParameters:
    return StdioServerParameters(command=str(PROGRAMS / program), args=list(arguments))


class OfficialClient(unittest.IsolatedAsyncioTestCase):
    async def call(self, client: Connection, tool: str, **arguments: object) -> Any:
        """The structured result of a call that must succeed, and say the same in its text."""
        result = await client.call_tool(tool, arguments)
        self.assertFalse(result.is_error, result)
        text = result.content[0]
        assert isinstance(text, TextContent)
        self.assertEqual(json.loads(text.text), result.structured_content)
        return result.structured_content

    async def powered(self, client: Connection, *buses: str) -> list[float]:
        state = await self.call(client, "snapshot", contains="_BUS_IS_POWERED")
        return [state[f"ELEC_{bus}_BUS_IS_POWERED"] for bus in buses]

    async def check_exchange(self, client: Connection) -> None:
        self.assertEqual(len((await client.list_tools()).tools), 9)
        self.assertEqual(await self.call(client, "read_ecam"), {"result": []})

        await self.call(client, "inject_failure", failure_id="elec.apu_gen.1")
        await self.call(client, "advance", seconds=5)
        alerts = (await self.call(client, "read_ecam"))["result"]
        self.assertEqual(
            [(a["message"], a["severity"], a["system"], a["source"]) for a in alerts],
            [
                ("AC ESS BUS FAULT", "caution", "ELEC", "vendor_flag"),
                ("APU GEN FAULT", "caution", "ELEC", "vendor_flag"),
            ],
        )
        buses = await self.powered(client, "AC_1", "DC_1", "DC_BAT", "DC_ESS")
        self.assertEqual(buses, [0, 0, 1, 1])

        with self.assertRaises(MCPError):
            await client.call_tool("fly", {})
        self.assertTrue((await client.call_tool("advance", {"seconds": -1})).is_error)

        for control, value in [("apu_gen", 0), ("ext_pwr_avail", 1), ("ext_pwr", 1)]:
            await self.call(client, "set_control", control=control, value=value)
        await self.call(client, "advance", seconds=3)
        self.assertEqual(await self.call(client, "read_ecam"), {"result": []})
        buses = await self.powered(client, "AC_1", "AC_2", "AC_ESS", "DC_1", "DC_2")
        self.assertEqual(buses, [1] * 5)

    async def test_the_exchange_after_a_handshake(self) -> None:
        async with (
            stdio_client(server("a320-mcp", "--start", "apu-running")) as (read, write),
            ClientSession(read, write) as session,
        ):
            agreed = await session.initialize()
            self.assertEqual(agreed.protocol_version, "2025-11-25")
            self.assertEqual(agreed.server_info.name, "a320-systems")
            await self.check_exchange(session)

    async def test_the_exchange_without_a_handshake(self) -> None:
        transport = stdio_client(server("a320-mcp", "--start", "apu-running"))
        async with Client(transport) as client:
            self.assertEqual(client.protocol_version, "2026-07-28")
            await self.check_exchange(client)

    async def test_a_served_episode_is_judged_when_the_client_leaves(self) -> None:
        folder = self.enterContext(tempfile.TemporaryDirectory())
        scenario = TESTS / "fixtures" / "ground-power.yaml"
        result = Path(folder) / "result.json"
        options = [f"--scenario={scenario}", f"--out={folder}", f"--result={result}"]
        async with Client(stdio_client(server("a320-bench", "serve", *options))) as client:
            self.assertIn("The cabin lights went out", client.instructions or "")
            await self.call(client, "set_control", control="apu_gen", value=0)
            await self.call(client, "set_control", control="ext_pwr", value="ON")
            await self.call(client, "advance", seconds=5)
        verdict = json.loads(result.read_text(encoding="utf-8"))
        self.assertEqual((verdict["reason"], verdict["score"]), ("client_closed", 1.0))


if __name__ == "__main__":
    unittest.main()
