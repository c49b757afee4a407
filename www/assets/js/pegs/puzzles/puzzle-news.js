// What the first screen says and offers about puzzles.

import { button } from "../../shared/controls.js";

/** @import { PuzzleView } from "../../../wasm/peg_session.js" */
/** @import { PegPage, Words } from "../page.js" */

const MAX_STARS = 3;

/** @param {number} count */
export const stars = (count) => "★".repeat(count).padEnd(MAX_STARS, "☆");

/** @type {(puzzle: PuzzleView, words: Words) => string} */
export function puzzleName({ number, facts }, words) {
  if (number !== null) return words.puzzleNumber(number);
  return facts.date ? words.puzzleOfDay(facts.date) : words.puzzleOfDifficulty[facts.difficulty];
}

/**
 * Most people reach a full board or a figure by the choice of board, with no thought of par.
 * @param {PegPage["state"]["snapshot"]} snapshot
 */
export const isOfferedBoard = ({ emptyAtStart, figure }) =>
  emptyAtStart !== null || figure !== null;

/** @type {(page: PegPage, link: string) => void} */
export function openPuzzle(page, link) {
  page.dispatch({ choose: link });
  page.showStage();
}

/**
 * A puzzle's own news, at its start and when the person has solved it.
 * @param {PegPage} page
 */
export function puzzleNews(page) {
  const { snapshot, words } = page.state;
  const { state, made, credit, holes, pegs, centre } = snapshot;
  const { puzzle, starsEarned } = snapshot.progress;
  if (!puzzle) return undefined;
  const isAlsoOffered = isOfferedBoard(snapshot);
  const { par } = puzzle.facts;
  if (made === 0) return isAlsoOffered ? undefined : { text: words.puzzleTask(par) };
  if (state !== "won" || credit === "computer" || credit === "pasted") return undefined;
  return {
    headline: `${words.won[credit]} ${stars(starsEarned)}`,
    text: isAlsoOffered
      ? words.lastPeg(holes[pegs[0]].name, pegs[0] === centre)
      : parNews(page, puzzle),
  };
}

/** @type {(page: PegPage, puzzle: PuzzleView) => string} */
function parNews({ state: { snapshot, words } }, { facts: { par }, stars: best }) {
  const { credit, moves, progress } = snapshot;
  if (best > progress.starsEarned)
    return words.belowBest(moves.length, credit !== "person", stars(best));
  if (credit !== "person") return words.tryWithoutHelp;
  return moves.length > par ? words.abovePar(moves.length, par) : words.atPar(par);
}

/** @param {PegPage} page */
export function nextPuzzleOffer(page) {
  const { snapshot, words } = page.state;
  const { puzzle, next } = snapshot.progress;
  if (!puzzle || snapshot.state !== "won") return null;
  const props = { key: "next", class: "primary" };
  return next && puzzle.number !== null
    ? button(words.nextPuzzle, () => openPuzzle(page, next.link), props)
    : button(words.morePuzzles, () => page.openSection("puzzles"), props);
}

/** @param {PegPage} page */
export function ladderOffer(page) {
  const { snapshot, words } = page.state;
  const { puzzle, next } = snapshot.progress;
  if (puzzle || !next?.number || snapshot.made > 0) return null;
  return button(words.tryPuzzle(next.number), () => openPuzzle(page, next.link), { key: "ladder" });
}
