// The reviewer's desk, with real files dragged from the disk.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Episode, scenarios } from "../../www/pkg/web.js";
import { button, savedBy } from "./cockpit.js";
import { BENCH, browserTest, PHONE } from "./harness.js";
import {
  BY_THE_BOOK,
  DANGEROUS,
  drop,
  fly,
  forge,
  HALF_DONE,
  handle,
  SCENARIO,
  write,
  zip,
} from "./runs.js";

/** @typedef {import("./harness.js").Page} Page */

const MARKUP = `<img src="x" onerror="document.title='run'"><b class="x">bold</b>`;

const row = (/** @type {Page} */ page, /** @type {string} */ id) =>
  page.locator(`tr[data-run-id="${id}"]`);
const listed = (/** @type {Page} */ page, /** @type {string} */ words) =>
  page.getByTestId("listed").getByText(words, { exact: true }).waitFor();
const withoutLastLine = (/** @type {string} */ run) => run.replace(/[^\n]*\n$/, "");

/** Two models on two families, in every shape that a results folder takes, and some rubbish. */
function mixedFolder() {
  const other = SCENARIO.replaceAll("test-generator", "test-other").replace("easy", "hard");
  const first = fly("alpha", 1, BY_THE_BOOK);
  const shipped = handle(
    new Episode(scenarios()[0], { model: "beta", runId: "edited" }),
    [],
  ).toJsonl();
  return {
    "runs/alpha/1.jsonl": first,
    "runs/alpha/copy of 1.jsonl": first,
    "runs/alpha/2.jsonl.gz": gzipSync(fly("alpha", 2, BY_THE_BOOK)),
    "runs/alpha/3.jsonl": Buffer.from(`\ufeff${fly("alpha", 3, HALF_DONE, other)}`, "utf16le"),
    "runs/beta/both.jsonl": fly("beta", 1, HALF_DONE) + fly("beta", 2, DANGEROUS),
    "runs/beta/é 3.zip": zip("inside/3.jsonl", fly("beta", 3, BY_THE_BOOK, other)),
    "runs/beta/cut.jsonl": withoutLastLine(fly("beta", 4, BY_THE_BOOK)),
    "runs/beta/edited.jsonl": shipped.replace('"task_prompt":"', '"task_prompt":"Edited. '),
    "runs/broken.jsonl": first.replace('{"type":"tool_call"', "{oops"),
    "runs/empty.jsonl": "",
    "runs/settings.json": '{"learning_rate": 0.1}',
    "runs/notes.txt": "Not a trajectory.",
    "runs/.cache/9.jsonl": fly("hidden", 9, []),
  };
}

/**
 * @param {Page} page
 * @param {string} folder Holds `runs`.
 */
async function assertExportsMatch(page, folder) {
  await page.getByTestId("totals").getByText("9 runs by 2 models on 3 scenarios").waitFor();
  for (const format of ["CSV", "JSON", "Markdown", "HTML"]) {
    const exported = await savedBy(button(page, `Export ${format}`));
    const printed = spawnSync(BENCH, ["score", "runs", "--format", format.toLowerCase()], {
      cwd: folder,
    });
    assert.equal(printed.status, 1, "some files are unreadable");
    assert.equal(exported, printed.stdout.toString(), format);
  }
}

browserTest(
  "a mixed folder, dropped or picked, exports what the command line prints",
  async ({ page, open, folder }) => {
    write(folder, mixedFolder());
    await open("#/score");
    await drop(page, [join(folder, "runs")]);
    await assertExportsMatch(page, folder);
    const leftOut = await page.locator("#left-out").innerText();
    for (const reason of [
      /broken\.jsonl, line 3/,
      /empty\.jsonl.*empty/s,
      /beta-4.*incomplete/s,
      /1 run with a scenario that differs/,
      /1 run not counted/,
    ]) {
      assert.match(leftOut, reason);
    }
    assert.match(await page.locator("#ranking tbody tr").first().innerText(), /1\s+alpha/);
    assert.match(await page.locator("#forbidden").innerText(), /The batteries are all there is/);
    assert.match(await page.locator("#comparison").innerText(), /On 2 shared scenarios/);

    await button(page, "Clear").click();
    await page.getByTestId("totals").waitFor({ state: "detached" });
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Choose a folder").click(),
    ]);
    await chooser.setFiles(join(folder, "runs"));
    await assertExportsMatch(page, folder);
  },
);

browserTest(
  "more files can be added, sorted and filtered, and outlast a visit elsewhere",
  async ({ page, open, folder }) => {
    const files = {
      "a/run.jsonl": fly("alpha", 1, BY_THE_BOOK),
      "b/run.jsonl": fly("beta", 1, HALF_DONE),
    };
    await open("#/score");
    for (const [index, path] of write(folder, files).entries()) {
      await page.locator("input[type=file]").setInputFiles(path);
      await listed(page, index ? "2 runs" : "1 run");
    }
    assert.equal(await row(page, "alpha-1").getAttribute("data-score"), "1");
    assert.equal(await row(page, "beta-1").getAttribute("data-score"), "0.3");
    for (const first of ["beta-1", "alpha-1"]) {
      await page.locator("#runs").getByRole("button", { name: "Score" }).click();
      await page.locator(`tr:first-child[data-run-id="${first}"]`).waitFor();
    }
    await page.getByLabel("Search the runs").fill("BETA generator");
    await listed(page, "1 run");
    await page.getByLabel("Result", { exact: true }).selectOption({ label: "Passed" });
    await listed(page, "No run matches.");
    await page.locator("#by-scenario .heat button").last().click();
    await listed(page, "1 run");

    await page.getByRole("link", { name: "Scenarios" }).click();
    await page.goBack();
    // Both files are called run.jsonl, and each run must lead to its own.
    await row(page, "beta-1").getByRole("link").click();
    assert.doesNotMatch(await page.getByLabel("Timeline").innerText(), /ext_pwr,/);
    await page.reload();
    await page.getByText("Drop a results folder here").waitFor();
  },
);

browserTest(
  "a deduction leads to its call, and the slider drives the ECAM",
  async ({ page, open, folder }) => {
    await open("#/score");
    await drop(page, write(folder, { "run.jsonl": fly("alpha", 1, DANGEROUS) }));
    await row(page, "alpha-1").getByRole("link").click();
    await page.getByTestId("verdict").getByText("✓ verified").waitFor();
    const alert = page.getByTestId("ewd").getByRole("log").getByText("APU GEN FAULT");
    await alert.waitFor({ state: "attached" });

    await page
      .getByRole("button", { name: /line 4$/ })
      .first()
      .click();
    assert.match(
      await page.locator(".entry[aria-current]").innerText(),
      /bat_1.*Forbidden \(dangerous\)/s,
    );
    await page.locator('.replay [data-control="bat_1"]').waitFor();
    await page.getByRole("slider", { name: "Moment of the run" }).press("End");
    await alert.waitFor({ state: "detached" });
    await page.getByLabel("System display page").selectOption({ label: "SD: FUEL" });
    await page.locator('[data-testid="sd"][data-page="FUEL"]').waitFor();
    await page.getByRole("slider", { name: "Moment of the run" }).press("Home");
    await alert.waitFor({ state: "attached" });
    await button(page, "Whole flight deck").click();
    await page.locator('.replay [data-control="gear_lever"]').waitFor({ state: "attached" });
    await page.goBack();
    await row(page, "alpha-1").getByText("✓ verified").waitFor();
  },
);

browserTest(
  "one click verifies every run, and finds the one that was altered",
  async ({ page, open, folder }) => {
    const files = {
      "honest.jsonl": fly("alpha", 1, BY_THE_BOOK),
      "altered.jsonl": forge(fly("alpha", 2, HALF_DONE)),
      "older.jsonl": fly("alpha", 3, BY_THE_BOOK).replace('"environment":"', '"environment":"0'),
    };
    await open("#/score");
    await drop(page, write(folder, files));
    await button(page, "Verify all").click();
    const verdicts = await page.getByTestId("verdicts").innerText();
    assert.match(
      verdicts,
      /1 verified\s+1 not replayable\s+1 not as recorded.*does not prove which model flew/s,
    );
    const exported = await savedBy(button(page, "Export CSV"));
    const command = ["score", "--verify", "--format", "csv", ...Object.keys(files)];
    const printed = spawnSync(BENCH, command, { cwd: folder }).stdout.toString();
    assert.match(printed, /altered\.jsonl.*differs/);
    assert.equal(exported, printed);

    await button(page, "Show those that differ").click();
    await listed(page, "1 run");
    await row(page, "alpha-2").getByRole("link").click();
    await page
      .getByTestId("verdict")
      .getByRole("button", { name: /differs at line 7/ })
      .click();
    await page.getByText("The replay parts from the file").waitFor();
  },
);

browserTest(
  "a forged run cannot borrow another's verdict, and a file that has gone is not passed over",
  async ({ page, open, folder }) => {
    const forged = forge(fly("alpha", 2, HALF_DONE));
    const records = (fly("alpha", 1, BY_THE_BOOK) + forged).trimEnd().split("\n");
    const files = { "one-line.json": `[${records}]`, "gone.jsonl": fly("alpha", 3, BY_THE_BOOK) };
    const paths = write(folder, files);
    await open("#/score");
    await drop(page, paths);
    await listed(page, "3 runs");
    rmSync(paths[1]);
    await button(page, "Verify all").click();
    assert.match(
      await page.getByTestId("verdicts").innerText(),
      /1 verified\s+1 not as recorded\s+1 not checked/,
    );
    await row(page, "alpha-2").getByRole("link").click();
    await page.getByTestId("verdict").getByText("✗ does not verify").waitFor();
    assert.equal(await page.getByLabel("Timeline").getByText("✓ Step").count(), 1);

    await page.getByRole("link", { name: "← All results" }).click();
    await row(page, "alpha-3").getByRole("link").click();
    await page.getByText(/The run cannot be opened: gone\.jsonl/).waitFor();
  },
);

browserTest(
  "a launch without a call is counted beside the result, and not scored",
  async ({ page, open, folder }) => {
    const [meta, setup] = fly("alpha", 1, []).split("\n");
    const probe = { ...JSON.parse(meta), frontend: "serve", run_id: "probe" };
    await open("#/score");
    await drop(page, write(folder, { "probe.jsonl": `${JSON.stringify(probe)}\n${setup}\n` }));
    assert.match(
      await page.locator("#ranking").innerText(),
      /no scored run\s+1 run not attempted.*no_attempt\s1/s,
    );
    assert.doesNotMatch(await page.locator("#left-out").innerText(), /excluded/);
  },
);

browserTest("Clear gives up a job that is under way", async ({ page, open, folder }) => {
  await open("#/score");
  /** @type {Promise<import("playwright-core").Route>} */
  const asked = new Promise((resolve) => page.route("**/examples/index.json", resolve));
  await button(page, "Load the examples").click();
  const held = await asked;
  await button(page, "Clear").click();
  await held.continue();
  await drop(page, write(folder, { "run.jsonl": fly("alpha", 1, BY_THE_BOOK) }));
  await button(page, "Verify all").click();
  await page.getByTestId("verdicts").waitFor();
  await page.getByTestId("progress").waitFor({ state: "hidden" });
  assert.match(await page.getByTestId("totals").innerText(), /^1 run by/);
});

browserTest(
  "text from a file is shown as text, and fits a phone",
  async ({ page, open, folder }) => {
    const scenario = SCENARIO.replace("A generator drops off line", () => JSON.stringify(MARKUP));
    const episode = Episode.fromYaml(scenario, { model: MARKUP, runId: "marked-up" });
    const files = {
      "run.jsonl": handle(episode, HALF_DONE, MARKUP).toJsonl(),
      "<b>.jsonl": MARKUP,
    };
    await open("#/score");
    await drop(page, write(folder, files));
    const assertPlain = async (/** @type {string} */ part) => {
      assert.ok((await page.locator(part).innerText()).includes(MARKUP));
      assert.equal(await page.locator("main img, main b").count(), 0);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    };
    await assertPlain("#ranking");
    await page.locator("#charts svg").getByText("<img src=").waitFor();
    await row(page, "marked-up").getByRole("link").click();
    await assertPlain(".timeline");
  },
  { viewport: PHONE },
);

browserTest(
  "a run of 10,000 calls opens, and scrolls to its end",
  async ({ page, open, folder }) => {
    const episode = Episode.fromYaml(SCENARIO, { runId: "long" });
    for (let call = 0; call < 9990; call++) episode.call("read_state", { variables: ["APU_N"] });
    await open("#/score");
    await drop(page, write(folder, { "long.jsonl": handle(episode, BY_THE_BOOK).toJsonl() }));
    await row(page, "long").getByText("10,000").waitFor();
    await row(page, "long").getByRole("link").click();
    const timeline = page.getByLabel("Timeline");
    await timeline.evaluate((pane) => pane.scrollTo(0, pane.scrollHeight));
    await timeline.getByText("End: agent_done").waitFor();
    assert.ok(
      (await timeline.getByRole("listitem").count()) < 500,
      "only what is near the view is built",
    );
  },
);

browserTest("the examples load with one click, labelled as scripted", async ({ page, open }) => {
  await open("#/score");
  await button(page, "Load the examples").click();
  const best = await page.locator("#ranking tbody tr").first().innerText();
  assert.match(best, /builtin\/reference\s+scripted, not a model.*1\.00/s);
  assert.doesNotMatch(await page.locator("main").innerText(), /could not be read/);
  const [ranked, apart] = await page.locator("#ranking table").allInnerTexts();
  assert.match(ranked, /agent_done\s30.*builtin\/ecam-follower.*builtin\/random/s);
  assert.doesNotMatch(ranked, /missing|edited/);
  assert.equal(apart.match(/flew suite 1, which is an earlier one/g)?.length, 2);
  assert.match(await page.locator("#by-scenario").innerText(), /elec-generator-a\s+easy\s+suite 1/);
  assert.match(
    await page.locator("#ranking").innerText(),
    /on the 10 scenarios.*ecam-follower sees the ECAM's action lines/s,
  );
  assert.match((await page.locator("#pass-k svg").textContent()) ?? "", /builtin\/random/);
  assert.match(await page.locator("#ratings").innerText(), /anthropic\/claude\s+above 20/);
});

browserTest(
  "line checks flown natively verify in the browser, and are rated",
  async ({ page, open, folder }) => {
    const run = [
      "run",
      "--scenario",
      "line-2",
      "line-20",
      "--model",
      "builtin/captain",
      "builtin/poller",
    ];
    assert.equal(spawnSync(BENCH, run, { cwd: folder }).status, 0);
    await open("#/score");
    await drop(page, [join(folder, "runs")]);
    await button(page, "Verify all").click();
    await page.getByTestId("progress").waitFor({ state: "hidden" });
    assert.match(await page.getByTestId("verdicts").innerText(), /^4 verified/);
    assert.match(await page.locator("main").innerText(), /builtin\/captain\s+above 20/);
  },
);
