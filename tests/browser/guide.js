// Following the guide as a person does: by reading it, and by working the control that it rings.

import { control, hurryUntil, selectAltitude, work } from "./cockpit.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Obeys until it has made `moves` moves, or the guide has no more to say.
 * @param {Page} page
 * @param {number} [moves]
 * @returns {Promise<string[]>} The controls that it rang.
 */
export async function obey(page, moves = 30) {
  const guide = page.locator("[data-testid=guide]:not([data-advice=react], [data-advice=wait])");
  const rung = [];
  while (rung.length < moves) {
    await hurryUntil(page, guide);
    if ((await guide.getAttribute("data-advice")) !== "move") break;
    const ringed = page.locator(".is-spotlit [data-control]");
    const name = String(await ringed.getAttribute("data-control"));
    const position = (await guide.locator("strong").innerText()).split(" … ")[1];
    const hasPositions = await control(page, name).getByRole("button").count();
    if (name === "fcu_altitude") await selectAltitude(page, position.replace(/\D/g, ""));
    else await work(page, name, hasPositions ? position : undefined);
    rung.push(name);
  }
  return rung;
}
