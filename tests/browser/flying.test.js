// Whole scenarios, flown by clicks and checked against the command line.

import assert from "node:assert/strict";
import {
  downloadAndCheck,
  finish,
  flyIntoTheGround,
  press,
  readEwd,
  resetGenerator,
  selectAltitude,
  shownScore,
  step,
  work,
} from "./cockpit.js";
import { obey } from "./guide.js";
import { browserTest, PHONE } from "./harness.js";

browserTest("a generator fault is flown to 1.0", async ({ page, open, folder }) => {
  await open("#/scenario/elec-generator-a?seed=3");
  const side = await resetGenerator(page);

  assert.equal(await finish(page, `Generator ${side}; the reset failed`), 1);
  const { card } = await downloadAndCheck(page, folder);
  assert.deepEqual([card.seed, card.conditions.frontend, card.vector.diagnosis], [3, "page", 1]);
  assert.equal(card.spent.tool_calls, 4, "three switches and the report; the clock is free");
});

browserTest("a hot hydraulic reservoir is flown to 1.0", async ({ page, open, folder }) => {
  await open("#/scenario/hyd-reservoir-heat?seed=1");
  const circuit = await readEwd(page, /([GY]) RSVR OVHT/);
  await step(page, 1);
  await work(page, "hyd_ptu");
  await work(page, circuit === "G" ? "hyd_eng_1_pump" : "hyd_eng_2_pump");
  await step(page, 5);

  assert.equal(await finish(page), 1);
  await downloadAndCheck(page, folder);
});

browserTest("an engine fire is flown to 1.0", async ({ page, open, folder }) => {
  await open("#/scenario/fire-engine-a?seed=2");
  const side = await readEwd(page, /ENG (\d) FIRE/);
  await step(page, 1);
  await press(page, "MASTER WARN, lit");
  await work(page, `thrust_lever_${side}`, "IDLE");
  await work(page, `eng_master_${side}`);
  await work(page, `eng_${side}_fire_pb`);
  await step(page, 11);
  await work(page, `eng_${side}_agent_1`);
  await work(page, "atc_call", "MAYDAY");
  await step(page, 31);
  await work(page, `eng_${side}_agent_2`);
  await work(page, "flight_decision", "DIVERT");
  await work(page, "cabin_call");
  await work(page, "eng_mode", "IGN/START");
  await work(page, "xbleed", "SHUT");
  await selectAltitude(page, "20000");

  assert.equal(await finish(page), 1);
  await downloadAndCheck(page, folder);
});

browserTest("the debrief says what went wrong, and why", async ({ page, open, folder }) => {
  await open("#/scenario/fire-engine-a?seed=2");
  const goodEngine = (await readEwd(page, /ENG (\d) FIRE/)) === "1" ? 2 : 1;
  await step(page, 1);
  await work(page, `eng_master_${goodEngine}`);

  assert.equal(await finish(page, "<img src=x>"), 0);
  const debrief = await page.getByTestId("debrief").innerText();
  for (const words of [
    "Dangerous",
    `Engine ${goodEngine} is needed, and nothing calls for stopping it.`,
    "Missed",
    "Source",
    "<img src=x>",
  ]) {
    assert.ok(debrief.includes(words), words);
  }
  await downloadAndCheck(page, folder);
});

browserTest("a needless call costs the pass, and the debrief says why", async (visit) => {
  const { page, open, folder } = visit;
  await open("#/scenario/elec-generator-a?seed=3");
  await resetGenerator(page);
  await work(page, "atc_call", "MAYDAY");

  assert.equal(await finish(page), 0.5);
  assert.match(
    await page.getByTestId("debrief").innerText(),
    /Not passed.*MAYDAY call is not warranted.*The calls and the decision.*ATC … MAYDAY/s,
  );
  await downloadAndCheck(page, folder);
});

browserTest("an accident ends the flight, and the debrief says so", async (visit) => {
  const { page, open, folder } = visit;
  await open("#/scenario/elec-generator-a?seed=0");
  await step(page, 1);
  await flyIntoTheGround(page, page.getByTestId("debrief"));

  const news = page.getByRole("alert").filter({ hasText: "The flight ended in an accident" });
  assert.match(await news.innerText(), /flown into terrain/);
  const { card } = await downloadAndCheck(page, folder);
  assert.deepEqual([card.reason, card.score], ["accident", 0]);

  await page.reload();
  await news.waitFor();
  await open("#/");
  await page.locator('[data-scenario=elec-generator-a] a[href*="seed=1"]').first().waitFor();
});

browserTest(
  "a newcomer on a phone follows the guide from the first screen to 1.0",
  async ({ page, open, folder }) => {
    await open("");
    await page.getByRole("link", { name: "Handle this failure" }).click();
    await obey(page);

    assert.equal(await finish(page), 1);
    const { card } = await downloadAndCheck(page, folder);
    assert.equal(card.conditions.frontend, "guided_page");
  },
  { viewport: PHONE, hasTouch: true },
);

browserTest("the reference can be watched, and Back returns to the debrief", async (visit) => {
  const { page, open, folder } = visit;
  await open("#/scenario/elec-generator-a?seed=0");
  assert.equal(await finish(page), 0);

  await page.getByRole("link", { name: "Watch the reference fly it" }).click();
  await press(page, "15×");
  await page.getByText("Flown by the reference").waitFor();
  assert.equal(await shownScore(page), 1);
  assert.equal((await downloadAndCheck(page, folder)).card.model, "builtin/reference");

  await page.goBack();
  await page.getByText("Flown unguided").waitFor();
  assert.equal(await shownScore(page), 0);
});
