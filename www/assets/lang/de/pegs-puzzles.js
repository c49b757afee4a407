// German for the Puzzles tab.

import { german } from "./common.js";

/** @typedef {typeof import("../en/pegs-puzzles.js").words} Words */

/** @type {Words} */
export const words = {
  earlierDays: "Frühere Tage",
  difficulties: { easy: "Leicht", medium: "Mittel", hard: "Schwer", expert: "Profi" },
  marks: ["noch nicht gelöst", "gelöst", "ohne Hilfe gelöst", "mit Par gelöst"],
  marksLegend:
    "★ gibt es fürs Lösen, ★★ fürs Lösen ohne Hilfe und ★★★ für Par: so wenige Züge wie möglich.",
  ladder: "Die Leiter",
  solvedOf: (solved, all) => `${solved} von ${all} gelöst`,
  rungLabel: (place, mark) => `Rätsel ${place}, ${mark}`,
  weekday: german.weekday,
  everyoneHasIt: "Für alle dasselbe",
  rungs: (first, last) => `${first} bis ${last}`,
  randomPuzzle: "Ein Rätsel nur für dich",
};
