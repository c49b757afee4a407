// Ties the tabs' switches and copy buttons to the page's state.

import { copy } from "../shared/clipboard.js";
import { button, checkbox } from "../shared/controls.js";

/** @import { PegPage } from "./page.js" */

/** @type {(page: PegPage, name: string, label: string) => import("../shared/render.js").View} */
export const switchView = (page, name, label) =>
  checkbox(label, page.state.switches[name] ?? false, (isOn) =>
    page.update({ switches: { ...page.state.switches, [name]: isOn } }),
  );

/**
 * A button that copies a text. Put a `copiedView` of the same text below it.
 * @param {PegPage} page
 * @param {string} label
 * @param {string} text
 */
export const copyButton = (page, label, text) =>
  button(label, async () => page.update({ copied: await copy(text) }), { enabled: text !== "" });
