// One run, open in two tabs.

import assert from "node:assert/strict";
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
import { browserTest, everyBrowserTest } from "./harness.js";

const LINK = "#/scenario/elec-generator-a?seed=3";

/** @param {import("playwright-core").Page} page */
async function takeUp(page) {
  await page.bringToFront();
  await Promise.all([page.waitForEvent("load"), press(page, "Continue here")]);
}

everyBrowserTest("a run is kept through two tabs", async ({ page, open, newTab, folder }) => {
  await open(LINK);
  const generator = `gen_${await readEwd(page, /GEN (\d)/)}`;
  const { page: other, open: openOther } = await newTab();
  await openOther(LINK);
  const fly = async (/** @type {typeof page} */ tab) => {
    await tab.bringToFront();
    await step(tab, 1);
    await work(tab, generator);
    await step(tab, 3);
  };

  await fly(page);
  await takeUp(other);
  await reaches(other, generator, 0);
  await fly(other);
  await takeUp(page);
  await fly(page);
  assert.equal(await finish(page), 1);

  // The tab that was left behind still shows a cockpit. Keys reach it, and so does leaving it.
  await other.bringToFront();
  await other.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ".", bubbles: true })),
  );
  await takeUp(other);
  assert.equal(await shownScore(other), 1);
  const { records } = await downloadAndCheck(other, folder);
  assert.deepEqual(
    commandsIn(records),
    [0, 1, 0].map((value) => [generator, value]),
  );
  await page.bringToFront();
  assert.equal(await page.getByRole("alertdialog").count(), 0, "reading a debrief stops no tab");
  await page.reload();
  assert.equal(await shownScore(page), 1);
});

browserTest("a running clock is saved seldom, and none of it is lost", async (visit) => {
  const { page, open, newTab } = visit;
  const clock = page.getByTestId("clock");
  await page.addInitScript(() => {
    // The clock is saved once a second by the date, so with that stopped it is saved only on leaving.
    const now = Date.now();
    Date.now = () => now;
  });
  await open(LINK);
  await press(page, "5×");
  await press(page, "Run");
  await clock.filter({ hasText: /^0:0[3-9]|^0:[1-5]/ }).waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);

  for (const leave of [() => open("#/").then(() => open(LINK)), () => page.reload()]) {
    const before = await clock.innerText();
    await leave();
    const after = await clock.innerText();
    assert.ok(after >= before, `${after} after ${before}`);
    await press(page, "Run");
    await clock.filter({ hasNotText: after }).waitFor();
  }

  await (await newTab()).open(LINK);
  await page.getByRole("button", { name: "Continue here" }).waitFor();
  await page.getByRole("link", { name: "Back to the scenarios" }).last().click();
  await page.getByRole("alertdialog").waitFor({ state: "detached" });
});
