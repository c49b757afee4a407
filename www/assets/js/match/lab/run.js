// A task in the lab, which a change of game abandons.

import { Task } from "../../shared/task.js";

export class Run extends Task {
  #isBusy = false;
  #game = "";
  #link = "";

  /**
   * @param {import("../page.js").Page} page
   * @param {string} progressId
   * @param {() => void} clear Removes results that belong to another game.
   */
  constructor(page, progressId, clear) {
    super(progressId);
    page.listeners.push(({ pairing, first, seed, link }) => {
      // Fixing the seed that is in use anyway, as "Copy link" does, changes no game.
      const game = JSON.stringify([pairing, first]);
      if (game !== this.#game || (seed !== null && link !== this.#link)) {
        this.abandon();
        clear();
      }
      [this.#game, this.#link] = [game, link];
    });
  }

  get isBusy() {
    return this.#isBusy;
  }

  /** @type {Task["perform"]} */
  perform(work, progressDelay) {
    this.#isBusy = true;
    return super.perform(work, progressDelay).finally(() => (this.#isBusy = false));
  }
}
