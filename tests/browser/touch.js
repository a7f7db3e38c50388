// A finger on a phone's screen. Unlike Playwright's clicks, it never scrolls to what it aims at.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isFirefox, touchInFirefox } from "./browsers.js";
import { PHONE } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {{ x: number, y: number }} Point */

/** With animation on, as most phones have it. */
export const TOUCH_PHONE = /** @type {const} */ ({
  viewport: PHONE,
  hasTouch: true,
  isMobile: true,
  reducedMotion: "no-preference",
});

/** Long enough that the next tap is not the second half of a double tap. */
const BETWEEN_TAPS_MS = 550;
const STEP_PX = 20;

/**
 * Waits until the page has stopped moving with the middle of `target` on screen and uncovered, and
 * gives that point.
 * @param {Locator} target
 * @returns {Promise<Point>}
 */
export async function aimAt(target) {
  const inReach = async (/** @type {Element} */ element) => {
    const before = element.getBoundingClientRect();
    await new Promise((later) => requestAnimationFrame(() => requestAnimationFrame(later)));
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    return top === before.top && element.contains(document.elementFromPoint(x, y)) && { x, y };
  };
  for (let tries = 0; tries < 200; tries++) {
    const point = await target.evaluate(inReach);
    if (point) return point;
    await sleep(100);
  }
  assert.fail(`${target} never came within reach`);
}

/** @param {Locator} target */
export async function tap(target) {
  const page = target.page();
  const { x, y } = await aimAt(target);
  if (isFirefox(page)) {
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await touchInFirefox(page, [{ type: "pointerMove", x, y }, ...press]);
  } else {
    const finger = await fingerOn(page);
    await finger.down({ x, y });
    await finger.up();
  }
  await sleep(BETWEEN_TAPS_MS);
}

/**
 * A finger in Chromium; Firefox does not scroll for a simulated one. Its events carry times of
 * their own, so that a busy machine cannot turn a tap or a swipe into a long press.
 * @param {Page} page
 */
export async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  let nowMs = Date.now();
  let at = { x: 0, y: 0 };
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]) => Promise<unknown>} */
  const send = (type, touchPoints) => {
    nowMs += 20;
    at = touchPoints[0] ?? at;
    return devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: nowMs / 1000,
    });
  };
  return {
    down: (/** @type {Point} */ point) => send("touchStart", [point]),
    up: () => send("touchEnd", []),
    /** @param {number} ms */
    rest(ms) {
      nowMs += ms;
    },
    /** @param {number} downPx */
    async slide(downPx) {
      const { x, y } = at;
      const steps = Math.ceil(Math.abs(downPx) / STEP_PX);
      for (let step = 1; step <= steps; step++) {
        await send("touchMove", [{ x, y: y + (downPx * step) / steps }]);
      }
    },
  };
}
