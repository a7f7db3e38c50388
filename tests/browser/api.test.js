// The JavaScript API in plain Node, with no browser. `tsc` checks this file against its types.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Episode, Sim, scenarios, score } from "../../www/pkg/web.js";
import { bench, ROOT } from "./harness.js";
import { BY_THE_BOOK, DANGEROUS, fly, HALF_DONE, handle, SCENARIO, write } from "./runs.js";

test("a failure shows on the ECAM, and a clone goes its own way", () => {
  const sim = new Sim("cruise", 7);
  const healthy = sim.clone();
  const start = sim.timeS;
  sim.injectFailure("elec.gen.1");
  sim.advance(5);
  healthy.advance(5);
  assert.deepEqual(sim.alerts(), ["ENG 1 GEN FAULT"]);
  assert.equal(sim.read("ELEC_AC_1_BUS_IS_POWERED"), 1);
  assert.equal(Math.round(sim.timeS - start), 5);
  assert.deepEqual(healthy.alerts(), []);
  assert.notEqual(sim.stateHash(), healthy.stateHash());

  sim.clearFailure("elec.gen.1");
  for (const position of [0, 1]) {
    sim.setControl("gen_1", position);
    sim.advance(3);
  }
  assert.equal(Math.round(sim.read("ELEC_ENG_GEN_1_POTENTIAL")), 115);
});

test("bad input throws an Error that names it, and changes nothing", () => {
  const sim = new Sim();
  const before = sim.stateHash();
  const wrong = /** @type {never} */ (null);
  /** @type {[() => unknown, RegExp][]} */
  const mistakes = [
    [() => sim.setControl("gen1", 0), /unknown control "gen1"; nearest: gen_1/],
    [() => sim.setControl("gen_1", wrong), /value must be a number/],
    [() => sim.advance(Number.NaN), /cannot advance NaN/],
    [() => sim.read(wrong), /variable must be a string/],
    [() => new Sim("cruise", -1), /seed must be a whole number/],
    [() => new Sim(/** @type {never} */ ("cruse")), /nearest: cruise/],
    [() => new Episode("no-such-scenario"), /unknown scenario/],
    [() => Episode.fromYaml(SCENARIO, /** @type {never} */ ({ sead: 1 })), /nearest: seed/],
    [() => Episode.fromYaml(SCENARIO.replace("bat_1", "bat_9")), /\d+.*"bat_9"/],
    [() => score("", "empty.jsonl"), /empty\.jsonl: .*empty/],
    [() => score(wrong), /must be a string or a Uint8Array/],
  ];
  mistakes.push([() => Episode.fromYaml(SCENARIO, { startedAt: "yesterday" }), /RFC 3339/]);
  for (const [mistake, message] of mistakes) assert.throws(mistake, { name: "Error", message });
  assert.equal(sim.stateHash(), before);
});

test("an agent flies an episode through its tools, and forks it to try things out", () => {
  const episode = Episode.fromYaml(SCENARIO, { seed: 3, ecamMode: "actions" });
  assert.match(episode.prompt, /Handle what the aircraft shows.*advance/s);
  assert.match(episode.instructions, /report_done/);
  assert.ok(episode.tools().some((tool) => tool.name === "read_ecam" && tool.read_only));
  const alert = episode.call("read_ecam").result.find(({ message }) => message === "APU GEN FAULT");
  assert.ok(alert?.actions?.length);
  assert.throws(() => episode.call("set_control", { control: "apu_gen", value: 5 }), /apu_gen/);
  assert.equal(episode.score().status, "excluded");

  assert.equal(handle(episode.clone(), DANGEROUS).score().violations[0].severity, "dangerous");
  assert.equal(episode.isOver, false);
  const card = handle(episode, BY_THE_BOOK).score();
  assert.deepEqual([card.score, card.passed, card.spent.tool_errors], [1, true, 1]);
  assert.equal(episode.sim().read("ELEC_AC_1_BUS_IS_POWERED"), 1);
  assert.throws(() => episode.call("read_ecam"), /the episode is over/);
});

test("every shipped scenario is listed and can be begun", () => {
  const listed = JSON.parse(bench("list", "--format", "json"));
  assert.deepEqual(
    scenarios().sort(),
    listed.map((/** @type {{id: string}} */ { id }) => id).sort(),
  );
  assert.equal(new Episode(scenarios()[0]).isOver, false);
});

test("a run flown here scores and verifies on the command line", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "a320-api-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const text = fly("js", 1, HALF_DONE);
  const [path] = write(folder, { "run.jsonl": text });
  const { scorecards } = JSON.parse(bench("score", path, "--format", "json"));
  assert.deepEqual(score(text, path), scorecards);
  assert.deepEqual(score(gzipSync(text), path), scorecards);
  assert.match(bench("verify", path), /verified/);
});

test("a line check is drawn from its id and seed, as on the command line", () => {
  const flightIn = (/** @type {Episode} */ episode) =>
    JSON.parse(episode.toJsonl().split("\n")[0]).scenario;
  const drawn = new Episode("line-2", { seed: 7 });
  const native = Episode.fromYaml(bench("generate", "line-2", "--seed", "7"), { seed: 7 });
  assert.deepEqual(flightIn(drawn), flightIn(native));
  assert.equal(drawn.score().line_check?.rated, true);
  assert.throws(() => new Episode("line-31"), /line-1 to line-30/);
});

test("the declared types have exactly the fields that the values have", () => {
  const declarations = readFileSync(join(ROOT, "www/pkg/web.d.ts"), "utf8");
  const episode = Episode.fromYaml(SCENARIO, { ecamMode: "actions" });
  const [alert] = episode.call("read_ecam").result;
  const card = handle(episode, [["gen_1", 0], ...DANGEROUS]).score();
  const lineCheck = new Episode("line-1").toJsonl();
  const [flight] = score(lineCheck.replace('"adapter":{', '"adapter":{"think_rate":50,'));
  const values = {
    ScoreCard: { ...card, ...flight },
    LineCard: flight.line_check,
    Vector: card.vector,
    Conditions: flight.conditions,
    StepResult: card.steps[0],
    CommandAt: card.steps[0].command,
    Slip: card.slips[0],
    Violation: card.violations[0],
    Spent: card.spent,
    ToolSpec: episode.tools()[0],
    EcamAlert: alert,
  };
  for (const [name, value] of Object.entries(values)) {
    const body = declarations.match(new RegExp(`interface ${name} \\{(.*?)\\n\\}`, "s"))?.[1] ?? "";
    const given = Object.keys(value ?? {});
    const declared = [...body.matchAll(/^ {4}(\w+)(\?)?:/gm)]
      .filter(([, field, isOptional]) => !isOptional || given.includes(field))
      .map(([, field]) => field);
    assert.deepEqual(declared.sort(), given.sort(), name);
  }
  const code = declarations.replace(/\/\*\*.*?\*\//gs, "");
  const exported = code.match(/^export (class (Sim|Episode) \{.*?^\}|function score.*?;$)/gms);
  assert.equal(exported?.length, 3);
  assert.doesNotMatch(exported.join(), /\bany\b/);
});
