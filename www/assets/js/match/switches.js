// Folds and other switches, whose state the page keeps by name.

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
