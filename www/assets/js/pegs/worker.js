// Runs searches, experiments and the making of puzzles off the main thread.

import {
  PegExperiment,
  PegLearning,
  PegSearch,
  initSync,
  makePuzzle,
} from "../../wasm/peg_worker.js";
import { serveCalls } from "../shared/worker-server.js";

/** @import { SearchRequest } from "../../wasm/peg_worker.js" */

const SLICE_MS = 30;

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
  /** @param {SearchRequest} request */
  openSearch(request) {
    calls.closeSearch();
    search = new PegSearch(request);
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

  counts: (/** @type {string[]} */ jumps) => opened(count).counts(jumps),

  /** @param {string} query */
  openExperiment(query) {
    const before = experiment;
    experiment = new PegExperiment(query);
    before?.free();
  },

  play: (/** @type {number} */ part) => opened(experiment).play(part),

  /** @param {string} query */
  openLearning(query) {
    learning = new PegLearning(query);
  },

  practise: (/** @type {number} */ games) => opened(learning).advance(games),

  learned: () => opened(learning).learned(),

  makePuzzle,
};

/** @typedef {typeof calls} Calls */

serveCalls(initSync, calls);
