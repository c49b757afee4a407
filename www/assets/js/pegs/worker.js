// Runs searches and experiments off the main thread. It only ever answers a call, so the page
// stops it simply by not calling again.

import {
  PegExperiment,
  PegLearning,
  PegSearch,
  dailyPuzzle,
  generatePuzzle,
  initSync,
  ratePuzzle,
} from "../../wasm/peg_page.js";

/** @import { SearchRequest } from "./workers/search-worker.js" */

const SLICE_MS = 30;

/** @type {WebAssembly.Memory | undefined} */
let memory;
/** @type {PegSearch | undefined} */
let search;
/** @type {PegSearch | undefined} A finished count, which goes on answering while others search. */
let count;
/** @type {PegExperiment | undefined} */
let experiment;
/** @type {PegLearning | undefined} */
let learning;

/** @type {<Job>(job: Job | undefined) => Job} */
function opened(job) {
  if (!job) throw new Error("No such job is open.");
  return job;
}

const calls = {
  /** @param {WebAssembly.Module} module */
  start(module) {
    ({ memory } = initSync({ module }));
  },

  /** @param {SearchRequest} request */
  openSearch({ kind, link, preferredFinish, landedIn }) {
    calls.closeSearch();
    search = new PegSearch(kind, link);
    if (preferredFinish) search.preferFinish(preferredFinish);
    if (landedIn) search.afterLandingIn(landedIn);
  },

  /** Searches for one slice of time, or until there is news. */
  advance() {
    const end = performance.now() + SLICE_MS;
    for (;;) {
      const report = opened(search).advance(10_000);
      if (report.done || report.proof || performance.now() > end) return report;
    }
  },

  closeSearch() {
    search?.free();
    search = undefined;
  },

  keepSearchAsCount() {
    count?.free();
    count = search;
    search = undefined;
  },

  counts: (/** @type {string} */ jumps) => opened(count).counts(jumps),

  /** @type {(...settings: ConstructorParameters<typeof PegExperiment>) => void} */
  openExperiment(...settings) {
    const before = experiment;
    experiment = new PegExperiment(...settings);
    before?.free();
  },

  play: (/** @type {number} */ part) => opened(experiment).play(part),

  /** @type {(...settings: ConstructorParameters<typeof PegLearning>) => void} */
  openLearning(...settings) {
    learning = new PegLearning(...settings);
  },

  practise: (/** @type {number} */ games) => opened(learning).advance(games),

  learned: () => opened(learning).learned(),

  dailyPuzzle,
  generatePuzzle,
  ratePuzzle,
};

/** @typedef {typeof calls} Calls */

onmessage = (/** @type {MessageEvent<[keyof Calls, unknown[]]>} */ { data: [name, parts] }) => {
  const reply = (/** @type {object} */ outcome) =>
    postMessage({ ...outcome, bytes: memory?.buffer.byteLength ?? 0 });
  try {
    reply({ result: Reflect.apply(calls[name], calls, parts) });
  } catch (error) {
    if (error instanceof Error && "refusal" in error)
      reply({ refusal: error.refusal, message: error.message });
    else reply({ hasCrashed: true });
  }
};
