// Plays an experiment's parts on several workers, and adds them up.

import { PegExperiment } from "../../wasm/peg_page.js";
import { unlessAborted } from "./search.js";

/** @import { Endings } from "../../wasm/peg_page.js" */
/** @import { Helper, Workers } from "./workers.js" */
/** @typedef {ConstructorParameters<typeof PegExperiment>} Settings */

export const CORES = navigator.hardwareConcurrency || 2;

/** Each worker has its next part waiting, so it never idles while the page is drawing. */
const PARTS_IN_HAND = 3;

/** Parts are added in order, so results never depend on the number or the speed of the workers. */
export class RandomRun {
  /** @type {number[]} How many games ended with each number of pegs. */
  endings = [];
  /** @type {(number | null)[]} */
  firstGame = [];
  played = 0;
  seconds = 0;
  #settings;
  #experiment;
  #untilOnePeg;
  /** @type {Map<number, Endings>} */
  #early = new Map();
  #handedOut = 0;
  #added = 0;

  /**
   * Throws if the settings are not allowed.
   * @param {Settings} settings
   * @param {boolean} untilOnePeg
   */
  constructor(settings, untilOnePeg) {
    this.#settings = settings;
    this.#experiment = new PegExperiment(...settings);
    this.#untilOnePeg = untilOnePeg;
    this.plan = this.#experiment.plan();
  }

  get foundOnePeg() {
    return this.#untilOnePeg && this.endings[1] > 0;
  }

  /** How the run ended, once it has. */
  get result() {
    if (this.foundOnePeg) return "found";
    if (this.played < this.plan.games) return "stopped";
    return this.#untilOnePeg ? "not-found" : "finished";
  }

  /** The numbers of pegs with which games have ended, fewest first. */
  get outcomes() {
    return this.endings.flatMap((games, pegs) => (games > 0 ? [pegs] : []));
  }

  /** @param {number} pegs The first game that ended with this many. */
  replay(pegs) {
    return this.#experiment.replay(this.firstGame[pegs] ?? 0);
  }

  /**
   * @param {Workers} workers
   * @param {AbortSignal} signal
   * @param {() => void} onProgress
   */
  async play(workers, signal, onProgress) {
    const began = performance.now();
    const cores = Math.min(CORES, this.plan.parts);
    const helpers = Array.from({ length: cores }, () => workers.borrow());
    let isOver = false;

    const keepBusy = async (/** @type {Helper} */ helper) => {
      while (this.#handedOut < this.plan.parts && !this.foundOnePeg) {
        const part = this.#handedOut++;
        const whole = await helper.call("play", part);
        const winner = this.#untilOnePeg ? whole.firstGame[1] : null;
        const endings =
          winner === null || isOver ? whole : await this.#playUpTo(winner, part, helper);
        if (isOver) return;
        this.#receive(part, endings);
        this.seconds = (performance.now() - began) / 1000;
        onProgress();
      }
    };
    const employ = async (/** @type {Helper} */ helper) => {
      await helper.call("openExperiment", ...this.#settings);
      if (!isOver) await Promise.all(Array.from({ length: PARTS_IN_HAND }, () => keepBusy(helper)));
    };
    try {
      await unlessAborted(Promise.all(helpers.map(employ)), signal);
    } finally {
      isOver = true;
      for (const helper of helpers) workers.giveBack(helper);
    }
  }

  /**
   * @param {number} part
   * @param {Endings} endings
   */
  #receive(part, endings) {
    this.#early.set(part, endings);
    for (let next; !this.foundOnePeg && (next = this.#early.get(this.#added)); this.#added++) {
      this.#early.delete(this.#added);
      const { games, firstGame } = next;
      games.forEach((count, pegs) => {
        this.endings[pegs] = (this.endings[pegs] ?? 0) + count;
        this.firstGame[pegs] ??= firstGame[pegs];
        this.played += count;
      });
    }
  }

  /**
   * Plays a part again, without the games after this one.
   * @param {number} game
   * @param {number} part
   * @param {Helper} helper
   */
  async #playUpTo(game, part, helper) {
    const [link, kind, , seed] = this.#settings;
    // Sent together, so that no other part can slip in between.
    const [, endings] = await Promise.all([
      helper.call("openExperiment", link, kind, `${game + 1}`, seed),
      helper.call("play", part),
      helper.call("openExperiment", ...this.#settings),
    ]);
    return endings;
  }
}
