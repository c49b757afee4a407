// The one worker that searches. It holds a search that can be taken up again, and the tables of
// the latest count.

import { unlessAborted } from "../../shared/worker-client.js";
import { startPegWorker, stopwatch } from "./peg-worker.js";

/** @import { SearchReport, SearchRequest } from "../../../wasm/peg_session.js" */
/** @import { Calls } from "../worker.js" */
/** @import { PegWorker } from "./peg-worker.js" */

/** The most memory that each kind of search takes. */
const MOST_MIB = { solve: 160, "most-pegs": 64, count: 256, "fewest-moves": 256 };
/** Of the page's 300 MiB, this leaves enough for the page itself and for random games. */
const BUDGET_MIB = 280;
/** An idle worker that has grown past this is replaced, since only that frees its memory. */
const MOST_IDLE_MIB = 32;

export class SearchWorker {
  /** @type {PegWorker | undefined} */
  #client;
  /** @type {{ request: SearchRequest, report?: SearchReport } | undefined} Not finished. */
  #open;
  /** @type {string | undefined} */
  #countedLink;

  /** Fetches the solver, so that the first search need not wait for it. */
  prepare() {
    return (this.#client ??= startPegWorker());
  }

  get #worker() {
    return this.prepare();
  }

  /** The position from which `counts` can answer. */
  get countedLink() {
    return this.#client?.failure ? undefined : this.#countedLink;
  }

  /**
   * Searches until it is done, `isEnough` says so, or `signal` is aborted, and returns the latest
   * report. The same request again goes on from there.
   * @param {SearchRequest} request
   * @param {AbortSignal} signal
   * @param {(report: SearchReport, seconds: number) => boolean | void} [isEnough]
   */
  async run(request, signal, isEnough) {
    const search = this.#resume(request) ?? this.#begin(request);
    const secondsSpent = stopwatch();
    try {
      while (!signal.aborted) {
        const report = await unlessAborted(this.#worker.call("advance"), signal);
        if (!report || signal.aborted) break;
        search.report = report;
        if (report.done) this.#finish(request);
        if (report.done || isEnough?.(report, secondsSpent())) break;
      }
    } catch (error) {
      if (this.#open === search) this.#close();
      throw error;
    }
    return search.report;
  }

  /** @param {string[]} jumps From the counted position. */
  counts(jumps) {
    return this.#worker.call("counts", jumps);
  }

  /** @param {SearchRequest} request */
  #resume(request) {
    const isSame = JSON.stringify(this.#open?.request) === JSON.stringify(request);
    return isSame && !this.#worker.failure ? this.#open : undefined;
  }

  /** @param {SearchRequest} request */
  #begin(request) {
    const mayOverrun = this.#mebibytes() + MOST_MIB[request.kind] > BUDGET_MIB;
    if (mayOverrun || this.#worker.failure) this.#replaceWorker();
    this.#send("openSearch", request);
    this.#open = { request };
    return this.#open;
  }

  /** @param {SearchRequest} request */
  #finish({ kind, link }) {
    if (kind === "count") {
      this.#send("keepSearchAsCount");
      this.#countedLink = link;
    }
    this.#close();
  }

  #close() {
    this.#open = undefined;
    if (!this.countedLink && this.#mebibytes() > MOST_IDLE_MIB) this.#replaceWorker();
    else this.#send("closeSearch");
  }

  /**
   * Calls are answered in order, so if this one fails, so does the next that is waited for.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} parts
   */
  #send(name, ...parts) {
    this.#worker.call(name, ...parts).catch(() => {});
  }

  #mebibytes() {
    return this.#worker.bytes / 2 ** 20;
  }

  #replaceWorker() {
    this.#client?.end();
    this.#client = startPegWorker();
    this.#countedLink = undefined;
  }
}
