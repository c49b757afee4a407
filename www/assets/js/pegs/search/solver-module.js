// The solver's wasm module, which the first screen does without.

import { compileWasm } from "../../shared/assets.js";

/** @type {Promise<unknown> | undefined} A second instance would orphan the objects of the first. */
let started;

/**
 * Resolves like `code`, once that can call what it imports from `peg_worker.js`.
 * @template Code
 * @param {Promise<Code>} code
 */
export async function withSolver(code) {
  const [loaded, glue, module] = await Promise.all([
    code,
    import("../../../wasm/peg_worker.js"),
    compileWasm("peg_worker"),
  ]);
  await (started ??= glue.default({ module_or_path: module }));
  return loaded;
}
