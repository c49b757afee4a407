// Puzzles that a worker makes or rates, which takes it a moment.

import { unlessAborted } from "../../shared/worker-client.js";
import { startPegWorker } from "../search/peg-worker.js";

/** @import { Difficulty, PuzzleRequest } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/** @type {PegTask<void>} It is abandoned as soon as the person turns to something else. */
export const MAKING_PUZZLE = { keyOf: ({ snapshot }) => `${snapshot.activity} ${snapshot.link}` };

/**
 * It starts a worker of its own, so that a search or a count is not disturbed.
 * @type {(page: PegPage, request: PuzzleRequest) => void}
 */
export function openNewPuzzle(page, request) {
  const work = async (/** @type {AbortSignal} */ signal) => {
    const worker = startPegWorker();
    const making = unlessAborted(worker.call("makePuzzle", request), signal);
    const puzzle = await making.finally(() => worker.end());
    if (puzzle && page.dispatch({ choosePuzzle: puzzle })) page.showStage();
  };
  page.runTask(MAKING_PUZZLE, work, () => openNewPuzzle(page, request));
}

/** @param {PegPage} page */
export function openPuzzleOfDay(page, day = localDay()) {
  openNewPuzzle(page, { day });
}

/** @type {(page: PegPage, difficulty: Difficulty) => void} */
export function openRandomPuzzle(page, difficulty) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  openNewPuzzle(page, { random: { difficulty, seed } });
}

/** @param {number} daysAgo The person's local date then, as in 2030-01-31. */
export function localDay(daysAgo = 0) {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo));
  return day.toISOString().slice(0, 10);
}
