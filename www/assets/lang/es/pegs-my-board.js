// Spanish for moves, the editor, and questions about a peg position.

import { spanish } from "./common.js";
import { LINES, jumps, moves, pegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-my-board.js").words} Words */

const { plural } = spanish;
const solutions = (/** @type {string} */ count) =>
  plural(count, { one: "# solución", other: "# soluciones" });

/** @type {Words} */
export const words = {
  // The computer's lines

  lineTitle: LINES,

  // Moves

  movesAndJumps: (moveCount, jumpCount) => `${moves(moveCount)}, ${jumps(jumpCount)}`,
  moveInCoordinates: (path) =>
    path.map(({ row, column }) => `(${row + 1}, ${column + 1})`).join(" a "),
  copyLine: "Copiar esta lista",
  sheetTitle: (line, board, size) => `${line} · ${board} · ${size}`,
  sheetEnd: "El final, con los nombres de los huecos",
  yourMoves: "Tus jugadas",
  movesSoFar: "Jugadas hasta ahora",
  copyMoves: "Copiar las jugadas",
  linkWithoutMoves: "Compartir solo el reto, sin mis jugadas",
  movesAsText: "Las jugadas como texto",
  playMoves: "Hacer estas jugadas",
  earlierGames: "Tus partidas anteriores",
  earlierGame: (left, jumpCount) =>
    jumpCount > 0 ? `${pegs(left)}, ${jumps(jumpCount)}` : pegs(left),
  showLight: "Indicar si aún se puede ganar (le quita la gracia)",
  showCoordinates: "Mostrar como (fila, columna)",

  // Set up

  copyRealBoard: "Copiar un tablero de verdad",
  editPegs: "Poner las fichas",
  lastPegMustEnd: "La última ficha acaba",
  finishChoice: (hole) => (hole ? `En ${hole}` : "Donde sea"),

  // Counting, and the worst game

  countIdea: "¿De cuántas maneras se puede ganar?",
  countSolutions: "Contar soluciones",
  solutions: (count, goal) =>
    goal
      ? `Desde aquí hay ${solutions(count)} con final en ${goal}.`
      : `Desde aquí hay ${solutions(count)} con cualquier final.`,
  totalOnly: "Este recuento es demasiado grande para marcar los saltos que aún ganan.",
  counting: "Contando…",
  countStopped: "El recuento se detuvo antes de acabar.",
  countArrows: "Las flechas aún ganan, los puntos pierden.",
  countsCaption: "Soluciones según el próximo salto",
  countsHeadings: ["Salto", "Soluciones"],
  worstIdea: "¿Cuál es la forma más rápida de atascarse?",
  watchIt: "Verla",
  worstGame: {
    alwaysWon: (left, count) =>
      `Desde la posición con ${pegs(left + count)}, todas las partidas dejan una ficha.`,
    proved: (left, count) =>
      `Sin salida con ${pegs(left)} de ${left + count} tras ${jumps(count)}: el máximo posible.`,
    found: (left, count) =>
      `Sin salida con ${pegs(left)} de ${left + count} tras ${jumps(count)}: el máximo encontrado.`,
  },

  // The fewest moves

  fewestMoves: "Mínimo de jugadas",
  fewestAnywhere: "Que acabe donde sea",
  fewestIdea: "¿Cuál es la victoria más corta? Los saltos seguidos de una ficha son una jugada.",
  questionsTitle: "Preguntas sobre esta posición",
  mostPegsLeft: "Máximo de fichas",
  everyJumpLoses: "Todos los saltos pierden.",
  learnIdea: "Gana de memoria en el tablero inglés, con cuatro patrones cortos.",
};
