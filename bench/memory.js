// The wasm memory of a peg page and all its workers together.

/** @import { Page } from "@playwright/test" */

const LOG_PREFIX = "wasm-memory";

/**
 * Runs in the page, and logs each new peak of the total. A worker's reply holds the size of its
 * memory, so even a worker that is ended at its last answer is counted.
 * @this {WebAssembly.Memory[]} The memories that the page itself has so far.
 * @param {string} prefix
 */
function logPeaks(prefix) {
  const memories = new Set(this);
  /** @type {Map<Worker, number>} Bytes, for each living worker. */
  const workers = new Map();
  let peak = 0;
  function log() {
    const sizes = [...workers.values(), ...[...memories].map(({ buffer }) => buffer.byteLength)];
    const total = sizes.reduce((sum, size) => sum + size, 0);
    if (total > peak) console.debug(`${prefix} ${total} ${Math.max(0, ...workers.values())}`);
    peak = Math.max(peak, total);
  }

  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, owner, parts) {
      const result = await Reflect.apply(instantiate, owner, parts);
      memories.add((result.instance ?? result).exports.memory);
      return result;
    },
  });
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, /** @type {Worker} */ worker, parts) {
      if (!workers.has(worker)) {
        workers.set(worker, 0);
        worker.addEventListener("message", ({ data }) => {
          // The page's own listener runs first, and may have ended the worker at this very reply.
          const hasEnded = !workers.has(worker);
          workers.set(worker, data.bytes);
          log();
          if (hasEnded) workers.delete(worker);
        });
      }
      Reflect.apply(post, worker, parts);
    },
  });
  Worker.prototype.terminate = new Proxy(Worker.prototype.terminate, {
    apply(terminate, worker) {
      workers.delete(worker);
      Reflect.apply(terminate, worker, []);
    },
  });
  setInterval(log, 100);
}

/**
 * The function that it returns gives the highest total so far, in MiB.
 * @param {Page} page
 * @returns {Promise<() => number>}
 */
export async function watchMemory(page) {
  let peak = 0;
  let hasHeardWorker = false;
  page.on("console", (message) => {
    const [prefix, total, largestWorker] = message.text().split(" ");
    if (prefix !== LOG_PREFIX) return;
    peak = Number(total);
    hasHeardWorker ||= Number(largestWorker) > 0;
  });

  // The bundle does not export its modules' memories, so the debugger finds them on the heap.
  const devtools = await page.context().newCDPSession(page);
  const prototype = await devtools.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await devtools.send("Runtime.queryObjects", {
    prototypeObjectId: prototype.result.objectId ?? "",
  });
  await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: `${logPeaks}`,
    arguments: [{ value: LOG_PREFIX }],
  });
  await devtools.detach();

  return () => {
    if (!hasHeardWorker) throw new Error("No worker's memory could be read.");
    return peak / 2 ** 20;
  };
}
