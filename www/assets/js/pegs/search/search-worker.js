// Starting the peg page's workers, and the one among them that searches.

import { WorkerClient, unlessAborted } from "../../shared/worker-client.js";

/** @import { SearchKind, SearchReport } from "../../../wasm/peg_session.js" */
/** @typedef {WorkerClient<import("../worker.js").Calls>} PegWorker */

/** @type {Record<SearchKind, number>} The most memory that each kind of search takes. */
const MOST_MIB = {
  solve: 160,
  "most-pegs": 64,
  count: 256,
  "fewest-moves": 256,
  "fewest-moves-anywhere": 256,
};
/** Of the page's 300 MiB, this leaves enough for the page itself and for random games. */
const BUDGET_MIB = 280;
/** An idle worker that has grown past this is ended, since only that frees its memory. */
const MOST_IDLE_MIB = 32;
/** A longer gap between two replies is a tab that was suspended, and not time spent working. */
const LONGEST_GAP_SECONDS = 0.5;
const REDRAW_MS = 200;

/** @returns {PegWorker} */
export const startPegWorker = () => new WorkerClient("pegs", "peg_worker");

/** @type {PegWorker | undefined} */
let worker;
/** @type {{ kind: SearchKind, game: string, report?: SearchReport } | undefined} */
let unfinished;
/** Whether the worker has the tables of a finished count, which are worth their memory. */
let holdsCount = false;

/** The worker that searches. It is started when it is first needed, and again after it has ended. */
export function searchWorker() {
  if (worker && !worker.failure) return worker;
  unfinished = undefined;
  holdsCount = false;
  worker = startPegWorker();
  return worker;
}

const mebibytesInUse = () => searchWorker().bytes / 2 ** 20;

/**
 * Searches until it is done, `isEnough` says so, or `signal` is aborted, and returns the latest
 * report. The same search again goes on from there.
 * @param {SearchKind} kind
 * @param {string} game The link of a start and the moves that lead to the position.
 * @param {AbortSignal} signal
 * @param {(report: SearchReport, seconds: number) => boolean | void} [isEnough]
 */
export async function search(kind, game, signal, isEnough) {
  const isResumed = unfinished?.kind === kind && unfinished.game === game;
  if (!isResumed && mebibytesInUse() + MOST_MIB[kind] > BUDGET_MIB) worker?.end();
  const client = searchWorker();
  const current = isResumed && unfinished ? unfinished : { kind, game };
  unfinished = current;
  const secondsSpent = stopwatch();
  for (;;) {
    const report = await unlessAborted(client.call("search", kind, game), signal).catch((error) => {
      // A count that was refused has used up all the memory that it may.
      client.end();
      throw error;
    });
    if (!report || signal.aborted) return current.report;
    current.report = report;
    if (report.done) {
      unfinished = undefined;
      holdsCount ||= kind === "count";
      if (!holdsCount && mebibytesInUse() > MOST_IDLE_MIB) client.end();
    }
    if (report.done || isEnough?.(report, secondsSpent())) return report;
  }
}

/** Returns a function to call at each reply, which tells the seconds spent working so far. */
export function stopwatch() {
  let seconds = 0;
  let readAt = performance.now();
  return () => {
    const now = performance.now();
    seconds += Math.min((now - readAt) / 1000, LONGEST_GAP_SECONDS);
    readAt = now;
    return seconds;
  };
}

/**
 * Passes on only a few calls a second, because a worker waits for its next call while the page draws.
 * @type {<Progress>(draw: (progress: Progress) => void) => (progress: Progress) => void}
 */
export function throttled(draw) {
  let drawnAt = -Infinity;
  return (progress) => {
    if (performance.now() - drawnAt < REDRAW_MS) return;
    drawnAt = performance.now();
    draw(progress);
  };
}
