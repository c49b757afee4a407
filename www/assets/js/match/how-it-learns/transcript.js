// The notebook in words, which a student can lay beside the output of their own program.

import { explainChanges, explainMove } from "../game/explanations.js";
import { memoryTitle } from "../memory-names.js";

/** @import { Cell, Move, NotebookGame, SetupData, Snapshot } from "../../../wasm/match_session.js" */
/** @import { Words } from "../page.js" */

/**
 * Why the computer made each of its moves.
 * @type {(setup: SetupData, moves: Move[], words: Words) => string[]}
 */
export const explainTurns = (setup, moves, words) =>
  moves
    .filter((move) => move.thought)
    .map((move) => words.atPile(move.leaves + move.take, explainMove(setup, move, words)));

/** @type {(setup: SetupData, game: NotebookGame, words: Words) => string} */
export function explainGame(setup, { changes, winner, pilesLeft, table }, words) {
  if (table.length === 0) return "";
  if (pilesLeft.length === 0) return words.noMoveNoLesson;
  return explainChanges(setup, changes, winner === "computer", words);
}

/**
 * The games as plain text, oldest first, as a program would print them.
 * @type {(snapshot: Snapshot, games: NotebookGame[], words: Words) => string}
 */
export function transcript({ setup, memory }, games, words) {
  const turn = (/** @type {Move} */ move) => {
    const take = words.turn[move.by](move);
    return move.thought ? `${take} (${explainMove(setup, move, words)})` : take;
  };
  const entries = [...games]
    .reverse()
    .map((game) => [
      words.gameNumber(game.number),
      game.followsPractice && words.afterPractice,
      ...game.moves.map(turn),
      game.pilesLeft.length > 0 && words.pilesLeft(game.pilesLeft),
      words.result[game.winner],
      ...tableLines(setup, memory, game.table, words),
    ]);
  const paragraphs = entries.map((lines) => lines.filter(Boolean).join("\n"));
  return `${[memoryTitle(setup, words), ...paragraphs].join("\n\n")}\n`;
}

/**
 * A line of piles, and under it a line of numbers; for matchboxes, one for each take.
 * @type {(setup: SetupData, cells: Cell[], values: number[], words: Words) => string[]}
 */
function tableLines({ opponent }, cells, values, words) {
  if (cells.length === 0) return [];
  const piles = [...new Set(cells.map((cell) => cell.pile))];
  const rows = [...new Set(cells.map((cell) => cell.take))].map((take) => [
    take === null ? words.memoryName[opponent] : words.take(take),
    ...piles.map((pile) => {
      const value = values[cells.findIndex((cell) => cell.pile === pile && cell.take === take)];
      return value === undefined ? "" : `${+value.toFixed(6)}`;
    }),
  ]);
  const lines = [[words.pileRow, ...piles.map(String)], ...rows];
  const labelWidth = Math.max(...lines.map(([label]) => label.length));
  const width = Math.max(...lines.flatMap(([, ...numbers]) => numbers.map((text) => text.length)));
  return lines.map(([label, ...numbers]) =>
    [label.padEnd(labelWidth), ...numbers.map((text) => text.padStart(width))].join(" "),
  );
}
