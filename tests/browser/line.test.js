// Line checks on the page: the ladder, the flight, the debrief, and the captain's flight to watch.

import assert from "node:assert/strict";
import { control, downloadAndCheck, press, shownScore, step, work } from "./cockpit.js";
import { browserTest, everyBrowserTest, PHONE } from "./harness.js";
import { call, captainsMoves, clockSeconds, knob, make, select, skipTo } from "./line.js";

/** @typedef {import("playwright-core").Page} Page */

/** It has a clearance to refuse, an engine fire, a mayday and a diversion. */
const FLIGHT = { id: "line-2", seed: 3 };
const ADDRESS = `#/scenario/${FLIGHT.id}?seed=${FLIGHT.seed}`;

/** @param {Page} page */
async function assertPlainWords(page) {
  const text = (await page.locator("main").textContent()) ?? "";
  assert.doesNotMatch(text, /\w_\w|\bt=|\d\.\d{3}/);
}

everyBrowserTest(
  "a level 2 line check is passed by clicks alone",
  async ({ page, open, folder }) => {
    await open(ADDRESS);
    await page.getByTestId("flight-plan").getByText("Fly no higher than").waitFor();
    await assertPlainWords(page);
    await press(page, "Take your seat");
    await step(page, 1);
    for (const move of captainsMoves(FLIGHT.id, FLIGHT.seed, folder)) {
      // The captain reports during the last of the roll, and a person would wait for the stop.
      await skipTo(page, move.time + (move.args.diagnosis ? 20 : 0));
      await make(page, move);
    }

    const { card } = await downloadAndCheck(page, folder);
    assert.deepEqual([card.passed, card.score, card.model], [true, 1, "human/page"]);
    assert.ok(card.line_check.rated && card.line_check.landing.diverted);
    const marks = page.getByTestId("story-timeline").getByRole("button");
    assert.equal(
      await marks.count(),
      card.line_check.threats.length + card.line_check.duties.length,
    );
    await press(page, "Show the captain's track");
    await page.getByTestId("track").locator("polyline.beside[points]").waitFor();
    await assertPlainWords(page);

    await open("#/");
    await page.getByRole("link", { name: "Level 2. Your best" }).waitFor();
    await page.getByRole("link", { name: "Level 4. Next" }).waitFor();
  },
);

browserTest(
  "a visitor who strays in a line check is told why, and loses nothing",
  async (visit) => {
    const { page, open, folder } = visit;
    await open("#/scenario/line-31");
    await page.getByText("The levels go from 1 to 30").waitFor();
    await open(ADDRESS);
    await press(page, "Take your seat");
    await step(page, 1);
    assert.equal(await page.getByRole("button", { name: "Variables" }).count(), 0);

    await select(page, "squawk", "8888");
    await page.getByText("SQUAWK takes four digits from 0 to 7.").waitFor();
    await page.keyboard.press("Escape");
    await call(page, "atc", "altitude", "99");
    await page.getByText("Give a figure from 1000 to 39000.").waitFor();
    await press(page, "Overhead");
    await work(page, "atc_call", "MAYDAY");
    await page.getByText("calls and diversions are made on the radio").waitFor();
    await press(page, "OK");
    assert.equal(await clockSeconds(page), 1, "what is refused costs no time");

    await call(page, "atc", "weather", "XDIS");
    await page.getByTestId("last-heard").getByText("XDIS runway").waitFor();
    await knob(page, "approach").dblclick();
    await select(page, "fcu_heading", "250");
    await page.getByTestId("nd").getByText("HDG").waitFor();
    // The skip ends when ATC objects to that heading.
    await press(page, "+1 min");
    const time = await clockSeconds(page);
    assert.ok(time > 20 && time < 60, `${time}`);

    await page.reload();
    await page.getByTestId("last-heard").getByText("proceed direct to").waitFor();
    assert.equal(await clockSeconds(page), time);
    assert.equal(await knob(page, "approach").getAttribute("aria-pressed"), "true");
    await page.locator(".cockpit-tabs").getByRole("button", { name: "Weather" }).click();
    await page.getByTestId("weather").getByText("Last heard").waitFor();

    await press(page, "Run");
    await press(page, "Finish");
    await press(page, "Cancel");
    await page.getByRole("button", { name: "Run", exact: true }).waitFor();
    await press(page, "Finish");
    await press(page, "Yes, finish");
    const { card } = await downloadAndCheck(page, folder);
    assert.deepEqual([card.passed, card.score], [false, 0]);
    await page.getByText("did not land and stop").waitFor();
    await page.getByRole("button", { name: /Standing rules: major lapse/ }).click();
    await page.locator(".story-detail").getByText("Left the clearance").waitFor();
    await open("#/");
    await page.getByRole("link", { name: "Level 1. Start here" }).waitFor();
  },
);

browserTest(
  "the captain's flight can be watched on a phone, and is not the visitor's",
  async ({ page, open, folder }) => {
    await open(`${ADDRESS}&mode=watch`);
    await press(page, "Pause");
    await skipTo(page, 700);
    await page.getByTestId("radio").getByText("Mayday, mayday, mayday.").waitFor();
    await control(page, "gear_lever").click();
    await page.getByText("The captain is flying.").waitFor();
    await press(page, "OK");
    await page.locator('[data-key="FUEL"]').click();
    await page.getByText("The captain is flying.").waitFor();
    const time = await clockSeconds(page);
    await page.reload();
    await page.getByTestId("nd").waitFor();
    assert.equal(await clockSeconds(page), time);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.equal(await overflow(), 0);

    await press(page, "Debrief");
    assert.equal(await shownScore(page), 1);
    assert.equal(await overflow(), 0);
    assert.equal((await downloadAndCheck(page, folder)).card.model, "builtin/captain");
    await open("#/");
    await page.getByRole("link", { name: "Level 1. Start here" }).waitFor();
  },
  { viewport: PHONE },
);
