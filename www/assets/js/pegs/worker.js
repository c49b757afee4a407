// Runs searches and random games off the main thread. It only ever answers a call, so the page
// stops it simply by not calling again.

import { PegExperiment, PegSearch, initSync } from "../../wasm/peg_page.js";

const SLICE_MS = 30;

/** @type {WebAssembly.Memory | undefined} */
let memory;
/** @type {PegSearch | PegExperiment | undefined} */
let job;

/**
 * @template T
 * @param {new (...parts: never[]) => T} kind
 */
function jobOf(kind) {
  if (!(job instanceof kind)) throw new Error(`No ${kind.name} is open.`);
  return job;
}

const calls = {
  /** @param {WebAssembly.Module} module */
  start(module) {
    ({ memory } = initSync({ module }));
  },

  /** @type {(kind: string, link: string) => void} */
  openSearch(kind, link) {
    calls.close();
    job = new PegSearch(kind, link);
  },

  /** Searches for one slice of time, or until there is news. */
  advance() {
    const end = performance.now() + SLICE_MS;
    for (;;) {
      const report = jobOf(PegSearch).advance(10_000);
      if (report.done || report.proof || performance.now() > end) return report;
    }
  },

  /** Browsers optimise code only once it has been busy, so a scrap search speeds up the first. */
  rehearse() {
    calls.openSearch("solve", "board=english&empty=c1");
    calls.advance();
    calls.close();
  },

  counts: (/** @type {string} */ jumps) => jobOf(PegSearch).counts(jumps),

  /** @type {(...settings: ConstructorParameters<typeof PegExperiment>) => void} */
  openExperiment(...settings) {
    calls.close();
    job = new PegExperiment(...settings);
  },

  play: (/** @type {number} */ part) => jobOf(PegExperiment).play(part),

  /** Ends the job, and tells how many bytes the worker holds. */
  close() {
    job?.free();
    job = undefined;
    return memory?.buffer.byteLength ?? 0;
  },
};

/** @typedef {typeof calls} Calls */

onmessage = (/** @type {MessageEvent<[keyof Calls, unknown[]]>} */ { data: [name, parts] }) => {
  try {
    postMessage({ result: Reflect.apply(calls[name], calls, parts) });
  } catch (error) {
    const crashed = error instanceof WebAssembly.RuntimeError;
    postMessage({ crashed, refusal: error instanceof Error ? error.message : `${error}` });
  }
};
