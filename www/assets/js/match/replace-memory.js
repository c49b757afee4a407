// Forgetting, importing and restoring. Where that would lose a state for good, the page asks first.

import { sentenceFor } from "../../lang/grammar.js";

/** @import { Loss, Refusal, Replacement } from "../../wasm/match_session.js" */
/** @import { MatchPage } from "./page.js" */

/** @type {Partial<Record<Refusal["kind"], Loss>>} The refusals that are questions. */
const LOSSES = {
  "history-full": "oldest",
  "no-room-for-history": "present",
  "history-unreadable": "present",
};

/**
 * @param {MatchPage} page
 * @param {Replacement} replacement
 * @param {() => unknown} [onDone] Called once it has happened, which may be after a question.
 * @param {Loss | null} consent
 */
export function replaceMemory(page, replacement, onDone, consent = null) {
  /** @param {Refusal} refusal */
  const onRefusal = (refusal) => {
    const loss = LOSSES[refusal.kind];
    if (!loss) return page.showRefusal(refusal);
    page.confirm(
      (words) => sentenceFor(words.refusals, refusal),
      (words) => words.goAhead,
      () => replaceMemory(page, replacement, onDone, loss),
    );
  };
  if (page.dispatch({ replace: { replacement, consent } }, { onRefusal })) onDone?.();
}

/**
 * Takes back the latest change to the memory in use, by restoring the state before it.
 * @param {MatchPage} page
 */
export function undo(page) {
  const { memoryId, undo: earlier } = page.state.snapshot;
  if (memoryId && earlier)
    replaceMemory(page, { restore: { memory: memoryId, state: earlier.id } });
}
