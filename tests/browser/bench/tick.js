// What a tick of the whole aircraft costs in Chromium, in microseconds.

import { startSite } from "../harness.js";

const ROUNDS = 25;
const SIMULATED_S = 1800;
const TICKS_PER_S = 5;

const site = await startSite();
const { page, open } = await site.visit();
await open("#/score");
const roundsMs = await page.evaluate(
  async ({ rounds, seconds }) => {
    /** @type {typeof import("../../../www/pkg/web.js")} */
    const { Sim, default: init } = await import(new URL("pkg/web.js", location.href).href);
    await init();
    return Array.from({ length: rounds }, (_, seed) => {
      const sim = new Sim("cruise", seed);
      const start = performance.now();
      sim.advance(seconds);
      return performance.now() - start;
    });
  },
  { rounds: ROUNDS, seconds: SIMULATED_S },
);
await site.stop();

const medianMs = roundsMs.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
console.log((medianMs * 1000) / (SIMULATED_S * TICKS_PER_S));
