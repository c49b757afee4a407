// The files that a page fetches by name: wasm modules, style sheets and workers.

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();
/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/**
 * Compiles a module once, for the page and all its workers. After a failure it tries afresh.
 * @param {string} name
 */
export function compileWasm(name) {
  const module = compiled.get(name) ?? fetchAndCompile(name);
  compiled.set(name, module);
  module.catch(() => compiled.delete(name));
  return module;
}

/** @param {string} name */
async function fetchAndCompile(name) {
  const response = await fetch(new URL(`../../wasm/${name}_bg.wasm`, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // `compileStreaming` would refuse a server that gives wasm the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Adds a style sheet to the page, once.
 * @param {string} name Of a file in assets/css, such as "match-tabs.css".
 */
export function loadStyles(name) {
  const loading =
    styleSheets.get(name) ??
    new Promise((onload, onerror) => {
      const href = new URL(`../../css/${name}`, import.meta.url);
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
    });
  styleSheets.set(name, loading);
  return loading;
}

/** @param {"match" | "pegs"} page The folder whose worker.js is started. */
export const startWorker = (page) =>
  new Worker(new URL(`../${page}/worker.js`, import.meta.url), { type: "module" });
