// A newcomer's first `./run`: what is committed, in a new clone, with nothing compiled yet.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "./browsers.js";
import { ROOT } from "./harness.js";

const PATIENCE_MS = 120_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

test("./run serves a page on which a line check can be flown and a run scored", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "a320-first-run-"));
  const clone = join(folder, "clone");
  execFileSync("git", ["clone", "--quiet", ROOT, clone]);
  const port = await freePort();
  const site = `http://127.0.0.1:${port}/`;
  const fresh = { A320_TOOLS: join(folder, "tools"), CARGO_TARGET_DIR: join(folder, "target") };
  const began = performance.now();
  const run = spawn("./run", {
    cwd: clone,
    env: { ...process.env, ...fresh, PORT: `${port}` },
    stdio: ["ignore", "ignore", "inherit"],
  });
  context.after(() => {
    run.kill();
    rmSync(folder, { recursive: true });
  });
  while (!(await fetch(site).then(Boolean, () => false))) {
    if (run.exitCode !== null) throw new Error(`./run exited with ${run.exitCode}`);
    await sleep(500);
  }
  context.diagnostic(`served after ${((performance.now() - began) / 1000).toFixed(0)} s`);

  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage({ reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(site);
  await page.getByRole("link", { name: "Level 1." }).click();
  await page.getByRole("button", { name: "Take your seat" }).click();
  await page.getByTestId("nd").waitFor();

  await page.goto(`${site}#/score`);
  const example = join(clone, "www/examples/smollm2-135m.jsonl");
  await page.locator("input[type=file]").first().setInputFiles(example);
  await page.locator("tr[data-run-id]").waitFor();
});
