// One run on the desk: the replayed aircraft, the timeline, and a line check's story.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Episode } from "../../www/pkg/web.js";
import { browserTest, everyBrowserTest, PHONE, ROOT, recordsOf } from "./harness.js";
import { drop, fly, LINE_CHECK, write } from "./runs.js";

/** A generator fails 100 s after hand-over, and with the bus tie off that breaches a limit. */
const LATE_FAILURE = readFileSync(join(ROOT, "sim-core/src/fixtures/generator.yaml"), "utf8");
const KINDS_OF_RECORD = 17;
const LAPTOP = { width: 1280, height: 800 };

/** Its failure, cue and breach come in the middle of a call if it `waits`, and otherwise in the run-out. */
function drill(/** @type {string} */ runId, /** @type {boolean} */ waits) {
  const episode = Episode.fromYaml(LATE_FAILURE, { runId, model: runId });
  episode.call("set_control", { control: "bus_tie", value: 0 });
  episode.call("advance", { seconds: waits ? 300 : 7 });
  episode.call("report_done", { diagnosis: "None.", actions_summary: "" });
  return episode.toJsonl();
}

/** The records that only a runner or the page writes, up to a fault of this `type`. */
function withNotes(/** @type {string} */ type) {
  const [meta, setup] = recordsOf(Episode.fromYaml(LATE_FAILURE, { runId: type }).toJsonl());
  const records = [
    meta,
    setup,
    { type: "clock", sim_time_before: setup.sim_time, sim_time_after: setup.sim_time + 12 },
    { type: "key", key: "CLR" },
    { type: "retry", attempt: 1, error: "busy", wait_ms: 10 },
    { type: "assistant", step: 1, text: "Thinking." },
    { type: "nudge", step: 1, text: "Go on." },
    { type, step: 2, error: "It broke." },
  ];
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** Each record's time since hand-over as the file gives it, written as the page writes it. */
function clocksOf(/** @type {Record<string, any>[]} */ records) {
  let now = records[1].sim_time;
  return records.map((record) => {
    const own = record.sim_time ?? record.sim_time_after ?? now;
    now = Math.max(now, own);
    const tenths = Math.round((own - records[1].sim_time) * 10);
    return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
  });
}

/**
 * Moves the slider to a record, and gives the clocks of the timeline and of the aircraft that is drawn.
 * @param {import("./harness.js").Page} page
 * @param {number} index
 */
async function clocksAt(page, index) {
  await page.locator(".replay input[type=range]").fill(String(index));
  const timeline = await page.locator(`[aria-current][data-record="${index}"] time`).innerText();
  const aircraft = page.locator('.replay[aria-busy="false"] [data-testid="aircraft-clock"]');
  return [timeline, await aircraft.innerText()];
}

everyBrowserTest(
  "the replayed aircraft's time equals the clock for every kind of record",
  async ({ page, open, folder }) => {
    const files = {
      "in-a-call.jsonl": drill("in-a-call", true),
      "in-the-run-out.jsonl": drill("in-the-run-out", false),
      "provider.jsonl": withNotes("provider_error"),
      "harness.jsonl": withNotes("harness_error"),
      "line-check.jsonl": LINE_CHECK,
    };
    await open("#/score");
    await drop(page, write(folder, files));
    const kinds = new Set();
    for (const [file, run] of Object.entries(files)) {
      await page.locator(`tr[data-file="${file}"] a`).click();
      const records = recordsOf(run);
      const clocks = clocksOf(records);
      // The last record of each kind and of each tool, and then the first, so that the replay also goes back.
      const names = records.map((record) => record.name ?? record.type);
      const lasts = new Set(names.map((name) => names.lastIndexOf(name)));
      for (const index of [...lasts, ...new Set(names.map((name) => names.indexOf(name)))]) {
        const where = `${file}, line ${index + 1}`;
        assert.deepEqual(await clocksAt(page, index), [clocks[index], clocks[index]], where);
        kinds.add(records[index].type);
      }
      assert.ok(await page.getByText("The replay parts from the file").isHidden(), file);
      await page.getByRole("link", { name: "← All results" }).click();
    }
    assert.equal(kinds.size, KINDS_OF_RECORD);

    // The report was made before the generator failed, so its screens must not show the failure.
    await page.locator('tr[data-file="in-the-run-out.jsonl"] a').click();
    const alerts = page.getByTestId("ewd").getByRole("log");
    assert.deepEqual(await clocksAt(page, 4), ["0:07.0", "0:07.0"]);
    assert.doesNotMatch((await alerts.textContent()) ?? "", /GEN FAULT/);
    await clocksAt(page, recordsOf(files["in-the-run-out.jsonl"]).length - 1);
    assert.match((await alerts.textContent()) ?? "", /GEN FAULT/);
  },
);

browserTest(
  "on a laptop the replay is in view, and a missed step has its place on the timeline",
  async ({ page, open, folder }) => {
    const skipped = fly("alpha", 1, [
      ["ext_pwr_avail", 1],
      ["ext_pwr", 1],
    ]);
    await open("#/score");
    await drop(page, write(folder, { "run.jsonl": skipped }));
    await page.locator("tr[data-run-id] a").click();
    for (const part of [
      page.getByRole("slider"),
      page.getByTestId("ewd"),
      page.getByTestId("sd"),
    ]) {
      const box = await part.boundingBox();
      assert.ok(box && box.y >= 0 && box.y + box.height <= LAPTOP.height, JSON.stringify(box));
    }
    await page.getByRole("button", { name: "step 1", exact: true }).click();
    await page
      .locator(".entry[aria-current]", { hasText: "ext_pwr," })
      .getByText(/Step 1 missed: .*went on to a later step/)
      .waitFor();
  },
  { viewport: LAPTOP },
);

browserTest(
  "a line check's story and the replay follow each other",
  async ({ page, open, folder }) => {
    const older = LINE_CHECK.replace('"environment":"', '"environment":"0');
    await open("#/score");
    await drop(page, write(folder, { "run.jsonl": LINE_CHECK, "older.jsonl": older }));
    await page.locator('tr[data-file="run.jsonl"] a').click();
    const story = page.getByTestId("story");
    const duty = story.locator(".strand .finding button").last();
    const time = await duty.innerText();
    await duty.click();
    await page.getByTestId("aircraft-clock").getByText(`${time}.`).waitFor();
    assert.ok((await page.locator(".entry[aria-current] time").innerText()).startsWith(time));
    await page.getByTestId("nd").waitFor();
    const marked = await story.locator(".story-map").innerHTML();
    await clocksAt(page, 0);
    assert.notEqual(await story.locator(".story-map").innerHTML(), marked);

    // A run that does not replay has its threats and duties, and no track.
    await page.goBack();
    await page.locator('tr[data-file="older.jsonl"] a').click();
    await story.getByRole("heading", { name: "Threats and duties" }).waitFor();
    assert.equal(await page.locator(".story-map svg, .replay").count(), 0);
  },
  { viewport: LAPTOP },
);

browserTest("at level 20, each threat's number on the map can be read", async (visit) => {
  const { page, open, folder } = visit;
  await open("#/score");
  await drop(page, write(folder, { "run.jsonl": LINE_CHECK }));
  await page.locator("tr[data-run-id] a").click();
  const map = page.getByTestId("track").locator("> div");
  const numbers = map.locator(".map-threat:visible");
  await numbers.first().waitFor();
  const threats = recordsOf(LINE_CHECK).filter(({ type }) => type === "threat");
  assert.equal(threats.length, 19, "the flight was over before the last began");
  for (const width of [1440, 1280, 720, PHONE.width, 320]) {
    await page.setViewportSize({ width, height: 800 });
    const edge = await map.evaluate((element) => element.getBoundingClientRect().toJSON());
    const discs = await numbers.evaluateAll((all) =>
      all.map((number) => number.getBoundingClientRect().toJSON()),
    );
    assert.equal(discs.length, threats.length, `at ${width}`);
    for (const [index, { left, right, top, bottom }] of discs.entries()) {
      const where = `number ${index + 1} at ${width}`;
      assert.ok(left >= edge.left && right <= edge.right, where);
      assert.ok(top >= edge.top && bottom <= edge.bottom, where);
      for (const other of discs.slice(0, index)) {
        assert.ok(Math.hypot(other.left - left, other.top - top) >= other.width, where);
      }
    }
  }
  await numbers.getByText("17", { exact: true }).click();
  await page
    .locator(".story-detail")
    .getByRole("heading", { name: /^17\. / })
    .waitFor();
});
