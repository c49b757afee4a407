// One piece of work in the background at a time, with its progress bar and Stop button.

import { showProblem } from "../shared/problems.js";
import { Progress } from "../shared/progress.js";
import { WorkerFailure } from "./workers.js";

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
   * Starts `work` in the place of any that is running.
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   * @param {() => void} [onFailure]
   */
  async start(work, onFailure) {
    this.abandon();
    const controller = (this.#controller = new AbortController());
    this.progress?.begin();
    try {
      await work(controller.signal);
    } catch (error) {
      if (isAbandoned(controller.signal)) return;
      onFailure?.();
      showProblem(
        error,
        error instanceof WorkerFailure ? () => this.start(work, onFailure) : undefined,
      );
    } finally {
      if (controller === this.#controller) this.progress?.end();
    }
  }

  abandon() {
    this.#controller.abort();
    this.progress?.end();
  }
}
