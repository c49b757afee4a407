// One piece of long work at a time, which Stop ends and a change of game abandons.

import { Progress } from "../../shared/progress.js";

const STOPPED = "stopped";

export class Run {
  #controller = new AbortController();
  #isBusy = false;
  #game = "";
  #link = "";

  /**
   * @param {import("../page.js").Page} page
   * @param {string} progressId
   * @param {() => void} clear Removes results that belong to another game.
   */
  constructor(page, progressId, clear) {
    this.progress = new Progress(progressId, () => this.#controller.abort(STOPPED));
    page.listeners.push(({ pairing, first, seed, link }) => {
      // Fixing the seed that is in use anyway, as "Copy link" does, changes no game.
      const game = JSON.stringify([pairing, first]);
      if (game !== this.#game || (seed !== null && link !== this.#link)) {
        this.#controller.abort();
        clear();
      }
      [this.#game, this.#link] = [game, link];
    });
  }

  get isBusy() {
    return this.#isBusy;
  }

  /**
   * Resolves to how the work ended.
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {number} [progressDelay]
   * @returns {Promise<"finished" | "stopped" | "abandoned">}
   */
  async perform(work, progressDelay) {
    const { signal } = (this.#controller = new AbortController());
    this.#isBusy = true;
    this.progress.begin(progressDelay);
    await work(signal);
    this.#isBusy = false;
    this.progress.end();
    if (!signal.aborted) return "finished";
    return signal.reason === STOPPED ? "stopped" : "abandoned";
  }
}
