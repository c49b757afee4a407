// A game at a glance: its piles as a chain, with who took how many on each link.

import { h } from "../../shared/render.js";

/** @import { Move } from "../../../wasm/match_session.js" */
/** @import { Words } from "../page.js" */

/** @type {(moves: Move[], words: Words) => import("../../shared/render.js").View} */
export const turnsView = (moves, words) =>
  h(
    "div",
    {
      class: "turns",
      role: "img",
      "aria-label": moves.map((move) => words.turn[move.by](move)).join(" "),
    },
    h("span", {}, h("b", {}, moves[0].leaves + moves[0].take)),
    moves.map(({ by, take, leaves }) =>
      h(
        "span",
        { class: by },
        h("small", {}, h("span", {}, words.taker[by]), words.took[by](take)),
        h("b", {}, leaves),
      ),
    ),
  );
