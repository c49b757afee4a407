// French for moves, the editor, and questions about a peg position.

import { french } from "./common.js";
import { LINES, jumps, moves, pegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-my-board.js").words} Words */

const { plural } = french;
const solutions = (/** @type {string} */ count) =>
  plural(count, { one: "# solution", other: "# solutions" });

/** @type {Words} */
export const words = {
  // The computer's lines

  lineTitle: LINES,

  // Moves

  movesAndJumps: (moveCount, jumpCount) => `${moves(moveCount)}, ${jumps(jumpCount)}`,
  moveInCoordinates: (path) =>
    path.map(({ row, column }) => `(${row + 1}, ${column + 1})`).join(" vers "),
  copyLine: "Copier cette liste",
  sheetTitle: (line, board, size) => `${line} · ${board} · ${size}`,
  sheetEnd: "La fin, avec le nom des trous",
  yourMoves: "Tes coups",
  movesSoFar: "Coups déjà joués",
  copyMoves: "Copier les coups",
  linkWithoutMoves: "Ne partager que l’énigme, sans mes coups",
  movesAsText: "Les coups en texte",
  playMoves: "Jouer ces coups",
  earlierGames: "Tes parties précédentes",
  earlierGame: (left, jumpCount) =>
    jumpCount > 0 ? `${pegs(left)}, ${jumps(jumpCount)}` : pegs(left),
  showLight: "Indiquer si c’est encore gagnable (cela gâche l’énigme)",
  showCoordinates: "Écrire (rang, colonne)",

  // Set up

  copyRealBoard: "Recopier un vrai plateau",
  editPegs: "Placer les pions",
  lastPegMustEnd: "Le dernier pion finit",
  finishChoice: (hole) => (hole ? `En ${hole}` : "N’importe où"),

  // Counting, and the worst game

  countIdea: "De combien de façons peut-on gagner ?",
  countSolutions: "Compter les solutions",
  solutions: (count, goal) =>
    goal
      ? `D’ici, il y a ${solutions(count)} avec fin en ${goal}.`
      : `D’ici, il y a ${solutions(count)} avec fin n’importe où.`,
  totalOnly: "Ce comptage est trop grand pour marquer les sauts qui gagnent encore.",
  counting: "Comptage…",
  countStopped: "Le comptage a été arrêté avant la fin.",
  countArrows: "Les flèches gagnent, les pointillés perdent.",
  countsCaption: "Solutions selon le prochain saut",
  countsHeadings: ["Saut", "Solutions"],
  worstIdea: "En combien de sauts peut-on se bloquer ?",
  watchIt: "La regarder",
  worstGame: {
    alwaysWon: (left, count) =>
      `Depuis la position à ${pegs(left + count)}, toute partie laisse un pion.`,
    proved: (left, count) =>
      `Blocage à ${pegs(left)} sur ${left + count} après ${jumps(count)} : le plus possible.`,
    found: (left, count) =>
      `Blocage à ${pegs(left)} sur ${left + count} après ${jumps(count)} : le plus qu’on ait trouvé.`,
  },

  // The fewest moves

  fewestMoves: "Le moins de coups",
  fewestAnywhere: "Finir n’importe où",
  fewestIdea: "Quelle est la victoire la plus courte ? Les sauts enchaînés d’un pion font un coup.",
  questionsTitle: "Questions sur cette position",
  mostPegsLeft: "Le plus de pions",
  everyJumpLoses: "Tous les sauts perdent.",
  learnIdea: "Gagne par cœur sur le plateau anglais, avec quatre petits motifs.",
};
