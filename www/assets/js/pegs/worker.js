// Runs searches, experiments and the making of puzzles off the main thread.

import { PegLearning, PegSearch, initSync, makePuzzle, playPart } from "../../wasm/peg_worker.js";
import { serveCalls } from "../shared/worker-server.js";

const SLICE_MS = 30;

/** @type {{ kind: string, game: string, search: PegSearch } | undefined} */
let latest;
/** @type {PegSearch | undefined} A finished count, which goes on answering while others search. */
let count;
/** @type {PegLearning | undefined} A worker serves one learner only. */
let learning;

const calls = {
  /**
   * Searches for one slice of time. The same kind and game as last time go on from there.
   * @param {import("../../wasm/peg_worker.js").SearchKind} kind
   * @param {string} game
   */
  search(kind, game) {
    if (latest?.kind !== kind || latest.game !== game) {
      latest?.search.free();
      latest = { kind, game, search: new PegSearch(kind, game) };
    }
    const report = latest.search.advance(SLICE_MS);
    if (kind === "count" && report.done) {
      count?.free();
      count = latest.search;
      latest = undefined;
    }
    return report;
  },

  counts: (/** @type {string} */ game) => count?.counts(game),

  practise: (/** @type {string} */ run, /** @type {number} */ games) =>
    (learning ??= new PegLearning(run)).advance(games),

  learned: () => learning?.learned(),

  playPart,
  makePuzzle,
};

/** @typedef {typeof calls} Calls */

serveCalls(initSync, calls);
