// A benchmark, not a test: the weight of each way in, and the frame rate at 60 times speed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { press, work } from "../cockpit.js";
import { ROOT, startSite } from "../harness.js";

const WATCH_MS = 8000;

const site = await startSite();

for (const [name, hash, link] of [
  ["The page's first load", "#/"],
  ["The same, and then the first drill", "#/", "Handle this failure"],
  ["The same, straight to a drill", "#/scenario/fire-engine-a"],
  ["The same, straight to a line check", "#/scenario/line-1"],
  ["The same, straight to the desk", "#/score"],
]) {
  const { page, open } = await site.visit();
  /** @type {Set<string>} */
  const loaded = new Set();
  page.on("request", (request) => loaded.add(request.url()));
  await open(hash);
  if (link) {
    await page.getByRole("link", { name: link }).click();
    await page.getByTestId("ewd").waitFor();
  }
  const readyMs = await page.evaluate(() => performance.now());
  await page.waitForLoadState("networkidle");
  const base = page.url().split("#")[0];
  const files = [...loaded].map((url) => url.split("#")[0].slice(base.length) || "index.html");
  const sizes = files.map((file) => gzipSync(readFileSync(join(ROOT, "www", file))).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(
    `| ${name} | ${kilobytes.toFixed(0)} kB gzipped | ready in ${readyMs.toFixed(0)} ms |`,
  );
  await page.close();
}

const { page, open } = await site.visit({ reducedMotion: "no-preference" });

// A climb on the ENG page, so that every tape, needle and figure moves.
await open("#/sandbox?start=climb");
await press(page, "ENG");
await work(page, "seat_belts");
await press(page, "60×");
const clock = async () => {
  const [minutes, seconds] = (await page.getByTestId("clock").innerText()).split(":").map(Number);
  return minutes * 60 + seconds;
};
const began = await clock();
const frames = await page.evaluate(async (watchMs) => {
  const times = [await new Promise(requestAnimationFrame)];
  while (times[times.length - 1] - times[0] < watchMs) {
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}, WATCH_MS);
const speed = ((await clock()) - began) / (WATCH_MS / 1000);
console.log(
  `| The page at 60 times speed | ${((frames.length * 1000) / WATCH_MS).toFixed(1)} frames a second | ` +
    `longest frame ${Math.max(...frames).toFixed(0)} ms, ${speed.toFixed(0)} times real time |`,
);
await site.stop();
