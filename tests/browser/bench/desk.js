// How long the desk takes, and its longest freeze: over the folder given, whose name is how many
// trajectories it holds, or else over single runs that are very long.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Episode } from "../../../www/pkg/web.js";
import { startSite } from "../harness.js";
import { BY_THE_BOOK, drop, handle, SCENARIO, write } from "../runs.js";

/** @typedef {import("../harness.js").Page} Page */

const CALLS = [10_000, 100_000];
const PATIENCE_MS = 600_000;

/**
 * Prints a row: how long `work` takes, and the longest task on the page's own thread meanwhile.
 * @param {Page} page
 * @param {string} name
 * @param {() => Promise<void>} work
 */
async function measure(page, name, work) {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: "longtask" });
    return durations;
  });
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  await page.waitForTimeout(500);
  const longestMs = Math.max(...(await tasks.jsonValue()));
  const freeze = longestMs ? `longest freeze ${Math.round(longestMs)} ms` : "no freeze of 50 ms";
  const memory = `${await workerMegabytes(page)} MB in the worker`;
  console.log(`| ${name} | ${seconds.toFixed(1)} s, ${memory} | ${freeze} |`);
}

/** @param {Page} page */
function workerMegabytes(page) {
  return page.workers()[0].evaluate(async () => {
    /** @type {typeof import("../../../www/pkg/web.js")} */
    const library = await import(new URL("pkg/web.js", location.href).href);
    return Math.round((await library.default()).memory.buffer.byteLength / 2 ** 20);
  });
}

/**
 * Polls with a plain selector: a locator would search the whole page, and count as a freeze itself.
 * @param {Page} page
 * @param {string} selector
 */
async function appears(page, selector) {
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector, {
    polling: 50,
    timeout: PATIENCE_MS,
  });
}

/**
 * @param {Page} page
 * @param {string} results
 */
async function measureDrop(page, results) {
  const count = Number(basename(results)).toLocaleString("en");
  await measure(page, `The desk scores and lists ${count} dropped files`, async () => {
    await drop(page, [results]);
    await appears(page, "tr[data-run-id]");
  });
  const totals = await page.getByTestId("totals").innerText();
  assert.ok(totals.startsWith(`${count} runs`), totals);
}

/**
 * @param {Page} page
 * @param {number} calls
 */
async function measureLongRun(page, calls) {
  const scenario = SCENARIO.replace(/max_tool_calls: \d+/, `max_tool_calls: ${calls}`);
  const episode = Episode.fromYaml(scenario);
  for (let call = 10; call < calls; call++) episode.call("read_state", { variables: ["APU_N"] });
  await drop(page, write(folder, { "long.jsonl": handle(episode, BY_THE_BOOK).toJsonl() }));
  await appears(page, "tr[data-run-id]");
  const name = `The desk opens a run of ${calls.toLocaleString("en")} calls, and scrolls to its end`;
  await measure(page, name, async () => {
    await page.evaluate(() => location.assign("#/score/run/0"));
    await appears(page, ".timeline .entry");
    await page.evaluate(() => document.querySelector(".timeline")?.scrollTo(0, 1e9));
    await appears(page, `[data-line="${calls + 3}"]`);
  });
}

const folder = mkdtempSync(join(tmpdir(), "a320-desk-"));
const site = await startSite();

/** @param {(page: Page) => Promise<void>} work */
async function onEmptyDesk(work) {
  const { page, open } = await site.visit();
  await open("#/score");
  await work(page);
  await page.close();
}

const results = process.argv[2];
try {
  if (results) await onEmptyDesk((page) => measureDrop(page, results));
  else for (const calls of CALLS) await onEmptyDesk((page) => measureLongRun(page, calls));
} finally {
  await site.stop();
  rmSync(folder, { recursive: true });
}
