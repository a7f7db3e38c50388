// How long the desk takes over 10,000 trajectories and over one of 10,000 calls, and its longest freeze.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Episode } from "../../../www/pkg/web.js";
import { bench, startSite } from "../harness.js";
import { BY_THE_BOOK, drop, handle, SCENARIO, write } from "../runs.js";

/** @typedef {import("../harness.js").Page} Page */

const FILES = 10_000;
const CALLS = 10_000;
const AGENTS = ["builtin/reference", "builtin/ecam-follower"];

/**
 * Real runs over the whole suite, copied under other models' names until there are enough.
 * @param {string} folder
 */
function writeResults(folder) {
  const flown = join(folder, "flown");
  bench(
    "run",
    "--scenario",
    "all",
    ...AGENTS.flatMap((agent) => ["--model", agent]),
    "--runs",
    "4",
    "--out",
    flown,
  );
  const names = readdirSync(flown, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".jsonl"),
  );
  const runs = names.map((name) => readFileSync(join(flown, name), "utf8"));
  let bytes = 0;
  for (let file = 0; file < FILES; file++) {
    const copy = Math.floor(file / runs.length);
    const text = runs[file % runs.length].replace('"model":"builtin/', `"model":"copy-${copy}/`);
    write(folder, { [`runs/${copy}/${names[file % runs.length]}`]: text });
    bytes += text.length;
  }
  return bytes;
}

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
  console.log(`| ${name} | ${seconds.toFixed(1)} s | ${freeze} |`);
}

/**
 * Polls with a plain selector: a locator would search the whole page, and count as a freeze itself.
 * @param {Page} page
 * @param {string} selector
 */
async function appears(page, selector) {
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector, {
    polling: 50,
  });
}

const folder = mkdtempSync(join(tmpdir(), "a320-desk-"));
const site = await startSite();
try {
  const megabytes = Math.round(writeResults(folder) / 1e6);
  const { page, open } = await site.visit();
  await open("#/score");
  await measure(
    page,
    `the page scores and lists 10,000 dropped files (${megabytes} MB)`,
    async () => {
      await drop(page, [join(folder, "runs")]);
      await appears(page, "tr[data-run-id]");
    },
  );
  await page.getByTestId("totals").getByText("10,000 runs").waitFor();

  const episode = Episode.fromYaml(SCENARIO);
  for (let call = 10; call < CALLS; call++) episode.call("read_ecam");
  await page.reload();
  await drop(page, write(folder, { "long.jsonl": handle(episode, BY_THE_BOOK).toJsonl() }));
  await appears(page, "tr[data-run-id]");
  await measure(page, "the page opens a run of 10,000 calls, and scrolls to its end", async () => {
    await page.evaluate(() => location.assign("#/score/run/0"));
    await appears(page, ".timeline .entry");
    await page.evaluate(() => document.querySelector(".timeline")?.scrollTo(0, 1e9));
    await appears(page, `[data-line="${CALLS + 3}"]`);
  });
} finally {
  await site.stop();
  rmSync(folder, { recursive: true });
}
