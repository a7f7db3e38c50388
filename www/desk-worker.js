// Scores dropped files away from the page's thread. It answers the page's requests one at a time.

import init, { DeskWorker } from "./pkg/web.js";

/** @type {DeskWorker | undefined} */
let desk;
let previous = Promise.resolve();

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Nothing is kept of a download that fails, so the next request tries again. */
async function load() {
  try {
    await init();
  } catch (error) {
    throw new Error(
      `The scorer could not be downloaded (${messageOf(error)}). Check the connection, and try again.`,
    );
  }
  return new DeskWorker();
}

/**
 * @param {string} request
 * @param {Blob[]} files
 */
async function answer(request, files) {
  try {
    desk ??= await load();
    postMessage(await desk.answer(request, files));
  } catch (error) {
    // Safari cannot post an Error, so a failure travels as a list that holds its message.
    postMessage([messageOf(error)]);
  }
}

addEventListener("message", ({ data: [request, files] }) => {
  previous = previous.then(() => answer(request, files));
});
