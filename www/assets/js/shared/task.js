// One piece of long work at a time, with its progress bar and Stop button.

import { Progress } from "./progress.js";

const STOPPED = "stopped";

/** Whether the work's result is no longer wanted. After Stop, what there is so far still is. */
export const isAbandoned = (/** @type {AbortSignal} */ signal) =>
  signal.aborted && signal.reason !== STOPPED;

export class Task {
  #controller = new AbortController();

  /** @param {string} [progressId] */
  constructor(progressId) {
    this.progress = progressId
      ? new Progress(progressId, () => this.#controller.abort(STOPPED))
      : undefined;
  }

  /**
   * Does `work` in the place of any that is running, and resolves to how it ended.
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   * @param {number} [progressDelay]
   * @returns {Promise<"finished" | "stopped" | "abandoned">}
   */
  async perform(work, progressDelay) {
    this.abandon();
    const { signal } = (this.#controller = new AbortController());
    this.progress?.begin(progressDelay);
    try {
      await work(signal);
    } catch (error) {
      if (!isAbandoned(signal)) throw error;
    } finally {
      if (signal === this.#controller.signal) this.progress?.end();
    }
    if (!signal.aborted) return "finished";
    return isAbandoned(signal) ? "abandoned" : "stopped";
  }

  abandon() {
    this.#controller.abort();
    this.progress?.end();
  }
}
