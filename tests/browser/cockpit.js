// Working the cockpit as a person does: by clicks, and by reading the screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bench, recordsOf } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

/** @type {(page: Page, name: string) => Locator} */
export const control = (page, name) => page.locator(`[data-control="${name}"]`);

/** @type {(within: Page | Locator, name: string | RegExp) => Locator} */
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** @type {(within: Page | Locator, name: string | RegExp) => Promise<void>} */
export const press = (within, name) => button(within, name).click();

/**
 * The text of the file that a click on `target` saves.
 * @param {Locator} target
 */
export async function savedBy(target) {
  const [download] = await Promise.all([target.page().waitForEvent("download"), target.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** @type {(page: Page, name: string, value: number) => Promise<void>} */
export const reaches = (page, name, value) =>
  page.locator(`[data-control="${name}"][data-value="${value}"]`).waitFor();

/**
 * Clicks a button, with its guard lifted first, or one named position of a knob or lever.
 * @param {Page} page
 * @param {string} name
 * @param {string} [position]
 */
export async function work(page, name, position) {
  const target = control(page, name);
  if (position) return press(target, position);
  if ((await target.getAttribute("data-guard")) === "closed") await target.click();
  await target.click();
}

/** @type {(page: Page, feet: string) => Promise<void>} */
export async function selectAltitude(page, feet) {
  // In Firefox, Playwright's fill only imitates typing, and no change event follows it.
  const field = page.getByLabel("ALTITUDE in ft");
  await field.selectText();
  await field.pressSequentially(feet);
  await page.keyboard.press("Enter");
}

/**
 * Steps the clock, which leaves it paused: no test depends on how fast the machine is.
 * @param {Page} page
 * @param {number} seconds
 */
export async function step(page, seconds) {
  await button(page, "Step").click({ clickCount: seconds });
}

/**
 * Waits for an alert, and gives the part of it that `pattern` captures.
 * @param {Page} page
 * @param {RegExp} pattern
 */
export async function readEwd(page, pattern) {
  const text = await page.getByTestId("ewd").filter({ hasText: pattern }).textContent();
  return text?.match(pattern)?.[1] ?? "";
}

/**
 * Keeps the clock at its fastest, since each new warning slows it down, and so does each step of the guide.
 * @param {Page} page
 * @param {Locator} shown
 */
export async function hurryUntil(page, shown) {
  const timer = await page.evaluate(() =>
    window.setInterval(() => {
      const fastest = document.querySelector(".speeds button:last-child");
      if (fastest instanceof HTMLElement) fastest.click();
    }, 50),
  );
  await shown.waitFor();
  await page.evaluate((timer) => clearInterval(timer), timer);
}

/**
 * Flies the drill of a generator that does not come back: off, on, and off again. Gives its side.
 * @param {Page} page
 */
export async function resetGenerator(page) {
  const side = await readEwd(page, /GEN (\d)/);
  await step(page, 1);
  for (const _ of ["OFF", "ON", "OFF"]) {
    await work(page, `gen_${side}`);
    await step(page, 3);
  }
  return side;
}

/**
 * Selects 100 ft, which is below the terrain, and keeps the clock at its fastest until `end` shows.
 * @param {Page} page
 * @param {Locator} end
 */
export async function flyIntoTheGround(page, end) {
  await selectAltitude(page, "100");
  await press(page, "Run");
  await hurryUntil(page, end);
}

/**
 * Injects failures in the sandbox, and steps the clock until they show.
 * @param {Page} page
 * @param {string[]} ids
 */
export async function inject(page, ids) {
  await press(page, "Failures");
  for (const id of ids) {
    await page.getByLabel("Search failures").fill(id);
    await page.locator(`[data-failure="${id}"]`).check();
  }
  await press(page, "Close");
  await step(page, 8);
}

/**
 * Ends the run and gives the score that the debrief shows.
 * @param {Page} page
 * @param {string} [diagnosis]
 */
export async function finish(page, diagnosis) {
  await press(page, "Finish");
  if (diagnosis) await page.getByPlaceholder("Your diagnosis").fill(diagnosis);
  await press(page, "Score my run");
  return shownScore(page);
}

/** @param {Page} page */
export async function shownScore(page) {
  const row = page.getByTestId("debrief").locator("[data-score]");
  return Number(await row.getAttribute("data-score"));
}

/**
 * Downloads the debrief's trajectory, and holds that the command line verifies it and scores it alike.
 * @param {Page} page
 * @param {string} folder
 * @returns {Promise<{ card: any, records: any[] }>}
 */
export async function downloadAndCheck(page, folder) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download JSONL"),
  ]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  bench("verify", file);
  const [card] = JSON.parse(bench("score", file, "--format", "json")).scorecards;
  assert.equal(card.score, await shownScore(page));
  return { card, records: recordsOf(readFileSync(file, "utf8")) };
}

/** @param {any[]} records */
export function commandsIn(records) {
  return records.flatMap(({ command }) => (command ? [[command.control, command.value]] : []));
}
