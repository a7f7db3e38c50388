// Scores dropped files away from the page's thread. It answers the page's requests one at a time.

import init, { DeskWorker } from "./pkg/web.js";

const desk = init().then(() => new DeskWorker((done) => postMessage(done)));
let previous = Promise.resolve();

/**
 * @param {string} request
 * @param {Blob[]} files
 */
async function answer(request, files) {
  try {
    postMessage(await (await desk).answer(request, files));
  } catch (error) {
    // Safari cannot post an Error, so a failure travels as a list that holds its message.
    postMessage([error instanceof Error ? error.message : String(error)]);
  }
}

addEventListener("message", ({ data: [request, files] }) => {
  previous = previous.then(() => answer(request, files));
});
