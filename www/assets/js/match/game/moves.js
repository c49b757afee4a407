// The person's moves and the computer's replies.

import { byId } from "../../shared/browser.js";
import { pause } from "../../shared/timing.js";

/** @import { Action } from "../../../wasm/match_session.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State } from "../page.js" */

const THINKING_MS = 650;

/** @param {State} state */
const turnOf = ({ snapshot }) => `${snapshot.turnKey} ${snapshot.show.kind}`;

/** @type {Task<State, never>} The pause before the computer's move. */
export const REPLY = { keyOf: turnOf };

/** @type {Task<State, "start-again" | "out-of-reach">} What it says in the place of its usual words. */
export const ASIDE = { keyOf: turnOf };

/** @type {(page: MatchPage, count: number) => void} */
export function take(page, count) {
  const { legal, finalTakes } = page.state.snapshot;
  if (legal.length === 0) return;
  // The Take buttons are about to go, and removing a focused one forces an extra style pass.
  if (finalTakes.includes(count) && document.activeElement?.matches("[data-take]"))
    byId("actions").focus({ preventScroll: true });
  page.dispatch({ take: count });
}

/** @type {(page: MatchPage, count: number) => void} */
export function tapMatch(page, count) {
  const { legal } = page.state.snapshot;
  if (legal.includes(count)) take(page, count);
  else if (legal.length > 0) page.tasks.setResult(ASIDE, "out-of-reach");
}

/** @param {MatchPage} page */
export async function replyWhenDue(page) {
  const { turn, show, view, isFriend } = page.state.snapshot;
  // In Program it the computer moves when its program reaches that line.
  if (view?.kind === "program") return;
  if (turn !== "computer" || show.kind || isFriend || page.tasks.running(REPLY)) return;
  const ending = await page.runTask(REPLY, (signal) => pause(THINKING_MS, signal));
  if (ending === "finished") page.dispatch("reply");
}

export const focusActions = () =>
  byId("actions").querySelector("button")?.focus({ preventScroll: true });

/**
 * Dispatches an action whose button then disappears, and moves the focus to the button that
 * replaces it.
 * @type {(page: MatchPage, action: Action) => void}
 */
export function dispatchFromStage(page, action) {
  if (page.dispatch(action)) focusActions();
}

/** @param {MatchPage} page */
export function swapSides(page) {
  const first = page.state.snapshot.first === "you" ? "computer" : "you";
  dispatchFromStage(page, { change: `first=${first}` });
}
