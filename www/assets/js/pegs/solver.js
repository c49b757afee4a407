// Verdicts on positions, each found once and then remembered.

import { Search } from "./search.js";

/** @import { LineView, Proof, SearchReport } from "../../wasm/peg_page.js" */
/** @import { Workers } from "./workers.js" */
/** @typedef {{ solution?: LineView, proof?: Proof }} Verdict With neither, it is undecided. */

export class Solver {
  /** @type {Map<string, Verdict>} */
  #known = new Map();
  #workers;

  /** @param {Workers} workers */
  constructor(workers) {
    this.#workers = workers;
  }

  /** @param {string} link */
  known(link) {
    return this.#known.get(link);
  }

  /**
   * @param {string} link
   * @param {number} milliseconds
   * @param {AbortSignal} signal
   */
  async judge(link, milliseconds, signal) {
    const known = this.known(link);
    if (known) return known;
    const search = new Search(this.#workers, "solve", link);
    return this.pursue(search, milliseconds, signal).finally(() => search.close());
  }

  /**
   * Runs a search until its verdict. The time limit holds only where it might never end.
   * @param {Search} search
   * @param {number} milliseconds
   * @param {AbortSignal} signal
   * @param {(report: SearchReport, share: number | null) => void} [onProgress]
   * @returns {Promise<Verdict>}
   */
  async pursue(search, milliseconds, signal, onProgress) {
    const report = await search.run(signal, (latest, spent) => {
      onProgress?.(latest, latest.alwaysEnds ? null : spent / milliseconds);
      return latest.proof !== null || (!latest.alwaysEnds && spent >= milliseconds);
    });
    if (report?.proof) this.#known.set(search.link, { proof: report.proof });
    else if (report?.line) this.#rememberSolution(report.line);
    return this.known(search.link) ?? {};
  }

  /**
   * Every position along a solution is solved too, so following hints needs one search in all.
   * @param {LineView} line
   */
  #rememberSolution({ jumps, links, pegsLeft }) {
    links.forEach((link, made) => {
      this.#known.set(link, {
        solution: { jumps: jumps.slice(made), links: links.slice(made), pegsLeft },
      });
    });
  }
}
