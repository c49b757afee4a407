// French for the Puzzles tab.

import { french } from "./common.js";

/** @typedef {typeof import("../en/pegs-puzzles.js").words} Words */

const { plural } = french;

/** @type {Words} */
export const words = {
  earlierDays: "Jours précédents",
  difficulties: { easy: "Facile", medium: "Moyenne", hard: "Difficile", expert: "Expert" },
  marks: ["pas encore résolue", "résolue", "résolue sans aide", "résolue dans le par"],
  marksLegend:
    "★ récompense une énigme résolue, ★★ une énigme résolue sans aide, et ★★★ le par : le moins de coups possible.",
  ladder: "L’échelle",
  solvedOf: (solved, all) =>
    `${plural(solved, { one: "# résolue", other: "# résolues" })} sur ${all}`,
  rungLabel: (place, mark) => `Énigme ${place}, ${mark}`,
  weekday: french.weekday,
  everyoneHasIt: "La même pour tous",
  rungs: (first, last) => `${first} à ${last}`,
  randomPuzzle: "Une énigme rien que pour toi",
};
