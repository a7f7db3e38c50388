// The gallery, links, Back and reload.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import {
  commandsIn,
  downloadAndCheck,
  finish,
  press,
  reaches,
  readEwd,
  shownScore,
  step,
  work,
} from "./cockpit.js";
import { bench, browserTest } from "./harness.js";

browserTest("the gallery has every scenario, and filters them", async ({ page, open }) => {
  /** @type {{ id: string, system: string, difficulty: string }[]} */
  const suite = JSON.parse(bench("list", "--format", "json"));
  const shown = async () => {
    const cases = page.locator("[data-scenario]");
    await cases.first().waitFor();
    return (await cases.evaluateAll((all) => all.map((each) => each.dataset.scenario))).sort();
  };
  await open("#/");
  assert.deepEqual(await shown(), suite.map(({ id }) => id).sort());

  await press(page, "Electrical");
  await press(page, "easy");
  const wanted = suite.filter((each) => each.system === "ELEC" && each.difficulty === "easy");
  assert.deepEqual(await shown(), wanted.map(({ id }) => id).sort());
});

browserTest("Back keeps the filters, and a card shows its last score", async ({ page, open }) => {
  const card = page.locator("[data-scenario=elec-generator-a]");
  await open("#/");
  await press(page, "Electrical");
  await card.getByRole("link", { name: "Watch" }).click();
  await press(page, "60×");
  assert.equal(await shownScore(page), 1);
  await page.goBack();
  await page.getByRole("button", { name: "Electrical", pressed: true }).waitFor();
  assert.equal(await page.locator("[data-scenario^=hyd]").count(), 0);
  assert.doesNotMatch(await card.innerText(), /score/, "a watched flight is not the visitor's");

  for (const [query, words] of [
    ["seed=7", /Last score 0\.00$/],
    ["seed=0&mode=guided", /Last score 0\.00, guided$/],
  ]) {
    await open(`#/scenario/elec-generator-a?${query}`);
    await finish(page);
    await open("#/");
    await card.getByText(words).waitFor();
  }
  await open("#/scenario/elec-generator-a?seed=7");
  await shownScore(page);
  await open("#/");
  assert.match(await card.innerText(), /0\.00, guided/, "an old debrief is no new result");
});

browserTest("reload and Back lose no run", async ({ page, open, folder }) => {
  await open("#/");
  await page.locator("[data-scenario=elec-generator-a] a").first().click();
  const generator = `gen_${await readEwd(page, /GEN (\d)/)}`;
  await step(page, 1);
  await work(page, generator);
  await step(page, 3);

  await page.reload();
  await reaches(page, generator, 0);
  assert.equal(await page.getByTestId("clock").innerText(), "0:04");
  await work(page, generator);
  await step(page, 3);

  await page.goBack();
  await page.getByRole("heading", { name: "Electrical", exact: true }).waitFor();
  await page.goForward();
  await work(page, generator);
  await step(page, 3);
  assert.equal(await finish(page), 1);

  await page.reload();
  assert.equal(await shownScore(page), 1);
  const { records } = await downloadAndCheck(page, folder);
  assert.deepEqual(
    commandsIn(records),
    [0, 1, 0].map((value) => [generator, value]),
  );

  await press(page, "Discard and start over");
  await press(page, "Yes, discard and start over");
  await reaches(page, generator, 1);
  assert.equal(await page.getByTestId("clock").innerText(), "0:00");
});

browserTest("a link gives the flight that the command line gives", async (visit) => {
  const { page, open, folder } = visit;
  await open("#/scenario/elec-generator-a?seed=11");
  await finish(page);
  const { records } = await downloadAndCheck(page, folder);

  const out = `${folder}/runs`;
  const flight = ["--scenario", "elec-generator-a", "--seed", "11", "--model", "builtin/idle"];
  bench("run", ...flight, "--out", out);
  const [file] = readdirSync(`${out}/elec-generator-a`);
  const lines = readFileSync(`${out}/elec-generator-a/${file}`, "utf8").trimEnd().split("\n");
  assert.equal(records.at(-1).state_hash, JSON.parse(String(lines.at(-1))).state_hash);
});

browserTest("a bad link says what is wrong with it", async ({ page, open }) => {
  for (const [hash, cause] of [
    ["#/scenario/no-such-one", "no-such-one"],
    ["#/scenario/elec-generator-a?seed=x", "The seed must be"],
    ["#/dropped", "No scenario file"],
    ["#/nowhere", "#/nowhere"],
    ["#/score/nowhere", "#/score/nowhere"],
  ]) {
    await open(hash);
    await page.getByRole("alert").getByText(cause).waitFor();
  }
});

browserTest("without storage, the page flies on and says so", async ({ page, open }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open("#/scenario/elec-generator-a");
  await work(page, "seat_belts");
  await page.getByText("a reload would lose this run").waitFor();
  assert.equal(await finish(page), 0);
});
