// Starts a page, or says why it cannot. A classic script, because modules do not load from disk
// and fail in silence.

"use strict";

(() => {
  const PATIENCE_MS = 20_000;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));

  /** In a frame that is denied its origin, a relative import has no address to start from. */
  const importBeside = (/** @type {string} */ path) => import(new URL(path, script.src).href);

  /** @type {() => Promise<typeof import("./shared/language.js")>} */
  const importLanguage = () => importBeside("shared/language.js");

  /** The messages for a failure in which not even a catalogue can be fetched. */
  const LAST_RESORT = {
    fromDisk:
      "This page needs a web server: browsers do not run it from disk. In the project’s folder, run scripts/serve, or put these files on any web host.",
    notLoaded: "The page could not be loaded. Check your connection.",
    tryAgain: "Try again",
  };

  /** @type {import("./shared/language.js").PageWords | undefined} */
  let words;

  /**
   * @param {string} text
   * @param {{ label: string, run: () => void }} [remedy]
   */
  function explain(text, remedy) {
    byId("loading").hidden = true;
    byId("problem-text").textContent = text;
    byId("problem").hidden = false;
    byId("retry").hidden = !remedy;
    byId("retry").textContent = remedy?.label ?? "";
    byId("retry").onclick = remedy?.run ?? null;
  }

  const closeProblem = () => void (byId("problem").hidden = true);

  /** @param {"notLoaded" | "damaged" | "slow"} cause */
  function offerRetry(cause) {
    const label = words?.tryAgain ?? LAST_RESORT.tryAgain;
    explain(words?.loading[cause] ?? LAST_RESORT.notLoaded, {
      label,
      run: () => location.reload(),
    });
  }

  function fetchWasm() {
    const address = new URL(`../wasm/${script.dataset.wasm}`, script.src);
    // A frame that is denied its origin may read only what it asks for with CORS.
    if (origin === "null") return fetch(address);
    // A browser hands over the page's preload only to a request just like it. Safari never does so
    // for a preload marked `crossorigin`, so both go without CORS.
    return fetch(address, { mode: "no-cors", credentials: "include" });
  }

  async function compile() {
    const response = await fetchWasm();
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // `compileStreaming` would refuse a server that gives wasm the wrong type.
    return WebAssembly.compile(await response.arrayBuffer());
  }

  /**
   * Safari holds on to a preload through reloads, even one that failed (WebKit bug 270357).
   * Fetching the file anew displaces it.
   */
  function forgetPreloads() {
    for (const link of document.querySelectorAll("link")) {
      if (link.rel.endsWith("preload")) fetch(link.href, { cache: "reload" }).catch(() => {});
    }
  }

  /** @param {string} release */
  async function keepForOfflineUse(release) {
    // A new release shows in a script that sw.js imports, which must not come from the HTTP cache.
    const options = /** @type {const} */ ({ updateViaCache: "none" });
    const registration = await navigator.serviceWorker.register("sw.js", options);
    registration.active?.postMessage(release);
    await registration.update();
  }

  /** @type {{ update(changes: { words: object }): void } | undefined} */
  let page;

  /** @param {string} language */
  async function useLanguage(language) {
    const { loadWords, translateFrame } = await importLanguage();
    words = await loadWords([script.dataset.page ?? ""], language);
    translateFrame(language, words, switchLanguage);
    page?.update({ words });
  }

  /** @param {string} language */
  async function switchLanguage(language) {
    const { rememberLanguage } = await importLanguage();
    rememberLanguage(language);
    // A language in the address outranks the remembered one, so a reload would undo this choice.
    const address = new URL(location.href);
    if (address.searchParams.has("lang")) {
      address.searchParams.set("lang", language);
      history.replaceState(history.state, "", address);
    }
    await useLanguage(language).catch(() => offerRetry("notLoaded"));
  }

  /** Resolves to the language that the link asked for, if that is not on offer. */
  async function useFirstLanguage() {
    const { chooseLanguage } = await importLanguage();
    const { language, unknown } = chooseLanguage();
    await useLanguage(language);
    return unknown;
  }

  async function start() {
    const worded = useFirstLanguage();
    const lacksWasm = script.dataset.wasm && typeof WebAssembly !== "object";
    const parts = Promise.all([
      importBeside(`${script.dataset.page}/page.js`),
      script.dataset.wasm && !lacksWasm ? compile() : undefined,
    ]);
    // Waiting for the catalogue lets any other failure be explained in the right language.
    await Promise.allSettled([worded, parts]);
    const [unknownLanguage, [code, module]] = await Promise.all([worded, parts]);
    if (lacksWasm) return explain(words?.loading.noWasm ?? "");

    closeProblem();
    page = await code.start(words, module);
    byId("loading").hidden = true;
    if (words && unknownLanguage !== null)
      explain(words.unknownLanguage(unknownLanguage), { label: words.close, run: closeProblem });

    const release = script.src.match(/\/(assets-\w+)\/js\/boot\.js$/)?.[1];
    // Without a service worker, as on plain HTTP, everything else still works.
    if (release) keepForOfflineUse(release).catch(() => {});
  }

  /** @param {Error} error */
  function explainFailure(error) {
    offerRetry(error.name === "CompileError" ? "damaged" : "notLoaded");
    forgetPreloads();
  }

  /**
   * The link home is `./`, because a host with clean URLs breaks `index.html`. A host that has left
   * the ending in this address is not one of those, and may have no page for a bare folder.
   */
  function spellOutHomeLinks() {
    if (!location.pathname.endsWith(".html")) return;
    for (const link of document.querySelectorAll('a[href="./"], a[href^="./#"]')) {
      link.setAttribute("href", `index.html${link.getAttribute("href")?.slice("./".length)}`);
    }
  }

  byId("not-started").remove();
  spellOutHomeLinks();
  if (location.protocol === "file:") {
    explain(LAST_RESORT.fromDisk);
  } else {
    const slow = setTimeout(offerRetry, PATIENCE_MS, "slow");
    start()
      .catch(explainFailure)
      .finally(() => clearTimeout(slow));
  }
})();
