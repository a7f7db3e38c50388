// The sandbox: failures, plots, start states and dropped scenario files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  control,
  downloadAndCheck,
  finish,
  flyIntoTheGround,
  inject,
  press,
  reaches,
  readEwd,
  resetGenerator,
  step,
  work,
} from "./cockpit.js";
import { browserTest, ROOT } from "./harness.js";

const SCENARIO = readFileSync(join(ROOT, "scenarios/elec/elec-generator-a.yaml"), "utf8");

/** @type {(page: import("playwright-core").Page, text: string) => Promise<void>} */
async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], "mine.yaml"));
    return transfer;
  }, text);
  await page.dispatchEvent(".deck", "drop", { dataTransfer });
}

browserTest("a failure is injected, plotted, kept over a reload and cleared", async (visit) => {
  const { page, open } = visit;
  await open("#/sandbox");
  await step(page, 1);
  await press(page, "Variables");
  await page.getByLabel("Search variables").fill("eng_gen_1_potential");
  await press(page, "Plot ELEC_ENG_GEN_1_POTENTIAL");

  await press(page, "Failures");
  await page.getByLabel("Search failures").fill("elec.gen.1");
  await page.locator('[data-failure="elec.gen.1"]').check();
  await step(page, 5);
  assert.equal(await readEwd(page, /GEN (\d)/), "1");
  await press(page, "Variables");
  await page.getByRole("img", { name: /From 0 to 11\d/ }).waitFor();

  await page.reload();
  await press(page, "Clear elec.gen.1");
  await page.getByText(/^No failure is injected/).waitFor();
});

browserTest("a cold aircraft is brought to life on ground power", async ({ page, open }) => {
  await open("#/sandbox");
  await page.getByLabel("Start state").selectOption("cold-dark");
  await page.getByRole("img", { name: "The flight display is dark" }).waitFor();
  assert.match(page.url(), /start=cold-dark/);

  await work(page, "bat_1");
  await work(page, "bat_2");
  await press(page, "World");
  await work(page, "ext_pwr_avail", "PLUGGED IN");
  await page.getByRole("button", { name: "EXT PWR: OFF, AVAIL light on" }).click();
  // The screen lights, and has no data while the ADIRS are off.
  await page.getByRole("img", { name: /Speed: XX.*Red flag: SPD/ }).waitFor();

  await press(page, "Reset");
  await reaches(page, "bat_1", 0);
});

browserTest("with three ADRs failed, only the standby has a speed", async ({ page, open }) => {
  const shows = (/** @type {RegExp} */ name) => page.getByRole("img", { name }).waitFor();
  await open("#/sandbox");
  await shows(/Mode: AP\..*Speed: \d+ KT.*Speed limits.*Safe altitude/);
  await inject(page, ["nav.adr.1", "nav.adr.2", "nav.adr.3"]);
  await readEwd(page, /AP OFF/);
  for (const tab of ["First officer's flight display", "Captain's flight display"]) {
    await press(page, tab);
    await shows(/^Speed: XX.*Red flag: SPD\. Red flag: ALT/);
  }
  await press(page, "Standby instrument");
  await shows(/^Speed: \d+ KT/);
});

browserTest("with both essential buses dead, the ECAM is dark", async ({ page, open }) => {
  await open("#/sandbox");
  await readEwd(page, /FOB/);
  await inject(page, ["elec.bus.ac_ess", "elec.bus.dc_ess"]);
  for (const name of ["The flight display is dark", "The brake gauge is dark"]) {
    await page.getByRole("img", { name }).waitFor();
  }
  assert.equal(await page.locator(".ecam-screen svg :is(text, path)").count(), 0);
  await press(page, "First officer's flight display");
  await page.getByRole("img", { name: /Speed: \d+ KT/ }).waitFor();
});

browserTest("an accident stops the sandbox's clock, and is named", async ({ page, open }) => {
  await open("#/sandbox?start=climb");
  await step(page, 1);
  const news = page.getByRole("alert").getByText(/flown into terrain.* Press Reset/);
  await flyIntoTheGround(page, news);
  await page.getByRole("button", { name: "Run", exact: true }).waitFor();
  assert.ok(await page.getByTestId("condition").isHidden());
  await press(page, "Reset");
  await news.waitFor({ state: "detached" });
});

browserTest("a leak is found by plain words, and its harm outlasts it", async ({ page, open }) => {
  await open("#/sandbox");
  await step(page, 1);
  await press(page, "Variables");
  await page.getByLabel("Search variables").fill("hydraulic level");
  await page.locator("[data-variable=HYD_GREEN_RESERVOIR_LEVEL]").waitFor();
  await press(page, "Failures");
  await page.getByLabel("Search failures").fill("Hydraulic leaks");
  const leak = page.locator('[data-failure="hyd.reservoir_leak.green"]');
  await leak.check();
  await step(page, 5);
  await leak.uncheck();

  const condition = page.getByTestId("condition");
  await condition.getByText(/harm has been done. The fluid lost from the green/).waitFor();
  await press(page, "Reset");
  await condition.getByText("Open Failures").waitFor();
});

browserTest("World shows the fuel that is left, and fills a tank again", async ({ page, open }) => {
  await open("#/sandbox");
  await step(page, 1);
  await press(page, "World");
  const tank = page.getByLabel("LEFT INNER TANK in US gal");
  for (const _ of ["once", "and to the same amount again"]) {
    await tank.fill("700");
    await page.keyboard.press("Enter");
    await control(page, "fuel_tank_left_main").getByText("2127 kg").waitFor();
    await step(page, 20);
    await page.waitForFunction(
      (field) => Number(/** @type {any} */ (field).value) < 700,
      await tank.elementHandle(),
    );
  }
  await tank.fill("");
  await page.keyboard.press("Enter");
  await page.waitForFunction(
    (field) => Number(/** @type {any} */ (field).value) > 690,
    await tank.elementHandle(),
  );
});

browserTest("the sandbox has Help, which points at a control", async ({ page, open }) => {
  await open("#/sandbox");
  await press(page, "Help");
  await page.getByText("Open Failures and tick one").waitFor();
  const names = await page.getByLabel("Find a control").locator("option").allTextContents();
  assert.equal(new Set(names).size, names.length);
  assert.ok(names.includes("SEAT BELTS (SIGNS)"));
  await page.getByLabel("Find a control").selectOption("hyd_ptu");
  await page.locator('.is-spotlit [data-control="hyd_ptu"]').waitFor();
});

browserTest("Help says where each control is by a name that is on the deck", async (visit) => {
  const { page, open } = visit;
  await open("#/sandbox");
  await press(page, "Help");
  const finder = page.getByLabel("Find a control");
  const options = finder.locator("option:not([value=''])");
  const names = await options.evaluateAll((all) =>
    all.map((it) => String(it.getAttribute("value"))),
  );
  const unnamed = [];
  for (const name of names) {
    await finder.selectOption(name);
    const part = page.locator(".part.is-spotlit", { has: control(page, name) });
    const written = await part.evaluate((ringed) => {
      const face = /** @type {HTMLElement} */ (ringed.parentElement);
      const hasTitle = getComputedStyle(face, "::before").content !== "none";
      const engraving = ringed.querySelector(".engraving")?.textContent?.replace("\n", " ");
      return hasTitle ? `on the ${face.dataset.title} panel` : engraving && `marked ${engraving},`;
    });
    const said = await page.locator(".drawer [role=status]").innerText();
    if (written) assert.ok(said.startsWith(`It is ${written}`), `${name}: ${said}`);
    else unnamed.push([name, said]);
  }
  assert.deepEqual(unnamed, [["gear_lever", "It is under the flight display."]]);
});

browserTest("a scenario that fails its audit cannot be flown", async ({ page, open }) => {
  await open("#/sandbox");
  await drop(page, SCENARIO.replace(/max_tool_calls: \d+/, "max_tool_calls: 4"));
  const verdict = page.getByTestId("scenario-check");
  await verdict.getByText(/max_tool_calls is 4/).waitFor();
  assert.equal(await verdict.getByRole("link").count(), 0);
  await open("#/dropped");
  await page.getByText("No scenario file has been dropped").waitFor();
});

browserTest("a dropped scenario is checked, and can be flown", async ({ page, open, folder }) => {
  await open("#/sandbox");
  await drop(page, SCENARIO.replace("control: gen_<side>", "control: gne_<side>"));
  const verdict = page.getByTestId("scenario-check");
  await verdict.getByText(/mine\.yaml:\d+.*gne_1.*gen_1/).waitFor();

  await drop(page, SCENARIO.replace(/^title: .*/m, "title: <img src=x> My own"));
  await verdict.getByRole("link", { name: "Fly it" }).click();
  await page.getByRole("heading", { level: 1, name: "<img src=x> My own" }).waitFor();
  await page.reload();
  await resetGenerator(page);
  assert.equal(await finish(page), 1);
  await downloadAndCheck(page, folder);
});

browserTest("when the time is up, the run can still be finished", async (visit) => {
  const { page, open, folder } = visit;
  await open("#/sandbox");
  // A shipped drill's hour would take a minute to run out.
  const shorter = SCENARIO.replace(/max_sim_time_s: \d+/, "max_sim_time_s: 900");
  await drop(page, shorter.replace(/^twin: .*/m, ""));
  await page.getByRole("link", { name: "Fly it", exact: true }).click();
  await page.getByRole("button", { name: "Finish", exact: true }).waitFor();
  await press(page, "60×");
  await press(page, "Run");
  await page.getByText("The time is up").waitFor();
  await work(page, "gen_1");

  await finish(page);
  const { card } = await downloadAndCheck(page, folder);
  assert.deepEqual([card.reason, card.spent.tool_calls], ["agent_done", 1]);
});
