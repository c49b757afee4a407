// Starting a worker of the peg page, and timing its work.

import { WorkerClient } from "../../shared/worker-client.js";

/** @typedef {WorkerClient<import("../worker.js").Calls>} PegWorker */

/** A longer gap between two replies is a tab that was suspended, and not time spent working. */
const LONGEST_GAP_SECONDS = 0.5;

/** @returns {PegWorker} */
export const startPegWorker = () => new WorkerClient("pegs", "peg_worker");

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
