// German for moves, the editor, and questions about a peg position.

import { german } from "./common.js";
import { LINES, inJumps, jumps, moves, pegs, withPegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-my-board.js").words} Words */

const { plural } = german;
const solutions = (/** @type {string} */ count) =>
  plural(count, { one: "# Lösung", other: "# Lösungen" });

/** @type {Words} */
export const words = {
  // The computer's lines

  lineTitle: LINES,

  // Moves

  movesAndJumps: (moveCount, jumpCount) => `${moves(moveCount)}, ${jumps(jumpCount)}`,
  moveInCoordinates: (path) =>
    path.map(({ row, column }) => `(${row + 1}, ${column + 1})`).join(" nach "),
  copyLine: "Diese Liste kopieren",
  sheetTitle: (line, board, size) => `${line} · ${board} · ${size}`,
  sheetEnd: "Das Ende, mit den Namen der Löcher",
  yourMoves: "Deine Züge",
  movesSoFar: "Bisherige Züge",
  copyMoves: "Züge kopieren",
  linkWithoutMoves: "Nur die Aufgabe teilen, ohne meine Züge",
  movesAsText: "Züge als Text",
  playMoves: "Diese Züge spielen",
  earlierGames: "Deine früheren Spiele",
  earlierGame: (left, jumpCount) =>
    jumpCount > 0 ? `${pegs(left)}, ${jumps(jumpCount)}` : pegs(left),
  showLight: "Anzeigen, ob es noch lösbar ist (das verrät viel)",
  showCoordinates: "Als (Reihe, Spalte) zeigen",

  // Set up

  copyRealBoard: "Ein echtes Brett nachbauen",
  editPegs: "Stifte setzen",
  lastPegMustEnd: "Der letzte Stift endet",
  finishChoice: (hole) => (hole ? `In ${hole}` : "Egal wo"),

  // Counting, and the worst game

  countIdea: "Auf wie viele Arten lässt es sich gewinnen?",
  countSolutions: "Lösungen zählen",
  solutions: (count, goal) =>
    goal
      ? `Von hier aus gibt es ${solutions(count)} mit Ende in ${goal}.`
      : `Von hier aus gibt es ${solutions(count)} mit beliebigem Ende.`,
  totalOnly: "Diese Zählung ist zu groß, um die Sprünge zu markieren, die noch gewinnen.",
  counting: "Es wird gezählt …",
  countStopped: "Die Zählung wurde vor ihrem Ende angehalten.",
  countArrows: "Pfeile gewinnen noch, Punkte verlieren.",
  countsCaption: "Lösungen je nächstem Sprung",
  countsHeadings: ["Sprung", "Lösungen"],
  worstIdea: "Wie früh kann sich ein Spiel festfahren?",
  watchIt: "Ansehen",
  worstGame: {
    alwaysWon: (left, count) =>
      `Von der Stellung mit ${withPegs(left + count)} aus endet jedes Spiel mit einem Stift.`,
    proved: (left, count) =>
      `Festgefahren mit ${left} von ${withPegs(left + count)} nach ${inJumps(count)}: Mehr geht nicht.`,
    found: (left, count) =>
      `Festgefahren mit ${left} von ${withPegs(left + count)} nach ${inJumps(count)}: Mehr wurde nicht gefunden.`,
  },

  // The fewest moves

  fewestMoves: "Wenigste Züge",
  fewestAnywhere: "Das Ende darf überall sein",
  fewestIdea: "Wie kurz geht es? Sprünge eines Stifts hintereinander sind ein Zug.",
  questionsTitle: "Fragen zu dieser Stellung",
  mostPegsLeft: "Meiste Stifte übrig",
  everyJumpLoses: "Jeder Sprung verliert.",
  learnIdea: "Gewinne das englische Brett auswendig, mit vier kurzen Mustern.",
};
