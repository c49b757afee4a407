// The matches on the table.

import { typed } from "../shared/dom.js";

/** @import { Move } from "../../wasm/match_page.js" */

const MOST_IN_A_ROW = 24;

/**
 * @param {HTMLElement} box
 * @param {number} matches
 * @param {Move[]} moves
 * @param {number} firstColumn 2 leaves room for a score of pile 0 under the row.
 */
export function drawPile(box, matches, moves, firstColumn = 1) {
  if (box.childElementCount !== matches) {
    const match = typed("match", HTMLTemplateElement).content.children[0];
    box.replaceChildren(...Array.from({ length: matches }, () => match.cloneNode(true)));
  }
  const rows = Math.ceil(matches / MOST_IN_A_ROW);
  box.style.setProperty("--columns", `${Math.ceil(matches / rows) + firstColumn - 1}`);
  box.style.setProperty("--first-column", `${firstColumn}`);
  box.classList.toggle("crowded", rows > 1);
  [...box.children].forEach((match, index) => {
    const taker = moves.find((move) => move.leaves <= index)?.by;
    if (taker) match.setAttribute("data-taken", taker);
    else match.removeAttribute("data-taken");
  });
}
