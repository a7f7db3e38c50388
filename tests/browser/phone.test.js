// The flight deck under a finger, at 390 pixels wide.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  button,
  commandsIn,
  control,
  downloadAndCheck,
  finish,
  press,
  reaches,
  shownScore,
} from "./cockpit.js";
import { browserTest, everyBrowserTest, PHONE } from "./harness.js";
import { aimAt, fingerOn, TOUCH_PHONE, tap } from "./touch.js";

/** @typedef {import("playwright-core").Page} Page */

const GUIDED_FIRE = "#/scenario/fire-engine-a?seed=2&mode=guided";

/** @type {(page: Page) => Promise<number>} */
const scrolled = (page) => page.evaluate(() => scrollY);

/**
 * The widest that the page gets as the ring's animation runs.
 * @param {Page} page
 */
function widestWhileRinged(page) {
  return page.locator(".is-spotlit").evaluate((part) => {
    const animations = part.getAnimations({ subtree: true });
    if (animations.length === 0) throw new Error("the ring is not animated");
    const widths = [0, 100, 300, 600, 900].map((ms) => {
      for (const animation of animations) animation.currentTime = ms;
      return Math.max(document.documentElement.scrollWidth, innerWidth);
    });
    return Math.max(...widths);
  });
}

/**
 * Does what the guide says to the ringed control.
 * @param {Page} page
 */
async function tapRingedControl(page) {
  const name = String(
    await page.locator(".is-spotlit [data-control]").getAttribute("data-control"),
  );
  const advice = await page.getByTestId("guide").locator("[role=status] strong").innerText();
  const position = advice.split(" … ")[1];
  const target = control(page, name);
  assert.equal(await widestWhileRinged(page), PHONE.width, name);

  if (await target.getByRole("spinbutton").count()) {
    await tap(target.getByRole("spinbutton"));
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(position.replace(/\D/g, ""));
    await page.keyboard.press("Enter");
  } else if (await target.getByRole("button").count()) {
    await tap(target.getByRole("button", { name: position, exact: true }));
  } else {
    if ((await target.getAttribute("data-guard")) === "closed") await tap(target);
    await tap(target);
  }
  await page.locator(`.is-spotlit [data-control="${name}"]`).waitFor({ state: "detached" });
}

everyBrowserTest(
  "a newcomer flies the featured drill by touch, from the first screen to 1.0",
  async ({ page, open, folder }) => {
    await open("");
    await tap(page.getByRole("link", { name: "Handle this failure" }));
    const guide = page.locator("[data-testid=guide]:not([data-advice=react])");
    for (let advice; advice !== "finish"; ) {
      advice = await guide.getAttribute("data-advice");
      if (advice === "move") await tapRingedControl(page);
      else if (advice === "wait") {
        await tap(button(page, "15×"));
        await page.locator("[data-advice=wait]").waitFor({ state: "detached" });
      }
    }
    await tap(button(page, "Finish"));
    await tap(button(page, "Score my run"));
    assert.equal(await shownScore(page), 1);

    const { card, records } = await downloadAndCheck(page, folder);
    assert.equal(card.conditions.frontend, "guided_page");
    const moved = commandsIn(records).map(([name]) => name);
    assert.ok(moved.includes("atc_call"));
    assert.deepEqual(moved, [...new Set(moved)], "no tap is repeated");
  },
  TOUCH_PHONE,
);

browserTest(
  "a swipe over a lever or a knob scrolls, and a finger that rests first drags it",
  async ({ page, open, folder }) => {
    await open("#/scenario/elec-generator-a?seed=0");
    await press(page, "Step");
    const finger = await fingerOn(page);
    /** @param {import("playwright-core").Locator} target */
    const reach = async (target) => {
      await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
      return aimAt(target);
    };
    for (const name of ["fcu_altitude", "thrust_lever_1", "flaps_lever", "eng_mode"]) {
      await finger.down(await reach(control(page, name).getByRole("slider")));
      const before = await scrolled(page);
      // On a busy machine the browser scrolls by less than the finger has moved.
      await finger.slide(-320);
      finger.rest(300);
      await finger.up();
      await page.waitForFunction((from) => scrollY > from + 80, before);
    }

    const lever = control(page, "speed_brake");
    await finger.down(await reach(lever.locator(".handle")));
    const before = await scrolled(page);
    await lever.getByText("RET").and(lever.locator(".readout")).waitFor();
    finger.rest(600);
    await finger.slide(120);
    await lever.locator(".readout", { hasText: "0.75 of full" }).waitFor();
    await finger.up();
    await reaches(page, "speed_brake", 0.75);
    assert.equal(await scrolled(page), before);

    // A tap in the slot goes to the nearest named position, and a double tap only lifts a guard.
    await tap(control(page, "thrust_lever_2").getByRole("slider"));
    const fire = await reach(control(page, "eng_1_fire_pb"));
    for (const gapMs of [1000, 120]) {
      finger.rest(gapMs);
      await finger.down(fire);
      await finger.up();
    }
    await page.locator("[data-control=eng_1_fire_pb][data-guard=open]").waitFor();

    await finish(page);
    const commands = commandsIn((await downloadAndCheck(page, folder)).records);
    assert.deepEqual(commands, [
      ["speed_brake", 0.75],
      ["thrust_lever_2", 0],
    ]);
  },
  TOUCH_PHONE,
);

browserTest(
  "the page is left to a person who scrolls it, and a button leads back to the ring",
  async ({ page, open }) => {
    await open(GUIDED_FIRE);
    const idle = page.locator(".is-spotlit").getByRole("button", { name: "IDLE" });
    await aimAt(idle);
    const wayBack = page.locator(".to-ring.is-needed");
    assert.equal(await wayBack.count(), 0);

    // The ring moves on while a finger has the page far away from it.
    await idle.focus();
    const finger = await fingerOn(page);
    await finger.down({ x: 195, y: 180 });
    await finger.slide(560);
    await page.keyboard.press("Enter");
    await page.locator(".is-spotlit [data-control^=eng_master]").waitFor({ state: "attached" });
    const chosen = await scrolled(page);
    await sleep(1500);
    assert.equal(await scrolled(page), chosen);
    finger.rest(300);
    await finger.up();

    await tap(wayBack);
    await aimAt(page.locator(".is-spotlit [data-control]"));
    assert.equal(await wayBack.count(), 0);
  },
  TOUCH_PHONE,
);
