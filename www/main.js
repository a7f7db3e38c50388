// Shows the page that the address names, loading the WebAssembly file that has it, or says why it could not.

/** @typedef {typeof import("./pkg/cockpit.js")} Pages */

const DESK_ADDRESS = /^#\/*score($|[/?])/;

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

async function show() {
  const name = DESK_ADDRESS.test(location.hash) ? "desk" : "cockpit";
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
    loading.textContent = `The aircraft could not be loaded (${error}). In a checkout, start the page with ./run.`;
    throw error;
  }
}

// Added before the page's own listeners, so those never see an address of the other file's.
addEventListener("hashchange", show);
await show();
