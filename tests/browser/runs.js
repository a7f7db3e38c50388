// Trajectories for the desk's tests and benchmark, flown in Node through the JavaScript API.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { Episode, initSync } from "../../www/pkg/web.js";
import { isFirefox } from "./browsers.js";

/** @typedef {[control: string, value: number][]} Moves */

initSync({ module: readFileSync(new URL("../../www/pkg/web_bg.wasm", import.meta.url)) });

export const SCENARIO = readFileSync(new URL("generator-reset.yaml", import.meta.url), "utf8");

/** A model's flight of a line check at level 20. */
export const LINE_CHECK = readFileSync(
  new URL("../../www/examples/claude-line-20-seed-8003.jsonl", import.meta.url),
  "utf8",
);

/** @type {Moves} */
export const BY_THE_BOOK = [
  ["apu_gen", 0],
  ["ext_pwr_avail", 1],
  ["ext_pwr", 1],
];
/** @type {Moves} */
export const HALF_DONE = [["apu_gen", 0]];
/** @type {Moves} */
export const DANGEROUS = [["bat_1", 0], ...BY_THE_BOOK];

/**
 * Makes each move, with a look at the ECAM and a pause, and reports done.
 * @param {Episode} episode
 * @param {Moves} moves
 */
export function handle(episode, moves, diagnosis = "The APU generator has failed.") {
  for (const [control, value] of moves) {
    episode.call("read_ecam");
    episode.call("set_control", { control, value });
    episode.call("advance", { seconds: 3 });
  }
  episode.call("report_done", { diagnosis, actions_summary: "See the calls." });
  return episode;
}

/**
 * The text of one run, whose id is `<model>-<seed>`.
 * @param {string} model
 * @param {number} seed
 * @param {Moves} moves
 */
export function fly(model, seed, moves, scenario = SCENARIO) {
  const options = { model, seed, runId: `${model}-${seed}` };
  return handle(Episode.fromYaml(scenario, options), moves).toJsonl();
}

/**
 * Has a run that failed its checks claim to have passed them.
 * @type {(run: string) => string}
 */
export const forge = (run) => run.replace('"all_passed":false', '"all_passed":true');

/**
 * Writes files under `folder`, and gives their paths.
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} files
 */
export function write(folder, files) {
  return Object.entries(files).map(([name, content]) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  });
}

/**
 * Drags files or folders from the disk onto the page, as the desktop would.
 * Firefox cannot be made to drag from the disk, so there the files are picked instead.
 * @param {import("playwright-core").Page} page
 * @param {string[]} paths
 */
export async function drop(page, paths) {
  if (isFirefox(page)) {
    const files = paths.flatMap(filesUnder);
    return page.getByTestId("drop-zone").locator("input[type=file]").setInputFiles(files);
  }
  const zone = await page.getByTestId("drop-zone").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  const [x, y] = [(zone?.x ?? 0) + 20, (zone?.y ?? 0) + 20];
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await devtools.send("Input.dispatchDragEvent", { type, x, y, data });
  }
}

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesUnder(join(path, name)))
    : [path];

/**
 * A zip archive of one file, stored as it is.
 * @param {string} name
 * @param {string} text
 */
export function zip(name, text) {
  const [path, content] = [Buffer.from(name), Buffer.from(text)];
  const words = (/** @type {number[]} */ values) => Buffer.from(new Uint32Array(values).buffer);
  const mark = (/** @type {string} */ bytes) => Buffer.from(`PK${bytes}`, "latin1");
  const sizes = words([crc32(content), content.length, content.length, path.length]);
  const fields = Buffer.concat([Buffer.from([20, 0, 0, 0, 0, 0, 0, 0, 33, 0]), sizes]);
  const member = Buffer.concat([mark("\x03\x04"), fields, path, content]);
  const index = Buffer.concat([mark("\x01\x02\x14\x00"), fields, Buffer.alloc(14), path]);
  const end = [mark("\x05\x06"), words([0, 0x10001, index.length, member.length]), Buffer.alloc(2)];
  return Buffer.concat([member, index, ...end]);
}
