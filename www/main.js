// Loads the WebAssembly and mounts the page, or says why it could not.

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));

try {
  const web = await import("./pkg/web.js");
  await web.default();
  web.mount();
  loading.remove();
} catch (error) {
  loading.textContent = `The aircraft could not be loaded (${error}). In a checkout, start the page with ./run.`;
  throw error;
}
