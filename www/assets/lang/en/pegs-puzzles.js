// English for the Puzzles tab.

import { english } from "./common.js";

export const words = {
  earlierDays: "Earlier days",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  marks: ["not solved yet", "solved", "solved without help", "solved at par"],
  marksLegend:
    "★ is for solving a puzzle, ★★ for doing so without help, and ★★★ for par: the fewest moves possible.",
  ladder: "The ladder",
  /** @type {(solved: number, all: number) => string} */
  solvedOf: (solved, all) => `${solved} of ${all} solved`,
  /** @type {(place: number, mark: string) => string} */
  rungLabel: (place, mark) => `Puzzle ${place}, ${mark}`,
  weekday: english.weekday,
  everyoneHasIt: "The same for everyone",
  /** @type {(first: number, last: number) => string} */
  rungs: (first, last) => `${first} to ${last}`,
  randomPuzzle: "A puzzle made just for you",
};
