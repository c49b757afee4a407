// Problems, questions, and the notice that something is not being saved. An alert floats over the top of the
// page, so it pushes nothing aside.

import { byId } from "./browser.js";
import { button, focusWhenNew } from "./controls.js";
import { h } from "./render.js";

/** @import { CommonWords } from "../../lang/en/common.js" */

/**
 * A sentence that is chosen when it is drawn, so that it follows a change of language.
 * @template Words
 * @typedef {(words: Words) => string} Wording
 */

/**
 * @template Words
 * @typedef {object} Alert
 * @property {Wording<Words>} text
 * @property {{ label: Wording<Words>, run: () => unknown }[]} [remedies]
 * @property {boolean} [isQuestion] Whether it takes the focus, so that it can be answered at once.
 * @property {boolean} [isFatal] Whether the page needs a reload. No lesser alert replaces this one.
 */

/**
 * @template {CommonWords} Words
 * @param {Alert<Words> | null} alert
 * @param {Words} words
 * @param {() => void} close
 */
export function alertView(alert, words, close) {
  if (!alert) return null;
  const remedies = alert.remedies?.map(({ label, run }) =>
    button(label(words), () => {
      close();
      run();
    }),
  );
  const question = { key: "question", tabindex: -1, drawn: focusWhenNew };
  const dismiss = button(alert.isQuestion ? words.cancel : words.close, close, { class: "quiet" });
  return h(
    "div",
    { class: "problem", ...(alert.isQuestion && question) },
    h("p", {}, alert.text(words)),
    h("div", { class: "row" }, remedies, dismiss),
  );
}

/**
 * Calls `onMovingOn` when the person uses a control outside the alert, just before that control acts.
 * @param {() => void} onMovingOn
 */
export function watchForMovingOn(onMovingOn) {
  /** @param {Event} event */
  const check = ({ target }) => {
    const isOutside = target instanceof Element && !byId("alert").contains(target);
    if (isOutside && target.closest("button, [data-tappable]")) onMovingOn();
  };
  addEventListener("click", check, { capture: true });
}

/** An alert's button goes when it is pressed, so the focus returns to where it was before. */
export function returnFocusFromAlerts() {
  const alert = byId("alert");
  let before = byId("game");
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && !alert.contains(target)) before = target;
  });
  alert.addEventListener("click", ({ target }) => {
    const focused = document.activeElement;
    const isLost = focused === document.body || alert.contains(focused);
    if (isLost && target instanceof Element && target.closest("button"))
      (before.isConnected ? before : byId("game")).focus({ preventScroll: true });
  });
}

/**
 * The stage's notice that something is not being saved. It links to Your data, which offers the
 * export.
 * @param {keyof CommonWords["notSaving"] | null} problem
 * @param {CommonWords} words
 * @param {string} dataAddress
 */
export const notSavingView = (problem, words, dataAddress) =>
  h(
    "p",
    { class: "not-saving", "aria-live": "polite" },
    problem && h("a", { href: dataAddress }, words.notSaving[problem]),
  );
