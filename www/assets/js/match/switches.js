// Folds and questions, whose state the page keeps by name.

import { button, focusWhenNew } from "../shared/controls.js";
import { h } from "../shared/render.js";

/** @import { Child } from "../shared/render.js" */
/** @import { MatchPage } from "./page.js" */

/** @type {(page: MatchPage, name: string, on: boolean) => void} */
export const setSwitch = (page, name, on) =>
  page.update({ switches: { ...page.state.switches, [name]: on } });

/**
 * A fold whose content is drawn only while it is open.
 * @param {MatchPage} page
 * @param {{ name: string, summary: Child, opensByItself?: boolean }} fold
 * @param {() => Child} content
 */
export function foldView(page, { name, summary, opensByItself = false }, content) {
  const isOpen = page.state.switches[name] ?? opensByItself;
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    setSwitch(page, name, !isOpen);
  };
  return h(
    "details",
    { class: "more", open: isOpen },
    h("summary", { onclick: toggle }, summary),
    isOpen && h("div", {}, content()),
  );
}

/**
 * Asks before something drastic, for as long as the switch of that name is on.
 * @param {MatchPage} page
 * @param {string} name
 * @param {{ question: string, yes: string }} labels
 * @param {() => unknown} act
 */
export function confirmation(page, name, { question, yes }, act) {
  if (!page.state.switches[name]) return null;
  const close = () => setSwitch(page, name, false);
  const confirm = () => {
    close();
    act();
  };
  // A live region that arrives with its text stays silent, so the question takes the focus.
  return h(
    "div",
    { class: "note", role: "group", "aria-label": question, tabindex: -1, drawn: focusWhenNew },
    h("p", {}, question),
    h(
      "div",
      { class: "row" },
      button(yes, confirm, { class: "primary" }),
      button(page.state.words.cancel, close),
    ),
  );
}
