// A task that runs in workers, and so can fail.

import { showProblem } from "../shared/problems.js";
import { Task } from "../shared/task.js";
import { WorkerFailure } from "./workers.js";

export class WorkerTask extends Task {
  /**
   * Performs `work`. A failure is shown, with a retry where that could help.
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   * @param {() => void} [onFailure]
   */
  async start(work, onFailure) {
    try {
      await this.perform(work);
    } catch (error) {
      onFailure?.();
      showProblem(
        error,
        error instanceof WorkerFailure ? () => this.start(work, onFailure) : undefined,
      );
    }
  }
}
