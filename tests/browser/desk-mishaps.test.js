// The desk when things go wrong: forged and changed files, failed downloads, and work that is cancelled.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { button, savedBy } from "./cockpit.js";
import { browserTest, everyBrowserTest } from "./harness.js";
import { BY_THE_BOOK, drop, fly, forge, HALF_DONE, LINE_CHECK, write } from "./runs.js";

/** @typedef {import("./harness.js").Page} Page */

const totals = (/** @type {Page} */ page, /** @type {RegExp} */ words) =>
  page.getByTestId("totals").getByText(words).waitFor();

browserTest(
  "a run that fails verification stands out in every table and export, even if it was only opened",
  async ({ page, open, folder }) => {
    const files = {
      "a1.jsonl": fly("alpha", 1, HALF_DONE),
      "a2.jsonl": forge(fly("alpha", 2, HALF_DONE)),
      "b1.jsonl": fly("beta", 1, BY_THE_BOOK),
      "line.jsonl": LINE_CHECK.replace(/"fuel_kg":\d+\.0,"sim_time"/, '"fuel_kg":1.0,"sim_time"'),
    };
    const paths = write(folder, files);
    await open("#/score");
    await drop(page, paths);
    await page.locator('tr[data-file="a2.jsonl"] a').click();
    await page
      .getByTestId("verdict")
      .getByText(/only what the file claims/)
      .waitFor();
    await page.goBack();
    await page.locator("#ranking tr", { hasText: "alpha" }).getByText("✗ 1 failed").waitFor();

    // Deleting the forgery must not bring it back into the figures.
    rmSync(paths[1]);
    await button(page, "Verify all").click();
    await page.getByTestId("verdicts").getByText("2 not as recorded").waitFor();
    const tables = ["left-out", "ratings", "ranking", "by-scenario", "pass-k", "comparison"];
    for (const id of [...tables, "by-system", "missed-steps", "forbidden"]) {
      assert.match(await page.locator(`#${id}`).innerText(), /failed verification/, id);
    }
    const failedRows = page.locator("#runs tr.failed");
    await failedRows.nth(1).waitFor();
    assert.doesNotMatch((await failedRows.allInnerTexts()).join(), /passed/);
    for (const format of ["CSV", "JSON", "Markdown", "HTML"]) {
      const exported = await savedBy(button(page, `Export ${format}`));
      assert.match(exported, /a2\.jsonl.*differs/s, format);
    }
  },
);

everyBrowserTest("a second Verify all reads the files again", async ({ page, open, folder }) => {
  const files = { "a.jsonl": fly("alpha", 1, BY_THE_BOOK), "b.jsonl": fly("alpha", 2, HALF_DONE) };
  await open("#/score");
  await drop(page, write(folder, files));
  await button(page, "Verify all").click();
  await page.getByTestId("verdicts").getByText("2 verified").waitFor();

  // Its length is the same, and it would verify: but it is not the run that was scored.
  write(folder, { "b.jsonl": files["b.jsonl"].replaceAll("alpha", "gamma") });
  await button(page, "Verify all").click();
  await page.getByTestId("verdicts").getByText("1 not checked").waitFor();
  await button(page, "Show those not checked").click();
  await page.getByTestId("listed").getByText("1 run", { exact: true }).waitFor();
  await page.locator('tr[data-file="b.jsonl"] a').click();
  await page.getByText(/b\.jsonl.*has changed or gone/).waitFor();
});

browserTest(
  "a download that fails breaks nothing that follows",
  async ({ page, open, folder, faults }) => {
    const paths = write(folder, { "run.jsonl": fly("alpha", 1, BY_THE_BOOK) });
    /** @type {(file: string, act: () => Promise<void>, words: RegExp) => Promise<void>} */
    const without = async (file, act, words) => {
      await page.context().route(`**/${file}`, (route) => route.abort());
      await act();
      await page.getByRole("alert").getByText(words).waitFor();
      await page.context().unrouteAll();
    };
    await open("#/score");
    for (const file of ["desk-worker.js", "pkg/web.js", "pkg/web_bg.wasm"]) {
      await without(file, () => drop(page, paths), /The scorer could not be downloaded/);
      await drop(page, paths);
      await totals(page, /^1 run by/);
      await button(page, "Clear").click();
    }
    const examples = button(page, "Load the examples");
    await without(
      "examples/index.json",
      () => examples.click(),
      /examples could not be downloaded/,
    );
    await examples.click({ trial: true });
    const others = faults.splice(0).filter((fault) => !/net::ERR_FAILED/.test(fault));
    assert.deepEqual(others, []);
  },
);

browserTest("Cancel stops long work, and keeps what was there", async ({ page, open, folder }) => {
  const progress = page.getByTestId("progress");
  const cancelOnce = async (/** @type {string} */ doing) => {
    await progress.getByText(doing).waitFor();
    await button(page, "Cancel").click();
    await progress.waitFor({ state: "hidden" });
  };
  await open("#/score");
  await drop(page, write(folder, { "many.jsonl": LINE_CHECK.repeat(40) }));
  await totals(page, /^40 runs by/);
  await button(page, "Verify all").click();
  await cancelOnce("Verifying runs");
  assert.equal(await page.getByTestId("verdicts").count(), 0);

  // By now the recorded examples are scored, and they must go again.
  await button(page, "Load the examples").click();
  await cancelOnce("Built-in agents are flying");
  assert.ok(await button(page, "Load the examples").isEnabled());
  await drop(page, write(folder, { "run.jsonl": fly("alpha", 1, BY_THE_BOOK) }));
  await totals(page, /^41 runs by 2 models/);
});
