// Calls the functions that one worker serves, and notices when the worker has failed.

import { compileWasm, startWorker } from "./assets.js";
import { WorkerFailure } from "./errors.js";

/** @import { WorkerReply } from "./worker-server.js" */

/** A worker that is killed fires no event, so a silence this long is taken for its death. */
const SILENT_SECONDS = { loading: 20, working: 8 };

/** @template {Record<string, (...parts: never[]) => unknown>} Calls */
export class WorkerClient {
  /** The size of its wasm memory, which never shrinks. */
  bytes = 0;
  /** @type {Error | undefined} Once it is set, every call fails with it. */
  failure;
  #worker;
  /** @type {{ resolve: (result: never) => void, reject: (error: Error) => void }[]} In order. */
  #waiting = [];
  #started;
  #hasLoaded = false;
  #silentSeconds = 0;
  #watchdog = 0;

  /**
   * @param {"match" | "pegs"} page The folder that has the worker's script.
   * @param {string} wasmName
   */
  constructor(page, wasmName) {
    this.#worker = startWorker(page);
    this.#worker.onerror = () => this.end();
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#started = compileWasm(wasmName).then(
      (module) => this.#worker.postMessage(["start", [module]]),
      () => this.end(),
    );
    // A failure to start is ignored here, and is reported by the first real call.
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

  end() {
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    this.failure ??= new WorkerFailure(this.#hasLoaded ? "broke-off" : "not-loaded");
    for (const { reject } of this.#waiting.splice(0)) reject(this.failure);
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

  /** @param {WorkerReply} reply */
  #receive({ bytes, result, refusal, crash }) {
    if (crash) {
      this.failure = new Error(`The worker crashed: ${crash}`);
      // The failure is reported here, so that it is seen even if the call's caller has stopped
      // waiting.
      reportError(this.failure);
      return this.end();
    }
    this.bytes = bytes;
    this.#hasLoaded = true;
    this.#silentSeconds = 0;
    const call = this.#waiting.shift();
    if (refusal) call?.reject(Object.assign(new Error("refused"), { refusal }));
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
