// Folds and questions, whose state the page keeps by name.

import { button, focusWhenNew } from "../shared/controls.js";
import { h } from "../shared/render.js";

/** @import { Child, Props } from "../shared/render.js" */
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
 * A button for something drastic, which asks first. It belongs in a `.row`.
 * @param {MatchPage} page
 * @param {{ name: string, label: string, question: string, yes: string }} words The name is its switch's.
 * @param {() => unknown} act
 * @param {Props} [props]
 */
export function askingButton(page, { name, label, question, yes }, act, props) {
  const close = () => setSwitch(page, name, false);
  const confirm = () => {
    close();
    act();
  };
  const answers = [
    button(yes, confirm, { class: "primary" }),
    button(page.state.words.cancel, close),
  ];
  // A live region that arrives with its text stays silent, so the question takes the focus.
  const note = h(
    "div",
    { class: "note", role: "group", "aria-label": question, tabindex: -1, drawn: focusWhenNew },
    h("p", {}, question),
    h("div", { class: "row" }, answers),
  );
  return [
    button(label, () => setSwitch(page, name, true), props),
    page.state.switches[name] && note,
  ];
}
