// The cockpit in the windows that laptops have, with a mouse and a keyboard.

import assert from "node:assert/strict";
import { commandsIn, control, downloadAndCheck, finish, press, reaches, step } from "./cockpit.js";
import { browserTest } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const GUIDED_FIRE = "#/scenario/fire-engine-a?seed=2&mode=guided";
const WINDOWS = [
  [1440, 900],
  [1280, 800],
  [1280, 720],
  [1280, 600],
  [1366, 650],
  [1536, 730],
];

/**
 * The controls, screens and buttons of the bar that are off screen or covered.
 * @param {Page} page
 */
function outOfSight(page) {
  const needed = page.locator("[data-control], .deck .ecam-screen, .cockpit-bar .button:visible");
  return needed.evaluateAll((all) =>
    all.flatMap((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isInside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
      const isSeen = isInside && element.parentElement?.contains(hit);
      return isSeen ? [] : [element.getAttribute("data-control") ?? element.textContent];
    }),
  );
}

browserTest("a laptop shows the whole deck and Finish, with a drawer or without", async (visit) => {
  const { page, open } = visit;
  await open(GUIDED_FIRE);
  await page.locator(".is-spotlit").waitFor();
  await page.evaluate(() => document.fonts.ready);
  for (const drawer of ["no drawer", "Handbook"]) {
    if (drawer === "Handbook") await press(page, drawer);
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await outOfSight(page), [], `${width} by ${height}, ${drawer}`);
    }
  }

  await page.setViewportSize({ width: 1100, height: 500 });
  await press(page, "Close");
  await control(page, "flight_decision").scrollIntoViewIfNeeded();
  const hidden = await outOfSight(page);
  assert.ok(hidden.length > 0, "a smaller window scrolls");
  assert.ok(!hidden.includes("Finish") && !hidden.includes("flight_decision"));
});

browserTest("the ringed control is a key press or two away", async ({ page, open }) => {
  const { keyboard } = page;
  await open("");
  await page.getByRole("link", { name: "Handle this failure" }).press("Enter");
  await page.locator("main:focus .is-spotlit").waitFor();
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  await page.locator(".is-spotlit [role=slider]:focus").waitFor();
  for (const key of [...Array(5).fill("ArrowDown"), "Enter"]) await keyboard.press(key);

  await page.locator(".is-spotlit [data-control^=eng_master]").waitFor();
  for (const key of ["g", "Enter"]) await keyboard.press(key);
  await page.locator('[data-control^=eng_master][data-value="0"]').waitFor();
});

browserTest("a double click or a held key is one press", async ({ page, open, folder }) => {
  await open("#/scenario/elec-generator-a?seed=0");
  await step(page, 1);
  const fire = control(page, "apu_fire_pb");
  await fire.dblclick();
  assert.equal(await fire.getAttribute("data-guard"), "open");
  assert.equal(await fire.getAttribute("data-value"), "0");
  await fire.dblclick();
  await control(page, "seat_belts").click({ clickCount: 3 });
  await control(page, "autobrake").getByRole("button", { name: "LO" }).dblclick();

  await control(page, "idg_1_disconnect").focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.locator("[data-control=idg_1_disconnect][data-guard=open]").waitFor();

  await finish(page);
  const moved = commandsIn((await downloadAndCheck(page, folder)).records).map(([name]) => name);
  assert.deepEqual(moved, ["apu_fire_pb", "seat_belts", "autobrake"]);
});

browserTest("a dragged lever says where it is, and Escape puts it back", async ({ page, open }) => {
  await open("#/sandbox?start=cruise");
  const lever = control(page, "thrust_lever_1");
  const readout = lever.locator(".readout");
  const before = Number(await lever.getAttribute("data-value"));
  const slot = await lever.getByRole("slider").boundingBox();
  assert.ok(slot);
  await lever.locator(".handle").hover();
  await page.mouse.down();
  for (const [degrees, text] of /** @type {const} */ ([
    [10, "10 deg"],
    [0, "IDLE"],
  ])) {
    await page.mouse.move(slot.x + 5, slot.y + (slot.height * (45 - degrees)) / 65);
    await readout.filter({ hasText: text }).waitFor();
  }

  await page.keyboard.press("Escape");
  await page.mouse.move(slot.x + 5, slot.y);
  await page.mouse.up();
  await readout.waitFor({ state: "hidden" });
  await reaches(page, "thrust_lever_1", before);
});
