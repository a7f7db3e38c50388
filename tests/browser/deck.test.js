// The flight deck: its layout, and working it by pointer and by keyboard.

import assert from "node:assert/strict";
import {
  commandsIn,
  control,
  downloadAndCheck,
  finish,
  press,
  reaches,
  readEwd,
  step,
  work,
} from "./cockpit.js";
import { browserTest, PHONE } from "./harness.js";

const FLIGHT = "#/scenario/elec-generator-a?seed=0";

/** @param {import("playwright-core").Locator} locator */
async function middleOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * The labels and controls that overlap one another or stick out of their plate.
 * @param {import("playwright-core").Page} page
 */
function collisions(page) {
  return page.locator(".plate").evaluateAll((plates) =>
    plates.flatMap((plate) => {
      const edge = plate.getBoundingClientRect();
      const pieces = [...plate.querySelectorAll(".engraving, .bus, .choice span, button.korry")]
        .map((piece) => ({ name: piece.ariaLabel ?? piece.textContent, piece }))
        .map(({ name, piece }) => ({ name, box: piece.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0);
      return pieces.flatMap(({ name, box }, index) => {
        const hit = pieces.slice(0, index).find(({ box: other }) => {
          const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
          const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
          return across > 1 && down > 1;
        });
        const isOutside = box.left < edge.left || box.right > edge.right || box.top < edge.top;
        return hit || isOutside ? [`${name} / ${hit?.name ?? "the edge"}`] : [];
      });
    }),
  );
}

browserTest("at 1440 by 900, every screen and control is in view", async ({ page, open }) => {
  await open(FLIGHT);
  await page.evaluate(() => document.fonts.ready);
  const outside = await page.locator("[data-control], .ecam-screen").evaluateAll((all) =>
    all.filter((element) => {
      const { bottom, right } = element.getBoundingClientRect();
      return bottom > innerHeight || right > innerWidth;
    }),
  );
  assert.equal(outside.length, 0);
  assert.deepEqual(await collisions(page), []);
});

browserTest(
  "at 390 wide, no page scrolls sideways",
  async ({ page, open }) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    for (const hash of ["#/", "#/sandbox", FLIGHT]) {
      await open(hash);
      await page.locator(".gallery, .deck").waitFor();
      assert.equal(await width(), PHONE.width, hash);
    }
    assert.deepEqual(await collisions(page), []);
    await finish(page);
    assert.equal(await width(), PHONE.width, "the debrief");
  },
  { viewport: PHONE },
);

browserTest("a knob or a lever is one command, on release", async ({ page, open, folder }) => {
  await open(FLIGHT);
  await step(page, 1);
  await work(page, "xbleed", "SHUT");
  for (const [name, right, down] of /** @type {const} */ ([
    ["xbleed", 60, 0],
    ["speed_brake", 0, 80],
    ["fcu_altitude", -400, 0],
  ])) {
    const before = Number(await control(page, name).getAttribute("data-value"));
    const { x, y } = await middleOf(control(page, name).getByRole("slider"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + right, y + down, { steps: 6 });
    await reaches(page, name, before);
    await page.mouse.up();
  }
  await page.getByLabel("SPEED in kt").fill("9999");
  await page.keyboard.press("Enter");

  await finish(page);
  assert.deepEqual(commandsIn((await downloadAndCheck(page, folder)).records), [
    ["xbleed", 0],
    ["xbleed", 2],
    ["speed_brake", 1],
    ["fcu_altitude", 0],
    ["fcu_speed", 350],
  ]);
});

browserTest("a scenario is flown to 1.0 by keyboard alone", async ({ page, open, folder }) => {
  const { keyboard } = page;
  /** @type {(key: string, selector: string) => Promise<void>} */
  const pressUntil = async (key, selector) => {
    for (let presses = 0; !(await page.locator(selector).count()); presses++) {
      assert.ok(presses < 60, `${key} never reached ${selector}`);
      await keyboard.press(key);
    }
  };
  await open(FLIGHT);
  const generator = `gen_${await readEwd(page, /GEN (\d)/)}`;
  await keyboard.press(".");
  await pressUntil("Tab", ".deck :focus");
  await pressUntil("]", ".plate[aria-label=ELEC] :focus");
  await pressUntil("Tab", `[data-control=${generator}]:focus`);
  for (const key of ["Space", ..."...", "Enter", ..."...", "Space", ..."..."]) {
    await keyboard.press(key);
  }
  await pressUntil("Tab", "[data-control=pack_flow] [role=slider]:focus");
  for (const key of ["End", "Enter"]) await keyboard.press(key);
  await reaches(page, "pack_flow", 2);
  await pressUntil("[", ".glareshield :focus");
  await pressUntil("Shift+Tab", "button:focus:text-is('Finish')");
  await keyboard.press("Enter");
  await pressUntil("Tab", "button:focus:text-is('Score my run')");
  await keyboard.press("Enter");

  assert.equal((await downloadAndCheck(page, folder)).card.score, 1);
});

browserTest("a control explains itself, and the handbook is at hand", async ({ page, open }) => {
  await open(FLIGHT);
  await control(page, "hyd_ptu").hover();
  assert.match(await page.getByRole("tooltip").innerText(), /PTU: AUTO\s+\w/);

  await press(page, "Handbook");
  const handbook = page.getByRole("complementary", { name: "Handbook" });
  await handbook.locator("details[open]", { hasText: /ENG \d GEN FAULT/ }).waitFor();
  await handbook.getByRole("searchbox").fill("smoke");
  await handbook.locator("summary", { hasText: "SMOKE" }).first().waitFor();
});

browserTest("a caution chimes, unless muted", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.hasChimed = "yes";
      start.call(this, when);
    };
  });
  const hasChimedOnFailure = async () => {
    await press(page, "Reset");
    await step(page, 1);
    await page.getByLabel("Search failures").fill("elec.gen.1");
    await page.locator('[data-failure="elec.gen.1"]').check();
    await step(page, 5);
    await page.getByRole("button", { name: "MASTER CAUT, lit" }).waitFor();
    return page.evaluate(() => "hasChimed" in document.body.dataset);
  };
  await open("#/sandbox");
  await press(page, "Failures");
  await press(page, "Mute");
  assert.equal(await hasChimedOnFailure(), false);
  await press(page, "Mute");
  assert.equal(await hasChimedOnFailure(), true);
});
