// The worker's side of `WorkerClient`. A worker only ever answers a call, so the page stops its
// work simply by not calling again.

import { refusalOf } from "./errors.js";

/**
 * @typedef {object} WorkerReply
 * @property {number} bytes The size of the worker's wasm memory.
 * @property {unknown} [result]
 * @property {object} [refusal]
 * @property {string} [crash] The stack of an exception or a wasm trap.
 */

/**
 * @param {(options: { module: WebAssembly.Module }) => { memory: WebAssembly.Memory }} initSync
 * @param {Record<string, (...parts: never[]) => unknown>} calls
 */
export function serveCalls(initSync, calls) {
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const start = (/** @type {WebAssembly.Module} */ module) =>
    void ({ memory } = initSync({ module }));

  /** @param {Omit<WorkerReply, "bytes">} outcome */
  const reply = (outcome) => postMessage({ ...outcome, bytes: memory?.buffer.byteLength ?? 0 });

  onmessage = (/** @type {MessageEvent<[string, unknown[]]>} */ { data: [name, parts] }) => {
    try {
      reply({ result: Reflect.apply(name === "start" ? start : calls[name], calls, parts) });
    } catch (error) {
      const refusal = refusalOf(error);
      const stack = error instanceof Error ? error.stack : "";
      reply(refusal ? { refusal } : { crash: `${error}\n${stack}` });
    }
  };
}
