// Ties the tabs' switches, copy buttons and progress bars to the page's state.

import { copy } from "../shared/clipboard.js";
import { button, checkbox, revealWhenNew } from "../shared/controls.js";
import { h } from "../shared/render.js";
import { searchBar } from "./stage/offers.js";

/** @import { PegPage } from "./page.js" */

/** @type {(page: PegPage, name: string, label: string) => import("../shared/render.js").View} */
export const switchView = (page, name, label) =>
  checkbox(label, page.state.switches[name] ?? false, (isOn) =>
    page.update({ switches: { ...page.state.switches, [name]: isOn } }),
  );

/**
 * Put a `copiedView` of the same text below it.
 * @param {PegPage} page
 * @param {string} label
 * @param {string} text
 */
export const copyButton = (page, label, text) =>
  button(label, async () => page.update({ copied: await copy(text) }), { enabled: text !== "" });

/**
 * The place for a search's answer, which shows its progress while it runs.
 * @param {PegPage} page
 * @param {import("./page.js").PegTask<unknown>} task
 * @param {import("../shared/render.js").Child} answer
 */
export function searchNewsView(page, task, answer) {
  const bar = searchBar(page, task);
  return h(
    "div",
    { class: "news search-news" },
    bar && h("div", { class: "running", drawn: revealWhenNew }, bar),
    h("div", { "aria-live": "polite" }, !bar && answer),
  );
}
