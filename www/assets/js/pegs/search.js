// One search in one worker, which can be paused and taken up again.

/** @import { SearchReport } from "../../wasm/peg_page.js" */
/** @import { Workers } from "./workers.js" */

/**
 * Like `promise`, but gives `undefined` the moment that `signal` is aborted.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T | undefined>}
 */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}

export class Search {
  /** @type {SearchReport | undefined} The latest. */
  report;
  #workers;
  #helper;
  #opened;
  #isClosed = false;

  /**
   * @param {Workers} workers
   * @param {"solve" | "most-pegs" | "count"} kind
   * @param {string} link
   */
  constructor(workers, kind, link) {
    this.link = link;
    this.#workers = workers;
    this.#helper = workers.borrow();
    this.#opened = this.#helper.call("openSearch", kind, link);
  }

  /**
   * Works until it is done, `isEnough` says so, or `signal` is aborted.
   * @param {AbortSignal} signal
   * @param {(report: SearchReport, milliseconds: number) => boolean | void} [isEnough]
   */
  async run(signal, isEnough) {
    await unlessAborted(this.#opened, signal);
    const began = performance.now();
    while (!signal.aborted) {
      const report = await unlessAborted(this.#helper.call("advance"), signal);
      if (!report) break;
      this.report = report;
      if (isEnough?.(report, performance.now() - began) || report.done) break;
    }
    return this.report;
  }

  /** @param {string[]} jumps */
  counts(jumps) {
    return this.#helper.call("counts", jumps.join(" "));
  }

  close() {
    if (!this.#isClosed) this.#workers.giveBack(this.#helper);
    this.#isClosed = true;
  }
}
