// The two kinds of error that a page expects. Any other is a bug.

/**
 * The reason that Rust gave for refusing a call, or `undefined` for any other error.
 * @param {unknown} error
 */
export const refusalOf = (error) =>
  error instanceof Error && "refusal" in error
    ? /** @type {{ kind: string }} */ (error.refusal)
    : undefined;

/** A worker could not be fetched, or the browser ended it. Trying again may help. */
export class WorkerFailure extends Error {
  /** @param {"not-loaded" | "broke-off"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}
