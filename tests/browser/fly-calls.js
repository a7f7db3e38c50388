// Does in JavaScript what sim-core/examples/fly_calls.rs does in Rust, for tests/python/parity.py.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { Episode, initSync } from "../../www/pkg/web.js";

/** @typedef {{ scenario: string, seed: number, calls: [string, import("../../www/pkg/web.js").Json][] }} Plan */

initSync({ module: readFileSync(new URL("../../www/pkg/web_bg.wasm", import.meta.url)) });

const labels = { model: "example/calls", runId: "calls", startedAt: "2026-01-31T12:00:00Z" };
for (const { scenario, seed, calls } of /** @type {Plan[]} */ (await json(process.stdin))) {
  const episode = new Episode(scenario, { seed, ...labels });
  for (const [tool, args] of calls) {
    try {
      episode.call(tool, args);
    } catch {
      // A refusal is recorded like any other result.
    }
  }
  console.log(episode.toJsonl() + JSON.stringify(episode.score()));
}
