// Begins the wasm's download before any other script has come. The build puts this inside index.html, with guard.js.
// A `<link rel="preload">` would do that too, but Chromium never uses its kept compiled code for a preloaded file.
{
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=wasm]"));
  const response = fetch(link.href, { priority: "low" });
  // wasm.ts reports a failure.
  response.catch(() => {});
  Object.assign(window, { wasmResponse: response });
}
