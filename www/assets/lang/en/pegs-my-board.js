// English for moves, the editor, and questions about a peg position.

import { english } from "./common.js";
import { LINES, jumps, moves, pegs } from "./pegs.js";

/** @import { HoleView } from "../../wasm/peg_worker.js" */

const { plural } = english;
const solutions = (/** @type {string} */ count) =>
  plural(count, { one: "# solution", other: "# solutions" });

export const words = {
  // The computer's lines

  lineTitle: LINES,

  // Moves

  /** @type {(moveCount: number, jumpCount: number) => string} */
  movesAndJumps: (moveCount, jumpCount) => `${moves(moveCount)}, ${jumps(jumpCount)}`,
  moveInCoordinates: (/** @type {HoleView[]} */ holes) =>
    holes.map(({ row, column }) => `(${row + 1}, ${column + 1})`).join(" to "),
  copyLine: "Copy this list",
  /** @type {(line: string, board: string, size: string) => string} */
  sheetTitle: (line, board, size) => `${line} · ${board} · ${size}`,
  sheetEnd: "The end, with the holes’ names",
  yourMoves: "Your moves",
  movesSoFar: "Moves so far",
  copyMoves: "Copy the moves",
  linkWithoutMoves: "Share only the puzzle, without my moves",
  movesAsText: "Moves as text",
  playMoves: "Play these moves",
  earlierGames: "Your earlier games",
  /** @type {(left: number, jumpCount: number) => string} */
  earlierGame: (left, jumpCount) =>
    jumpCount > 0 ? `${pegs(left)}, ${jumps(jumpCount)}` : pegs(left),
  showLight: "Show a “still winnable?” light (it spoils the puzzle)",
  showCoordinates: "Show as (row, column)",

  // Set up

  copyRealBoard: "Copy a real board",
  editPegs: "Edit the pegs",
  lastPegMustEnd: "Last peg must end",
  finishChoice: (/** @type {string} */ hole) => (hole ? `In ${hole}` : "Anywhere"),

  // Counting, and the worst game

  countIdea: "In how many different ways can it be won?",
  countSolutions: "Count solutions",
  /** @type {(count: string, goal: string | null) => string} */
  solutions: (count, goal) =>
    goal
      ? `${solutions(count)} from here, ending at ${goal}.`
      : `${solutions(count)} from here, ending anywhere.`,
  totalOnly: "This count is too large to mark the jumps that still win.",
  counting: "Counting…",
  countStopped: "The count was stopped before it had finished.",
  countArrows: "Arrows still win, and dotted lines lose.",
  countsCaption: "Solutions by next jump",
  countsHeadings: ["Jump", "Solutions"],
  worstIdea: "How soon can a game get stuck?",
  watchIt: "Watch it",
  /** @type {Record<"alwaysWon" | "proved" | "found", (left: number, count: number) => string>} */
  worstGame: {
    alwaysWon: (left, count) =>
      `From the position with ${pegs(left + count)}, every game leaves one peg.`,
    proved: (left, count) =>
      `Stuck with ${pegs(left)} of ${left + count} after ${jumps(count)}: the most possible.`,
    found: (left, count) =>
      `Stuck with ${pegs(left)} of ${left + count} after ${jumps(count)}: the most found.`,
  },

  // The fewest moves

  fewestMoves: "Fewest moves",
  fewestAnywhere: "Let it end anywhere",
  fewestIdea: "What is the shortest win? Jumps in a row by one peg are one move.",
  questionsTitle: "Questions about this position",
  mostPegsLeft: "Most pegs left",
  everyJumpLoses: "Every jump loses.",
  learnIdea: "Win the English board by heart, with four short patterns.",
};
