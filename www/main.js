// Shows the page that the address names, loading the WebAssembly file that has it, or says why it could not.

/** @typedef {typeof import("./pkg/home.js")} Pages */

const DRILL_ADDRESS = /^#\/*scenario/;
const DESK_ADDRESS = /^#\/*score($|[/?])/;
/** Line checks, the sandbox and what is dropped on it. */
const FULL_ADDRESS = /^#\/*(scenario\/+line-|sandbox|dropped)/;

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const loadingWords = loading.textContent;
/** @type {Map<string, Promise<Pages>>} */
const files = new Map();
/** @type {Set<string>} */
const arrived = new Set();
let failures = 0;
/** @type {{ name: string, mounted?: ReturnType<Pages["mount"]> } | undefined} */
let current;

/** @param {string} name */
async function fetchFile(name) {
  // A browser never asks again for a script that failed, unless its address is new.
  const retry = failures ? `?retry=${failures}` : "";
  // Asked for together, so that the WebAssembly need not wait for its script.
  /** @type {[Pages, Response]} */
  const [pages, wasm] = await Promise.all([
    import(`./pkg/${name}.js${retry}`),
    fetch(new URL(`pkg/${name}_bg.wasm`, import.meta.url)),
  ]);
  await pages.default({ module_or_path: wasm });
  return pages;
}

/**
 * Each file is fetched once, unless that fails.
 * @param {string} name
 */
function load(name) {
  const known = files.get(name);
  if (known) return known;
  const file = fetchFile(name);
  files.set(name, file);
  file.then(
    () => arrived.add(name),
    () => {
      files.delete(name);
      failures += 1;
    },
  );
  return file;
}

/**
 * Of home, cockpit and full, each has all the pages of the one before, and serves in its place
 * once it has arrived.
 * @param {string} address
 */
function nameOfFile(address) {
  if (DESK_ADDRESS.test(address)) return "desk";
  if (FULL_ADDRESS.test(address) || arrived.has("full")) return "full";
  return DRILL_ADDRESS.test(address) || arrived.has("cockpit") ? "cockpit" : "home";
}

/**
 * Most visitors go on to a drill, so its file starts to load as soon as they point at one.
 * @param {Event} event
 */
function loadDrillEarly({ target }) {
  const link = target instanceof Element ? target.closest("a") : null;
  if (link && nameOfFile(link.hash) === "cockpit") load("cockpit");
}

async function show() {
  const name = nameOfFile(location.hash);
  const previous = current;
  if (previous?.name === name) return;
  previous?.mounted?.free();
  /** @type {NonNullable<typeof current>} */
  const wanted = { name };
  current = wanted;
  loading.textContent = loadingWords;
  document.body.prepend(loading);
  try {
    const pages = await load(name);
    if (current !== wanted) return;
    wanted.mounted = pages.mount();
    loading.remove();
    if (previous) document.querySelector("main")?.focus({ preventScroll: true });
  } catch (error) {
    if (current === wanted) {
      loading.textContent = `The aircraft could not be loaded (${error}). Check the connection, and reload. In a checkout, start the page with ./run.`;
    }
    throw error;
  }
}

// Added before the page's own listeners, so those never see an address of the other file's.
addEventListener("hashchange", show);
addEventListener("pointerover", loadDrillEarly);
addEventListener("focusin", loadDrillEarly);
await show();
