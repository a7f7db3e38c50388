// What every browser test stands on: the built site served from a sub-path, a browser,
// and a page that fails its test on any console error or request to another origin.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { launchChromium, launchFirefox } from "./browsers.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */
/** @typedef {import("./browsers.js").BrowserName} BrowserName */
/** @typedef {(visit: Visit & { folder: string }) => Promise<void>} Body */
/** @typedef {{ width: number, height: number }} Viewport */
/**
 * @typedef {object} Visit
 * @property {Page} page
 * @property {(hash: string) => Promise<void>} open Goes to a route, and waits for the page to mount.
 * @property {() => Promise<Visit>} newTab Another tab, which shares this one's storage and faults.
 * @property {string[]} faults Console errors, uncaught exceptions and foreign requests so far.
 */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BENCH = resolve(process.env.A320_BENCH ?? join(ROOT, "target/debug/a320-bench"));
export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

/** `./test firefox` sets this. */
const IS_FIREFOX_RUN = process.env.A320_BROWSER === "Firefox";
const SUB_PATH = "/some/folder/";
/** Without a GPU, a blinking light would keep a core busy. */
const DEFAULTS = /** @type {const} */ ({ viewport: DESKTOP, reducedMotion: "reduce" });
/** Generous, since a test must not fail because the machine is busy. */
const PATIENCE_MS = 90_000;

/** Serves www/ on the loopback address. Browsers start when they are first needed. */
export async function startSite() {
  assert.ok(existsSync(join(ROOT, "www/pkg/web.js")), "the page is not built; run ./run build");
  const files = sirv(join(ROOT, "www"), { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  /** @type {Map<string, Promise<import("playwright-core").Browser>>} */
  const browsers = new Map();
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;

  /** @type {(name: BrowserName, options: Options) => Promise<import("playwright-core").Browser>} */
  function browserFor(name, options) {
    const key = name === "Firefox" ? `${name} ${options.hasTouch} ${options.reducedMotion}` : name;
    const browser =
      browsers.get(key) ?? (name === "Firefox" ? launchFirefox(options) : launchChromium());
    browsers.set(key, browser);
    return browser;
  }

  return {
    /**
     * A page with empty storage.
     * @param {Options} [options]
     * @param {BrowserName} [browserName]
     * @returns {Promise<Visit>}
     */
    async visit(options, browserName = "Chromium") {
      const settings = { ...DEFAULTS, ...options };
      const context = await (await browserFor(browserName, settings)).newContext(settings);
      context.setDefaultTimeout(PATIENCE_MS);
      const faults = watchForFaults(context, origin);
      const newTab = async () => {
        const page = await context.newPage();
        const open = async (/** @type {string} */ hash) => {
          await page.goto(`${origin}${SUB_PATH}${hash}`);
          await page.locator("#loading").waitFor({ state: "detached" });
        };
        return { page, open, newTab, faults };
      };
      return newTab();
    },
    async stop() {
      await Promise.allSettled([...browsers.values()].map(async (one) => (await one).close()));
      server.close();
    },
  };
}

/** @type {ReturnType<typeof startSite> | undefined} */
let site;
let isStopArranged = false;

/**
 * A test in a fresh Chromium profile. `folder` is an empty one of its own.
 * @param {string} name
 * @param {Body} body
 * @param {Options} [options]
 */
export function browserTest(name, body, options) {
  testIn("Chromium", name, body, options);
}

/**
 * A test that runs in Chromium in the stage `page`, and in Firefox in the stage `firefox`.
 * @param {string} name
 * @param {Body} body
 * @param {Options} [options]
 */
export function everyBrowserTest(name, body, options) {
  const browserName = IS_FIREFOX_RUN ? "Firefox" : "Chromium";
  testIn(browserName, `${name}, in ${browserName}`, body, options);
}

/** @type {(browserName: BrowserName, name: string, body: Body, options?: Options) => void} */
function testIn(browserName, name, body, options) {
  if (!isStopArranged) after(async () => (await site)?.stop());
  isStopArranged = true;
  test(name, async (context) => {
    site ??= startSite();
    const visit = await (await site).visit(options, browserName);
    const folder = mkdtempSync(join(tmpdir(), "a320-page-"));
    try {
      await body({ ...visit, folder });
    } catch (error) {
      for (const fault of visit.faults) context.diagnostic(fault);
      throw error;
    } finally {
      await visit.page.context().close();
      rmSync(folder, { recursive: true });
    }
    assert.deepEqual(visit.faults, []);
  });
}

/**
 * Runs the a320-bench that A320_BENCH names, and throws unless it exits with 0.
 * @param {string[]} args
 */
export function bench(...args) {
  return execFileSync(BENCH, args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** @type {(trajectory: string) => any[]} */
export const recordsOf = (trajectory) =>
  trajectory
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} origin
 */
function watchForFaults(context, origin) {
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`console: ${message.text()}`);
  });
  context.on("weberror", (uncaught) => faults.push(`uncaught: ${uncaught.error()}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) faults.push(`foreign request: ${url}`);
  });
  return faults;
}
