// `a320-bench serve` through the official TypeScript MCP client. It needs no browser.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BENCH, bench, ROOT } from "./harness.js";

const SCENARIO = join(ROOT, "tests/fixtures/ground-power.yaml");

/** @type {[string, Record<string, unknown>][]} */
const PERFECT_FLIGHT = [
  ["set_control", { control: "apu_gen", value: 0 }],
  ["set_control", { control: "ext_pwr", value: 1 }],
  ["advance", { seconds: 5 }],
  ["report_done", { diagnosis: "APU generator", actions_summary: "Ground power." }],
];

// To negotiate a version, this client first launches a second server with the same arguments.
for (const hasEpisodeFile of [false, true]) {
  const name = `a perfect flight scores 1 with version negotiation, ${hasEpisodeFile ? "in an episode file" : "in a results folder"}`;
  test(name, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "a320-"));
    context.after(() => rmSync(folder, { recursive: true }));
    const [out, result] = [join(folder, "runs"), join(folder, "result.json")];
    const args = ["serve", "--scenario", SCENARIO, "--seed", "0", "--out", out, "--result", result];
    if (hasEpisodeFile) args.push("--episode", join(folder, "episode.jsonl"));

    const options = { versionNegotiation: { mode: /** @type {const} */ ("auto") } };
    const client = new Client({ name: "tests", version: "1" }, options);
    await client.connect(new StdioClientTransport({ command: BENCH, args, stderr: "ignore" }));
    try {
      assert.match(JSON.stringify(await client.listTools()), /The cabin lights went out/);
      assert.match(JSON.stringify(await client.getPrompt({ name: "task" })), /The cabin lights/);
      for (const [name, args] of PERFECT_FLIGHT) {
        assert.equal((await client.callTool({ name, arguments: args })).isError, false);
      }
    } finally {
      await client.close();
    }

    assert.equal(JSON.parse(readFileSync(result, "utf8")).score, 1);
    const report = JSON.parse(bench("score", "--verify", "--format", "json", out));
    assert.equal(report.aggregates[0].mean, 1);
    assert.deepEqual(
      report.scorecards.map((/** @type {{reason: string}} */ card) => card.reason).sort(),
      hasEpisodeFile ? ["agent_done"] : ["agent_done", "no_attempt"],
    );
  });
}
