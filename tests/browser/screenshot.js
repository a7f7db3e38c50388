// Takes docs/cockpit.png: an engine fire, part of the way through its drill.

import { join } from "node:path";
import { readEwd, step, work } from "./cockpit.js";
import { ROOT, startSite } from "./harness.js";

const site = await startSite();
const { page, open } = await site.visit();
await open("#/scenario/fire-engine-a?seed=0&mode=guided");
const side = await readEwd(page, /ENG (\d) FIRE/);
await step(page, 1);
await work(page, `thrust_lever_${side}`, "IDLE");
await step(page, 3);
await work(page, `eng_master_${side}`);
await step(page, 8);
await page.mouse.move(0, 0);
await page.screenshot({ path: join(ROOT, "docs/cockpit.png") });
await site.stop();
