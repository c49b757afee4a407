// Runs practice, the comparison and the readers of long texts off the main thread.

import {
  ComparisonRun,
  PracticeRun,
  checkProgramOutput,
  initSync,
  readExport,
  runSlideExperiment,
} from "../../wasm/match_worker.js";
import { serveCalls } from "../shared/worker-server.js";

/** @import { PracticePlan } from "../../wasm/match_worker.js" */

/** @type {PracticeRun} */
let practice;
/** @type {ComparisonRun} */
let comparison;

const calls = {
  /** @param {PracticePlan} plan */
  openPractice(plan) {
    practice?.free();
    practice = new PracticeRun(plan);
    return practice.advance(0);
  },
  practise: (/** @type {number} */ games) => practice.advance(games),

  /** @param {string} query */
  openComparison(query) {
    comparison?.free();
    comparison = new ComparisonRun(query);
  },
  compare: (/** @type {number} */ games) => comparison.advance(games),

  runSlideExperiment,
  readExport,
  checkProgramOutput,
};

/** @typedef {typeof calls} Calls */

serveCalls(initSync, calls);
