// The guide with a person who strays, and the reference with a person who sets its pace.

import assert from "node:assert/strict";
import {
  button,
  commandsIn,
  control,
  downloadAndCheck,
  finish,
  press,
  reaches,
  readEwd,
  shownScore,
  work,
} from "./cockpit.js";
import { obey } from "./guide.js";
import { browserTest, everyBrowserTest } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, words: RegExp) => Promise<void>} */
const warnsThat = (page, words) => page.getByTestId("mistake").filter({ hasText: words }).waitFor();

/** @type {(card: any) => number[]} */
const offendingLines = (card) =>
  card.violations
    .filter((/** @type {any} */ it) => ["forbidden_action", "unwarranted"].includes(it.kind))
    .flatMap((/** @type {any} */ it) => it.lines);

everyBrowserTest("the guide skips a FIRE button that was pushed early", async (visit) => {
  const { page, open, folder } = visit;
  await open("#/scenario/fire-engine-a?seed=2&mode=guided");
  const fire = `eng_${await readEwd(page, /ENG (\d) FIRE/)}_fire_pb`;
  await work(page, fire);
  await warnsThat(page, /FIRE.*belongs after THR/);
  await press(page, "Carry on");

  assert.ok(!(await obey(page)).includes(fire));
  assert.match(await page.getByTestId("guide").innerText(), /will not pass/);
  assert.ok((await finish(page)) > 0.8);
  assert.deepEqual((await downloadAndCheck(page, folder)).card.violations, []);
});

everyBrowserTest("the guide asks again for a switch that was clicked back", async (visit) => {
  const { page, open } = visit;
  await open("#/scenario/fire-engine-a?seed=2&mode=guided");
  const [, master] = await obey(page, 2);
  await reaches(page, master, 0);
  await page.locator("[data-testid=guide][data-advice=move]").waitFor();
  // A click too soon after the last would be taken for half of a double click.
  await control(page, master).press("Enter");
  await warnsThat(page, /Dangerous.*never restarted.*score 0/);
  assert.deepEqual(await obey(page, 1), [master]);

  await press(page, "Start again");
  await press(page, "Cancel");
  await reaches(page, master, 0);
  await press(page, "Start again");
  await press(page, "Yes, start again");
  await reaches(page, master, 1);
  assert.equal(await page.getByTestId("mistake").count(), 0);
});

everyBrowserTest(
  "after a seeded stray click the guide advises nothing forbidden",
  async (visit) => {
    const { page, open, folder } = visit;
    const strays = ["gen_1", "gen_2", "hyd_ptu", "eng_master_1", "idg_2_disconnect", "cabin_call"];
    const drills = ["elec-generator-a", "hyd-reservoir-heat", "fire-apu-flight"];
    let state = 17;
    const draw = (/** @type {number} */ count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    for (const drill of drills) {
      await open(`#/scenario/${drill}?seed=${draw(100)}&mode=guided`);
      const before = await obey(page, draw(2));
      const choices = strays.filter((name) => !before.includes(name));
      const stray = choices[draw(choices.length)];
      await work(page, stray);
      await obey(page);
      const lastWord = await page.getByTestId("guide").getAttribute("data-advice");
      await finish(page);

      const { card, records } = await downloadAndCheck(page, folder);
      const line = records.indexOf(records.filter((it) => it.command)[before.length]) + 1;
      assert.equal(records[line - 1].command.control, stray);
      const advised = offendingLines(card).filter((it) => it !== line);
      assert.deepEqual(advised, [], `${drill} after ${stray}`);
      assert.ok(lastWord === "stuck" || card.vector.outcome === 1, `${drill} after ${stray}`);
    }
  },
);

browserTest("a watcher sets the pace, and a reload keeps their place", async (visit) => {
  const { page, open, folder } = visit;
  const guide = page.getByTestId("guide");
  const link = "#/scenario/fire-engine-a?seed=2&mode=watch";
  // With the page's timers stopped, nothing happens but what the watcher asks for.
  await page.addInitScript(() => {
    if (!sessionStorage.length) Object.assign(window, { setTimeout: () => 0 });
  });
  await open(link);
  const side = await readEwd(page, /ENG (\d) FIRE/);
  await press(page, "Pause");
  for (let presses = 0; (await guide.getAttribute("data-advice")) !== "wait"; presses++) {
    assert.ok(presses < 10);
    await press(page, "Next");
  }
  assert.match(await guide.innerText(), /10 s must pass after ENG \d FIRE.*AGENT 1.*0:0\d/s);

  await page.reload();
  await guide.waitFor();
  assert.equal(await control(page, `eng_${side}_fire_pb`).getAttribute("data-value"), "1");
  await press(page, "60×");
  assert.equal(await shownScore(page), 1);
  const commands = commandsIn((await downloadAndCheck(page, folder)).records).map(String);
  assert.equal(new Set(commands).size, commands.length, "no step was done twice");

  await page.reload();
  assert.equal(await shownScore(page), 1);
  await page.getByRole("link", { name: "Scenarios", exact: true }).click();
  await page.getByRole("link", { name: "Handle this failure" }).waitFor();
  await open(link);
  await guide.waitFor();
});

browserTest("a double click does not fall through to the next screen", async ({ page, open }) => {
  /** The second half of a double click, on whatever the first half has brought up. */
  const secondClick = async (/** @type {import("playwright-core").Locator} */ target) => {
    await target.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await open("");
  await page.getByRole("link", { name: "Handle this failure" }).click();
  await secondClick(control(page, "gen_1"));
  assert.equal(await control(page, "gen_1").getAttribute("data-value"), "1");

  await work(page, "hyd_ptu");
  await press(page, "Start again");
  await secondClick(button(page, "Yes, start again"));
  await press(page, "Cancel");
  await reaches(page, "hyd_ptu", 0);

  await finish(page);
  await secondClick(page.getByRole("link", { name: "Fly it unguided" }));
  assert.match(page.url(), /mode=guided/);
});
