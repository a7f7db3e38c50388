// The first screen, which loads without the aircraft.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { browserTest, ROOT } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const STILL = "web/src/home/screens.html";

/**
 * The names of the WebAssembly files that the page asks for from now on.
 * @param {Page} page
 */
function watchFiles(page) {
  /** @type {string[]} */
  const files = [];
  page.on("request", (request) => files.push(...(request.url().match(/\w+(?=_bg\.wasm$)/) ?? [])));
  return files;
}

browserTest("its screens are those of the flight that it offers", async ({ page, open }) => {
  await open("#/");
  await page
    .getByRole("region", { name: "Engine and warning" })
    .getByText("FIRE")
    .first()
    .waitFor();
  await page.getByRole("link", { name: "Handle this failure" }).click();
  await page.getByTestId("ewd").waitFor();
  const screens = await page.getByTestId(/^(ewd|sd)$/).evaluateAll((all) =>
    all.map((screen) => {
      const name = screen.getAttribute("aria-label");
      const parts = [...screen.querySelectorAll(":scope > :is(svg, p)")].map((it) => it.outerHTML);
      return `<section class="ecam-screen" aria-label="${name}">${parts.join("")}</section>\n`;
    }),
  );
  const note = "<!-- Generated from the page. Run ./test page with UPDATE=1 to rewrite it. -->";
  const drawn = `${note}\n${screens.join("").replace(/<!--.*?-->/g, "")}`;
  const path = join(ROOT, STILL);
  // The file is compiled in, so touching one that is current would cause a rebuild.
  if (process.env.UPDATE && readFileSync(path, "utf8") !== drawn) writeFileSync(path, drawn);
  assert.ok(readFileSync(path, "utf8") === drawn, `${STILL} is out of date; run with UPDATE=1`);
});

browserTest("drills, line checks and the desk load when chosen", async ({ page, open }) => {
  const files = watchFiles(page);
  await open("#/");
  await page.waitForLoadState("networkidle");
  assert.deepEqual(files, ["home"]);
  for (const [link, heading] of [
    ["Score runs", "Score trajectories"],
    ["Scenarios", "Something just broke"],
    ["Score runs", "Score trajectories"],
  ]) {
    await page.getByRole("link", { name: link }).click();
    await page.locator("main:focus").getByRole("heading", { name: heading }).waitFor();
    assert.equal(await page.getByRole("navigation", { name: "Site" }).count(), 1);
  }
  assert.equal(await page.title(), "Score runs · A320 failure benchmark");
  assert.deepEqual(files, ["home", "desk"]);

  await open("#/scenario/elec-generator-a");
  await page.getByTestId("ewd").waitFor();
  await page.getByRole("link", { name: "Back to the scenarios" }).click();
  assert.deepEqual(files.slice(2), ["cockpit"]);
  await page.getByRole("link", { name: "Level 1." }).click();
  await page.getByTestId("flight-plan").waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Sandbox" }).click();
  await page.getByRole("heading", { name: "Sandbox" }).waitFor();
  assert.deepEqual(files.slice(3), ["full"]);
});

browserTest("pointing at a drill fetches its file, once", async ({ page, open }) => {
  const files = watchFiles(page);
  await open("#/");
  await page.getByRole("link", { name: "Level 1." }).hover();
  const link = page.getByRole("link", { name: "Handle this failure" });
  await Promise.all([page.waitForRequest(/cockpit_bg\.wasm$/), link.hover()]);
  await link.click();
  await page.getByTestId("ewd").waitFor();
  assert.deepEqual(files, ["home", "cockpit"]);
});

for (const file of ["cockpit_bg.wasm", "cockpit.js"]) {
  browserTest(`if ${file} could not be fetched early, it is fetched again`, async (visit) => {
    const { page, open, faults } = visit;
    await open("#/");
    await page.route(`**/pkg/${file}`, (route) => route.abort(), { times: 1 });
    const link = page.getByRole("link", { name: "Handle this failure" });
    await Promise.all([page.waitForEvent("console"), link.focus()]);
    await page.keyboard.press("Enter");
    await page.getByTestId("ewd").waitFor();
    assert.match(faults.splice(0).join("\n"), /^console: Failed to load resource[^\n]*$/);
  });
}

browserTest("Back does not wait for a file that is still on its way", async ({ page, open }) => {
  await open("#/");
  await page.route(/(cockpit|full)_bg\.wasm$/, () => {});
  for (const name of ["Handle this failure", "Level 1."]) {
    await page.getByRole("link", { name }).click();
    await page.getByText("Loading the aircraft").waitFor();
    await page.goBack();
    await page.getByRole("heading", { name: "Something just broke" }).waitFor();
  }
});

browserTest("Back returns to the same place in the gallery", async ({ page, open }) => {
  const card = page.locator("[data-scenario^=hyd]").first();
  await open("#/");
  // The first flight changes the page's file, and the second does not.
  for (const nudge of [0, 100]) {
    await card.scrollIntoViewIfNeeded();
    const top = await page.evaluate(async (by) => {
      scrollBy(0, by);
      await new Promise(requestAnimationFrame);
      return scrollY;
    }, nudge);
    assert.ok(top > 1000);
    await card.getByRole("link", { name: "Guided" }).click();
    await page.getByTestId("ewd").waitFor();
    await page.goBack();
    await page.waitForFunction((wanted) => scrollY === wanted, top);
  }
});
