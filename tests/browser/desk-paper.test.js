// What a paper takes from the desk: charts, costs, breakdowns, and two conditions compared.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, savedBy } from "./cockpit.js";
import { bench, browserTest, PHONE, ROOT } from "./harness.js";
import { BY_THE_BOOK, drop, fly, HALF_DONE, write } from "./runs.js";

/** @typedef {import("./harness.js").Page} Page */

/** @type {(page: Page, part: string, name: string) => Promise<string>} */
const saved = (page, part, name) => savedBy(button(page.locator(part), name));

browserTest(
  "two conditions, twins and ratings are as the command line has them, and a chart is saved",
  async ({ page, open, folder }) => {
    const [actions, titles, line] = ["actions", "titles", "line"].map((it) => join(folder, it));
    const drills = ["--scenario", "elec-generator-a", "elec-generator-b"];
    const models = ["--model", "builtin/reference", "builtin/idle"];
    bench("run", ...drills, ...models, "--ecam", "actions", "--out", actions);
    bench("run", ...drills, ...models, "--ecam", "titles", "--out", titles);
    bench("run", "--scenario", "line-1", "line-12", "--model", "builtin/poller", "--out", line);
    await open("#/score");
    await drop(page, [actions, titles, line]);

    const rows = page.locator("#conditions tbody tr");
    await rows.first().waitFor();
    assert.deepEqual((await rows.locator(".name").allInnerTexts()).sort(), [
      "builtin/idle",
      "builtin/reference",
    ]);
    assert.equal(
      await saved(page, "#conditions", "Save as CSV"),
      bench("compare", actions, titles, "--format", "csv"),
    );
    await page.getByLabel("Condition B").selectOption({ label: "folder: titles" });
    await page.getByText("Cannot compare: choose two values of one setting.").waitFor();

    assert.match(await page.locator("#twins table").innerText(), /1\.00\s+both 1\/1/);
    assert.match(await page.locator("#by-system").innerText(), /Split.*Kind/s);
    const [{ rating }] = JSON.parse(bench("score", line, "--format", "json")).line_checks;
    const chart = await saved(page, '[data-chart="levels"]', "Save as SVG");
    assert.match(chart, /^<svg xmlns=.*Pass rate against level.*builtin\/poller/s);
    const { level, bound } = rating.estimate;
    assert.ok(chart.includes(`>${bound === "at" ? level.toFixed(1) : `${bound} ${level}`} (`));
    assert.ok(bench("score", actions, titles, line, "--format", "html").includes(chart.trim()));
  },
);

browserTest(
  "prices give a cost, and missed steps are filtered by model",
  async ({ page, open, folder }) => {
    const withTokens = readFileSync(join(ROOT, "www/examples/smollm2-360m.jsonl"), "utf8");
    const files = {
      "tokens.jsonl": withTokens,
      "a1.jsonl": fly("alpha", 1, BY_THE_BOOK),
      "a2.jsonl": fly("alpha", 2, HALF_DONE),
      "b1.jsonl": fly("beta", 1, BY_THE_BOOK),
    };
    await open("#/score");
    await drop(page, write(folder, files));

    const spending = page.locator("#spending");
    /** @type {(input: string, output: string) => Promise<void>} */
    const price = async (input, output) => {
      await spending.getByLabel("Input", { exact: true }).fill(input);
      await spending.getByLabel("Output", { exact: true }).fill(output);
      await spending.getByRole("button", { name: "Apply prices" }).click();
    };
    await price("-1", "2");
    await spending.getByText(/Input must be a number from 0/).waitFor();
    await price("1", "");
    await spending.getByText("Give a price for both input and output.").waitFor();
    await price("1000", "$2000");
    const usages = withTokens.matchAll(/"input_tokens":(\d+),"output_tokens":(\d+)/g);
    const usd =
      [...usages].reduce((sum, [, sent, written]) => sum + +sent + 2 * +written, 0) / 1000;
    await spending
      .getByText(`$${usd.toFixed(2)}`)
      .first()
      .waitFor();
    const [{ cost_usd }] = JSON.parse(await saved(page, "main", "Export JSON")).spending;
    assert.ok(Math.abs(cost_usd - usd) < 1e-9);
    await price("", "");
    await spending.getByText("1 run without prices").waitFor();

    const missed = page.locator("#missed-steps");
    await missed.getByLabel("Missed by").selectOption({ label: "beta" });
    await missed.getByText("None in these runs.").waitFor();
    await missed.getByLabel("Missed by").selectOption({ label: "alpha" });
    await missed.getByText("1 of 2").waitFor();
    await missed.getByRole("button", { name: "test-generator-reset" }).click();
    await page.getByTestId("listed").getByText("1 run", { exact: true }).waitFor();
    await page.getByRole("button", { name: "Missed step 2" }).click();
    await page.getByTestId("listed").getByText("2 runs").waitFor();
  },
);

browserTest(
  "on a phone the heat map keeps its headings, and the list names each run's scenario",
  async ({ page, open }) => {
    await open("#/score");
    await page.getByRole("button", { name: "Load the examples" }).click();
    const map = page.locator("#by-scenario .scrolls");
    const drift = await map.evaluate((scroller) => {
      const [model, scenario] = ["th:last-child", "tbody tr:last-child td"].map((selector) =>
        scroller.querySelector(selector),
      );
      const places = () => [
        model?.getBoundingClientRect().top ?? Number.NaN,
        scenario?.getBoundingClientRect().left ?? Number.NaN,
      ];
      const before = places();
      scroller.scrollTo(scroller.scrollWidth, scroller.scrollHeight);
      const moved = places().map((place, index) => Math.abs(place - before[index]));
      return { scrolled: Math.min(scroller.scrollLeft, scroller.scrollTop), moved };
    });
    assert.ok(drift.scrolled > 50 && drift.moved.every((px) => px < 5), JSON.stringify(drift));

    const scenario = page.locator("tr[data-run-id] td:nth-child(2)").first();
    assert.match(await scenario.innerText(), /^[a-z]+-[a-z0-9]/);
    const box = await scenario.boundingBox();
    assert.ok(box && box.x >= 0 && box.x + box.width <= PHONE.width);
  },
  { viewport: { width: PHONE.width, height: 500 } },
);
