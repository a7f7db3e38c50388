// Flying a line check by clicks alone: no key is pressed, and no field is filled.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { control, press, reaches, step, work } from "./cockpit.js";
import { bench, recordsOf } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {{ time: number, args: Record<string, string>, command?: { value: number } }} Move */

/** @type {Record<string, string>} */
const STATIONS = { atc: "ATC", cabin: "Cabin", company: "Company", first_officer: "First officer" };
const WINDOWS = ["fcu_heading", "squawk", "frequency"];
const FIGURES = ["altitude", "heading", "fuel"];

/** @type {(page: Page, name: string) => Locator} */
export const knob = (page, name) => page.locator(`[data-knob="${name}"]`);

/**
 * What the built-in captain set and said, each with its seconds since hand-over, and when it finished.
 * @param {string} id
 * @param {number} seed
 * @param {string} folder
 * @returns {Move[]}
 */
export function captainsMoves(id, seed, folder) {
  const out = join(folder, "captain");
  bench("run", "--scenario", id, "--seed", `${seed}`, "--model", "builtin/captain", "--out", out);
  const files = readdirSync(out, { recursive: true, encoding: "utf8" });
  const text = readFileSync(join(out, files.find((name) => name.endsWith(".jsonl")) ?? ""), "utf8");
  const records = recordsOf(text);
  return records
    .filter(({ name }) => ["set_control", "radio", "report_done"].includes(name))
    .map((call) => ({ ...call, time: call.sim_time_before - records[1].sim_time }));
}

/** @param {Page} page */
export async function clockSeconds(page) {
  const parts = (await page.getByTestId("clock").innerText()).split(":");
  return parts.reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

/**
 * Skips ahead with the clock paused, so that nothing depends on how fast the machine is.
 * @param {Page} page
 * @param {number} time
 */
export async function skipTo(page, time) {
  for (;;) {
    const left = Math.ceil(time) - (await clockSeconds(page));
    if (left <= 0) return;
    const [name, seconds] = left >= 60 ? ["+1 min", 60] : ["+10 s", 10];
    const clickCount = Math.floor(left / seconds);
    if (left < 10) await step(page, left);
    else await page.getByRole("button", { name, exact: true }).click({ clickCount });
  }
}

/** @type {(page: Page, move: Move) => Promise<void>} */
export async function make(page, { args, command }) {
  const { control: name, value = "", to = "", request = "" } = args;
  if (request) return call(page, to, request, value);
  if (!name) return press(page, "Finish");
  if (name === "master_warning") return page.locator('[data-key="MASTER WARN"]').click();
  if (!command) return select(page, name, value);
  if (name.startsWith("fcu_")) return dial(page, name, command.value);
  if (!(await control(page, name).isVisible())) await press(page, "Overhead");
  const hasPositions = (await control(page, name).locator("[data-position]").count()) > 0;
  await work(page, name, hasPositions ? value : undefined);
}

/** @type {(page: Page, to: string, request: string, value?: string) => Promise<void>} */
export async function call(page, to, request, value = "") {
  const radio = page.getByTestId("radio");
  await showPanels(page);
  await press(radio.getByLabel("Station"), STATIONS[to] ?? to);
  await press(radio.getByLabel("Request"), new RegExp(`^${request.replace("_", " ")}$`, "i"));
  const keys = FIGURES.includes(request) ? [...value] : value.split(" ").filter(Boolean);
  for (const key of keys) await press(radio.locator("form"), key);
  await press(radio, "Transmit");
}

/** @type {(page: Page, name: string, value: string) => Promise<void>} */
export async function select(page, name, value) {
  await showPanels(page);
  await knob(page, name).click();
  if (name === "direct_to") await page.locator(`[data-fix="${value}"]`).click();
  if (!WINDOWS.includes(name)) return;
  for (const key of [...value, "Set"]) await press(page.locator(".line-keys"), key);
}

/** @param {Page} page */
async function showPanels(page) {
  if (!(await page.getByTestId("radio").isVisible())) await press(page, "Map and radio");
}

/** @type {(page: Page, name: string, wanted: number) => Promise<void>} */
async function dial(page, name, wanted) {
  const group = control(page, name);
  const turn = async (/** @type {number} */ size) => {
    const shown = Number(await group.locator("input").inputValue());
    const stops = wanted > shown ? Math.floor : Math.ceil;
    const clickCount = Math.abs(stops(wanted / size) - stops(shown / size));
    const key = group.getByRole("button", { name: wanted > shown ? "Increase" : "Decrease" });
    if (clickCount > 0) await key.click({ clickCount });
  };
  await turn(name === "fcu_speed" ? 5 : 1000);
  if (name === "fcu_altitude" && wanted % 1000 !== 0) {
    await press(group, "Steps of 100 ft");
    await turn(100);
    await press(group, "Steps of 100 ft");
  }
  await reaches(page, name, wanted);
}
