// What a person reads: the debrief, the questions before it, the handbook and the glossary.

import assert from "node:assert/strict";
import { join } from "node:path";
import {
  commandsIn,
  downloadAndCheck,
  finish,
  press,
  readEwd,
  shownScore,
  step,
  work,
} from "./cockpit.js";
import { bench, browserTest, everyBrowserTest, PHONE } from "./harness.js";

/** An id, an operator, or a number that nobody rounded. */
const RAW = /\w_\w|[<>!]=| = |CONTROL:|\d\.\d{3}/;

browserTest("the debrief tells this flight, and keeps the ideal one apart", async (visit) => {
  const { page, open } = visit;
  await open("#/scenario/fire-engine-a?seed=2");
  const side = await readEwd(page, /ENG (\d) FIRE/);
  const goodEngine = side === "1" ? 2 : 1;
  await step(page, 1);
  await work(page, `eng_master_${goodEngine}`);
  assert.equal(await finish(page), 0);

  const story = await page.getByTestId("events").innerText();
  assert.match(story, new RegExp(`Forbidden\\s+ENG MASTER ${goodEngine} … OFF`));
  assert.match(story, new RegExp(`Engine ${side} was on fire, and should have been free of fire`));
  assert.doesNotMatch(story, /AGENT|put the fire out/);
  assert.match(await page.getByTestId("ideal").innerText(), /not a record.*put the fire out/s);
  const safety = page.locator(".score-part", { hasText: "Safety" });
  assert.match(await safety.innerText(), /0\.00\s+1 dangerous error/);
  assert.doesNotMatch(
    await page.locator(".events, .findings, .ideal").allInnerTexts().then(String),
    RAW,
  );

  await press(page, "Discard and start over");
  await press(page, "Cancel");
  await page.reload();
  assert.equal(await shownScore(page), 0);
  await press(page, "Discard and start over");
  await press(page, "Yes, discard and start over");
  await page.getByTestId("ewd").waitFor();
});

browserTest("Finish asks what is still open, and only scoring commits it", async (visit) => {
  const { page, open, folder } = visit;
  const dialog = page.getByRole("dialog", { name: "Finish the run" });
  await open("#/scenario/elec-generator-a?seed=0");
  await press(page, "Finish");
  await dialog.getByLabel("No decision").waitFor();
  const whenNothingIsWarranted = await dialog.locator("fieldset").allInnerTexts();

  await open("#/scenario/fire-engine-a?seed=2");
  await readEwd(page, /FIRE/);
  await press(page, "Finish");
  await dialog.getByLabel("Land at once").check();
  assert.deepEqual(await dialog.locator("fieldset").allInnerTexts(), whenNothingIsWarranted);
  await press(page, "Keep flying");
  await step(page, 1);
  await work(page, "atc_call", "MAYDAY");

  await press(page, "Finish");
  await dialog.getByLabel("No call").waitFor({ state: "detached" });
  assert.ok(await dialog.getByLabel("No decision").isChecked());
  await dialog.getByLabel("Alert them").check();
  await dialog.getByLabel("Nothing", { exact: true }).check();
  await dialog.getByLabel("Divert").check();
  await press(page, "Score my run");
  const { records } = await downloadAndCheck(page, folder);
  assert.deepEqual(commandsIn(records), [
    ["atc_call", 2],
    ["flight_decision", 2],
  ]);
});

browserTest("the desk words a model's overrun as the debrief would", async (visit) => {
  const { page, open, folder } = visit;
  const file = join(folder, "run.jsonl");
  bench("call", "--episode", file, "--scenario", "gear-landing-roll-no-alert", "--seed", "0");
  bench("call", "--episode", file, "report_done", '{"diagnosis": "", "actions_summary": ""}');
  await open("#/score");
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.locator('a[href^="#/score/run/"]').first().click();
  await page.getByText("The aircraft was beyond the end of the runway.").first().waitFor();
  assert.doesNotMatch(await page.locator(".findings").allInnerTexts().then(String), RAW);
  assert.doesNotMatch(await page.locator(".marks").allInnerTexts().then(String), /RUNWAY_LEFT/);
});

everyBrowserTest(
  "a term opens by mouse and by keyboard, in a handbook with no ids",
  async (visit) => {
    const { page, open } = visit;
    await open("#/scenario/hyd-reservoir-heat?seed=1");
    await press(page, "Handbook");
    const handbook = page.getByRole("complementary", { name: "Handbook" });
    const term = handbook.locator("details[open] .term", { hasText: "PTU" }).first();
    const meaning = page.getByRole("tooltip").filter({ hasText: "Power transfer unit" });
    await term.hover();
    await meaning.waitFor();
    await page.mouse.move(0, 0);
    await meaning.waitFor({ state: "detached" });

    await term.focus();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Tab");
    await meaning.waitFor();
    await page.keyboard.press("Escape");
    await meaning.waitFor({ state: "detached" });
    assert.doesNotMatch(String(await handbook.textContent()), RAW);

    await page.getByLabel("Search by alert or symptom").fill("ecam");
    await handbook.getByText("Electronic centralized aircraft monitor").waitFor();
  },
);

browserTest(
  "on a phone a tapped term opens inside the window, even over a dialog",
  async ({ page, open }) => {
    await open("#/scenario/fire-engine-a?seed=2");
    await press(page, "Finish");
    const dialog = page.getByRole("dialog", { name: "Finish the run" });
    await dialog.locator(".term", { hasText: "PAN" }).tap();
    const meaning = page.getByRole("tooltip").filter({ hasText: "The urgency call" });
    const box = await meaning.boundingBox();
    assert.ok(box && box.x >= 0 && box.x + box.width <= PHONE.width && box.y >= 0);
    await dialog.getByRole("heading").tap();
    await meaning.waitFor({ state: "detached" });

    await press(page, "Score my run");
    await page.getByTestId("events").waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  },
  { viewport: PHONE, hasTouch: true },
);
