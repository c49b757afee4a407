// Spanish for the Puzzles tab.

import { spanish } from "./common.js";

/** @typedef {typeof import("../en/pegs-puzzles.js").words} Words */

const { plural } = spanish;

/** @type {Words} */
export const words = {
  earlierDays: "Días anteriores",
  difficulties: { easy: "Fácil", medium: "Media", hard: "Difícil", expert: "Experta" },
  marks: ["aún sin resolver", "resuelto", "resuelto sin ayuda", "resuelto en el par"],
  marksLegend:
    "★ es por resolver un reto, ★★ por hacerlo sin ayuda y ★★★ por el par: el mínimo posible de jugadas.",
  ladder: "La escalera",
  solvedOf: (solved, all) =>
    `${plural(solved, { one: "# resuelto", other: "# resueltos" })} de ${all}`,
  rungLabel: (place, mark) => `Reto ${place}, ${mark}`,
  weekday: spanish.weekday,
  everyoneHasIt: "El mismo para todos",
  rungs: (first, last) => `${first} a ${last}`,
  randomPuzzle: "Un reto hecho solo para ti",
};
