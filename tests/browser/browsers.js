// The system's Chromium and Firefox, started so that neither calls home.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {"Chromium" | "Firefox"} BrowserName */

const CHROMIUM_PROGRAMS = ["chromium", "chromium-browser", "google-chrome"];
const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Playwright turns off updates, telemetry and safe browsing. These turn off the rest. */
const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "network.captive-portal-service.enabled": false,
  // The site is served at a numeric address, so no name needs looking up.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};
const COARSE_POINTER = 1;
const FINE_POINTER_THAT_HOVERS = 6;

const FIREFOX = process.env.FIREFOX ?? findProgram(["firefox-esr", "firefox"]);

export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? findProgram(CHROMIUM_PROGRAMS);
  const names = CHROMIUM_PROGRAMS.join(", ");
  assert.ok(executablePath, `none of ${names} is on PATH; install one, or set CHROMIUM`);
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}

/**
 * A stock Firefox, driven over WebDriver BiDi. It takes touch and reduced motion only as it starts.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function launchFirefox({ hasTouch, reducedMotion }) {
  assert.ok(FIREFOX, "neither firefox-esr nor firefox is on PATH; install one, or set FIREFOX");
  const pointer = hasTouch ? COARSE_POINTER : FINE_POINTER_THAT_HOVERS;
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: FIREFOX,
    firefoxUserPrefs: {
      ...FIREFOX_PREFERENCES,
      "dom.w3c_touch_events.enabled": hasTouch ? 1 : 0,
      "ui.allPointerCapabilities": pointer,
      "ui.primaryPointerCapabilities": pointer,
      "ui.prefersReducedMotion": reducedMotion === "reduce" ? 1 : 0,
      "ui.useOverlayScrollbars": 1,
    },
  });
  adaptToOlderFirefox(internalsOf(browser)._connection._transport);
  return browser;
}

/** @type {(page: Page) => boolean} */
export const isFirefox = (page) => page.context().browser()?.browserType().name() === "firefox";

/**
 * Has Firefox perform WebDriver pointer actions with a finger, which Playwright cannot yet ask for.
 * @param {Page} page
 * @param {object[]} actions
 */
export async function touchInFirefox(page, actions) {
  const session = internalsOf(page).delegate._session;
  const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
  await session.send("input.performActions", { context: session.sessionId, actions: [finger] });
}

/**
 * Playwright is written for a newer Firefox than the extended support release, which cannot
 * override the colour scheme and gives downloads no id.
 * @param {{ onmessage: (message: any) => void }} transport
 */
function adaptToOlderFirefox(transport) {
  const receive = transport.onmessage;
  transport.onmessage = (message) => {
    const { id, error, method, params } = message;
    if (method?.startsWith("browsingContext.download")) params.download ??= params.url;
    const isColourScheme =
      error === "unknown command" && message.message === "emulation.setMediaFeaturesOverride";
    receive(isColourScheme ? { id, type: "success", result: {} } : message);
  };
}

/**
 * Playwright's own object behind a public one. Check its two uses when playwright-core is updated.
 * @type {(object: any) => any}
 */
const internalsOf = (object) => object._connection.toImpl(object);

/** @param {string[]} names */
function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}
