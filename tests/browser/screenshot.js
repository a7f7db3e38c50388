// Takes the manual's pictures: an engine fire part of the way through its drill, and a line check.

import { join } from "node:path";
import { press, readEwd, step, work } from "./cockpit.js";
import { ROOT, startSite } from "./harness.js";
import { skipTo } from "./line.js";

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

await open("#/scenario/line-2?seed=3&mode=watch");
await press(page, "Pause");
await skipTo(page, 1110);
await page.mouse.move(0, 0);
await page.screenshot({ path: join(ROOT, "docs/line-check.png") });
await site.stop();
