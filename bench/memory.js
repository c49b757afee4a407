// The wasm memory of a peg page and all its workers together.

/** @import { Page, Worker } from "@playwright/test" */

/**
 * Runs in the page or in a worker. Logs the size of its wasm memory now, and whenever that has
 * changed by the time of a message. So even a worker that is ended at its last answer is counted.
 * @param {{ glue: string, id: number }} settings
 */
async function logMemory({ glue, id }) {
  const { initSync } = await import(glue);
  let logged = 0;
  function log() {
    try {
      // Once the module has been started, this only returns its exports.
      const bytes = initSync().memory.buffer.byteLength;
      if (bytes !== logged) console.debug(`wasm-memory ${id} ${bytes}`);
      logged = bytes;
    } catch {
      // It has not been started, and so has no memory yet.
    }
  }
  const send = self.postMessage.bind(self);
  self.postMessage = (/** @type {[unknown]} */ ...parts) => {
    log();
    send(...parts);
  };
  setInterval(log, 100);
  log();
}

/**
 * The function that it returns gives the highest total so far, in MiB.
 * @param {Page} page
 * @returns {Promise<() => number>}
 */
export async function watchMemory(page) {
  const gameGlue = await page
    .locator("link[href$='/peg_session.js']")
    .evaluate((/** @type {HTMLLinkElement} */ link) => link.href);
  const glue = new URL("peg_worker.js", gameGlue).href;
  const GAME_ID = -1;
  const PAGE_ID = 0;
  /** @type {Map<number, number>} Bytes, for the page's two modules and each living worker. */
  const sizes = new Map([
    [GAME_ID, 0],
    [PAGE_ID, 0],
  ]);
  let lastId = PAGE_ID;
  let peak = 0;
  let hasHeardWorker = false;

  page.on("console", (message) => {
    const [, id, bytes] = message.text().split(" ").map(Number);
    if (!message.text().startsWith("wasm-memory") || !sizes.has(id)) return;
    sizes.set(id, bytes);
    hasHeardWorker ||= id > PAGE_ID;
    const total = [...sizes.values()].reduce((sum, size) => sum + size);
    peak = Math.max(peak, total);
  });

  /** @param {Worker} worker */
  async function watch(worker) {
    const id = ++lastId;
    sizes.set(id, 0);
    worker.on("close", () => sizes.delete(id));
    await worker.evaluate(logMemory, { glue, id }).catch((error) => {
      const hasEnded = !sizes.has(id) || page.isClosed();
      if (!hasEnded) throw error;
    });
  }
  page.on("worker", watch);
  await Promise.all(page.workers().map(watch));
  await page.evaluate(logMemory, { glue: gameGlue, id: GAME_ID });
  await page.evaluate(logMemory, { glue, id: PAGE_ID });

  return () => {
    if (!hasHeardWorker) throw new Error("No worker's memory could be read.");
    return peak / 2 ** 20;
  };
}
