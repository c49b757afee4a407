// Calls one worker, and notices when it has failed.

import { startWorker } from "../../shared/assets.js";
import { compileWasm } from "../../shared/wasm-modules.js";

/** @import { Calls } from "../worker.js" */

/** A worker that is killed fires no event, so a silence this long is taken for its death. */
const SILENT_SECONDS = { loading: 20, working: 8 };
/** A longer gap between two replies is a tab that was suspended, and not time spent working. */
const LONGEST_GAP_SECONDS = 0.5;

/** The worker failed, and not the job, so trying again may help. */
export class WorkerFailure extends Error {
  /** @param {"not-loaded" | "broke-off"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

export class WorkerClient {
  /** The size of its wasm memory, which never shrinks. */
  bytes = 0;
  /** @type {WorkerFailure | undefined} */
  failure;
  #worker = startWorker("pegs");
  /** @type {{ resolve: (result: never) => void, reject: (error: Error) => void }[]} In order. */
  #waiting = [];
  #started;
  #hasLoaded = false;
  #silentSeconds = 0;
  #watchdog = 0;

  constructor() {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end();
    };
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#started = compileWasm("peg_page").then(
      (module) => this.#worker.postMessage(["start", [module]]),
      () => this.end(),
    );
    // A failure shows when there is a real job to do.
    this.#nextReply().catch(() => {});
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} parts
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(name, ...parts) {
    this.#started.then(() => this.#worker.postMessage([name, parts]));
    return this.#nextReply();
  }

  /** @returns {Promise<never>} */
  #nextReply() {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.#waiting.push({ resolve, reject });
      // Ticks are counted, and not the clock, which also runs while the tab is suspended.
      this.#watchdog ||= window.setInterval(() => this.#tick(), 1000);
    });
  }

  end() {
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    this.failure ??= new WorkerFailure(this.#hasLoaded ? "broke-off" : "not-loaded");
    for (const { reject } of this.#waiting.splice(0)) reject(this.failure);
  }

  /** @param {{ bytes: number, result?: unknown, refusal?: object, message?: string, hasCrashed?: true }} reply */
  #receive({ bytes, result, refusal, message, hasCrashed }) {
    if (hasCrashed) return this.end();
    this.bytes = bytes;
    this.#hasLoaded = true;
    this.#silentSeconds = 0;
    const call = this.#waiting.shift();
    if (refusal) call?.reject(Object.assign(new Error(message), { refusal }));
    else call?.resolve(/** @type {never} */ (result));
  }

  #tick() {
    if (this.#waiting.length === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = 0;
    } else if (++this.#silentSeconds > SILENT_SECONDS[this.#hasLoaded ? "working" : "loading"]) {
      this.end();
    }
  }
}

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
