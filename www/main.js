// Shows the page that the address names, loading the WebAssembly file that has it, or says why it could not.

/** @typedef {typeof import("./pkg/cockpit.js")} Pages */

const DESK_ADDRESS = /^#\/*score($|[/?])/;
/** Line checks, the sandbox and what is dropped on it. */
const FULL_ADDRESS = /^#\/*(scenario\/+line-|sandbox|dropped)/;

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const loadingWords = loading.textContent;
/** @type {Map<string, Promise<Pages>>} */
const files = new Map();
/** @type {{ name: string, mounted?: ReturnType<Pages["mount"]> } | undefined} */
let current;

/** @param {string} name */
async function load(name) {
  // Asked for at once, so that it need not wait for its script.
  const wasm = fetch(new URL(`pkg/${name}_bg.wasm`, import.meta.url));
  /** @type {Pages} */
  const pages = await import(`./pkg/${name}.js`);
  await pages.default({ module_or_path: wasm });
  return pages;
}

/** The full file has all that the cockpit's has, so once it is here it serves for both. */
function nameOfFile() {
  if (DESK_ADDRESS.test(location.hash)) return "desk";
  return FULL_ADDRESS.test(location.hash) || files.has("full") ? "full" : "cockpit";
}

async function show() {
  const name = nameOfFile();
  const previous = current;
  if (previous?.name === name) return;
  previous?.mounted?.free();
  /** @type {NonNullable<typeof current>} */
  const wanted = { name };
  current = wanted;
  loading.textContent = loadingWords;
  document.body.prepend(loading);
  const file = files.get(name) ?? load(name);
  files.set(name, file);
  try {
    const pages = await file;
    if (current !== wanted) return;
    wanted.mounted = pages.mount();
    loading.remove();
    if (previous) document.querySelector("main")?.focus({ preventScroll: true });
  } catch (error) {
    files.delete(name);
    if (current === wanted) {
      loading.textContent = `The aircraft could not be loaded (${error}). Check the connection, and reload. In a checkout, start the page with ./run.`;
    }
    throw error;
  }
}

// Added before the page's own listeners, so those never see an address of the other file's.
addEventListener("hashchange", show);
await show();
