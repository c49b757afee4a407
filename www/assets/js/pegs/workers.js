// Lends workers out, one to a job.

import { WORKER_CRASHED, WORKER_NOT_LOADED } from "./words.js";

/** @import { Calls } from "./worker.js" */

const LOADING_MS = 20_000;
/** Wasm memory never shrinks, so a worker that has grown past this is ended instead of reused. */
const MOST_IDLE_BYTES = 32 << 20;

/** The worker failed, and not the job, so trying again may help. */
export class WorkerFailure extends Error {}

export class Helper {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {{ resolve: (result: never) => void, reject: (error: Error) => void }[]} In order. */
  #waiting = [];
  /** @type {WorkerFailure | undefined} */
  failure;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(WORKER_NOT_LOADED);
    };
    this.#worker.onmessage = ({ data }) => {
      if (data.crashed) this.end(WORKER_CRASHED);
      else if (data.refusal) this.#waiting.shift()?.reject(new Error(data.refusal));
      else this.#waiting.shift()?.resolve(/** @type {never} */ (data.result));
    };
    const slow = setTimeout(() => this.end(WORKER_NOT_LOADED), LOADING_MS);
    this.call("start", module).then(
      () => clearTimeout(slow),
      () => this.end(WORKER_NOT_LOADED),
    );
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} parts
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(name, ...parts) {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.#worker.postMessage([name, parts]);
      this.#waiting.push({ resolve, reject });
    });
  }

  end(reason = "") {
    this.#worker.terminate();
    this.failure ??= new WorkerFailure(reason);
    for (const { reject } of this.#waiting.splice(0)) reject(this.failure);
  }
}

export class Workers {
  /** @type {Helper[]} */
  #idle = [];
  #module;

  /** @param {WebAssembly.Module} module Compiled once, and shared by all. */
  constructor(module) {
    this.#module = module;
  }

  /** Has workers ready, so that the next job need not wait for them to load. */
  warmUp(count = 1) {
    while (this.#idle.length < count) this.#idle.push(new Helper(this.#module));
  }

  /** Readies the first worker, and the code that all of them share. */
  start() {
    this.warmUp();
    // A failure shows when there is a real job to do.
    this.#idle[0].call("rehearse").catch(() => {});
  }

  borrow() {
    this.#idle = this.#idle.filter((helper) => !helper.failure);
    return this.#idle.pop() ?? new Helper(this.#module);
  }

  /** @param {Helper} helper */
  async giveBack(helper) {
    const bytes = await helper.call("close").catch(() => null);
    if (bytes === null) return;
    if (bytes <= MOST_IDLE_BYTES) this.#idle.push(helper);
    else helper.end();
    this.warmUp();
  }
}
