// Ties the tabs' fields and copy buttons to the page's state.

import { copiedView, copy } from "../shared/clipboard.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/render.js";

/** @import { Child } from "../shared/render.js" */
/** @import { PegPage } from "./page.js" */

/**
 * Has the session keep the switches and the pasted texts for a reload.
 * @param {PegPage} page
 */
export function keepFields(page, light = page.state.snapshot.isLightOn) {
  const { showsCoordinates: coordinates, typed } = page.state;
  const { "moves-text": moves = "", "board-text": board = "" } = typed;
  page.dispatch({ keepFields: { light, coordinates, moves, board } });
}

/**
 * A row of buttons that each copy a text, and below it the text that was copied.
 * @type {(page: PegPage, texts: [label: string, text: string][], ...otherButtons: Child[]) => Child}
 */
export function copyRow(page, texts, ...otherButtons) {
  const buttons = texts.map(([label, text]) =>
    button(label, async () => page.update({ copied: await copy(text) }), { enabled: text !== "" }),
  );
  return [
    h("div", { class: "row even" }, buttons, otherButtons),
    texts.map(([, text]) => copiedView(page.state.copied, text, page.state.words)),
  ];
}
