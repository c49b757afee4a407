// The page's one place for things that went wrong.

import { byId, html, onPress, setShown } from "./dom.js";

/** @type {(() => unknown) | undefined} */
let retryAction;
/** @type {HTMLElement | null} Where the focus returns when the message closes. */
let origin = null;

/**
 * @param {unknown} problem An error or a sentence.
 * @param {() => unknown} [retry]
 */
export function showProblem(problem, retry) {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && !byId("problem").contains(focused)) origin = focused;
  retryAction = retry;
  // Lines after the first are a drawing, such as an example of a board.
  const [sentence, ...drawing] = (problem instanceof Error ? problem.message : `${problem}`).split(
    "\n",
  );
  byId("problem-text").replaceChildren(
    sentence,
    drawing.length ? html("code", {}, `\n${drawing.join("\n")}`) : "",
  );
  byId("problem").hidden = byId("dismiss").hidden = false;
  byId("retry").hidden = !retry;
  byId("alert").classList.add("pinned");
}

export function clearProblem() {
  if (byId("problem").hidden) return;
  setShown(byId("problem"), false, origin);
  byId("problem-text").textContent = "";
  byId("alert").classList.remove("pinned");
}

/**
 * Runs something that the game may refuse, and shows the reason if it does.
 * @param {() => unknown} action
 */
export function attempt(action) {
  try {
    clearProblem();
    action();
    return true;
  } catch (refusal) {
    showProblem(refusal);
    return false;
  }
}

/** Takes the message's buttons over from the loader, whose "Try again" reloads the page. */
export function startProblems() {
  const retry = /** @type {HTMLElement} */ (byId("retry").cloneNode(true));
  byId("retry").replaceWith(retry);
  onPress(retry, () => {
    clearProblem();
    retryAction?.();
  });
  onPress(byId("dismiss"), clearProblem);
}
