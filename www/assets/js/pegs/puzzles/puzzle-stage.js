// What the stage says and offers about puzzles.

import { share } from "../../shared/clipboard.js";
import { button } from "../../shared/controls.js";
import { NEXT_STEP } from "../stage/actions.js";
import { NEW_PUZZLES } from "../tabs.js";

/** @import { PuzzleView, Snapshot } from "../../../wasm/peg_session.js" */
/** @import { PegPage, Words } from "../page.js" */

export const MAX_STARS = 3;

/** @param {number} count */
export const stars = (count) => "★".repeat(count).padEnd(MAX_STARS, "☆");

/**
 * The puzzle on the stage, or null if the game is not played as one.
 * @param {Snapshot} snapshot
 */
export const currentPuzzle = ({ progress }) => (progress.isPlayedAsPuzzle ? progress.puzzle : null);

/** @type {(puzzle: PuzzleView, words: Words) => string} */
export function puzzleName({ number, facts }, words) {
  if (number !== null) return words.puzzleNumber(number);
  return facts.date ? words.puzzleOfDay(facts.date) : words.puzzleOfDifficulty[facts.difficulty];
}

/**
 * The address that opens the current puzzle from its start.
 * @param {Snapshot} snapshot
 */
export function puzzleAddress(snapshot) {
  const puzzle = currentPuzzle(snapshot);
  if (!puzzle) return undefined;
  const { link, facts } = puzzle;
  return new URL(facts.date ? `?day=${facts.date}` : `${link}#puzzles`, location.href).href;
}

/** @type {(page: PegPage, puzzle: PuzzleView) => void} */
export function openPuzzle(page, { link, facts }) {
  if (page.dispatch({ choosePuzzle: { link, facts } })) page.showStage();
}

/**
 * A puzzle's own news, at its start and when the person has solved it.
 * @param {PegPage} page
 */
export function puzzleNews(page) {
  const { snapshot, words } = page.state;
  const { made, credit, holes, pegs, centre } = snapshot;
  const { starsEarned } = snapshot.progress;
  const puzzle = currentPuzzle(snapshot);
  if (puzzle && made === 0) {
    const goal = snapshot.finish === null ? "" : ` ${words.goal(holes[snapshot.finish].name)}.`;
    return { text: words.puzzleTask(puzzle.facts.par) + goal };
  }
  if (starsEarned === 0) return undefined;
  return {
    headline: `${words.won[credit]} ${stars(starsEarned)}`,
    text: puzzle ? parNews(page, puzzle) : words.lastPeg(holes[pegs[0]].name, pegs[0] === centre),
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
export function todaysPuzzleOffer(page) {
  const open = async () => (await page.load(NEW_PUZZLES))?.openPuzzleOfDay(page);
  return button(page.state.words.todaysPuzzle, open, { key: "today" });
}

/**
 * The ending of a puzzle that has earned stars. Null at any other time.
 * @param {PegPage} page
 */
export function solvedPuzzleOffers(page) {
  const { snapshot, words } = page.state;
  const puzzle = currentPuzzle(snapshot);
  const { starsEarned } = snapshot.progress;
  if (!puzzle || starsEarned === 0) return null;
  return [
    passOnButton(page, puzzle),
    starsEarned < MAX_STARS &&
      button(words.playAgain, () => page.dispatch("restart"), { key: "again" }),
    button(words.nextPuzzle, () => openNextPuzzle(page, puzzle), { key: "next", ...NEXT_STEP }),
  ];
}

/**
 * A random puzzle is followed by another as hard. The others lead up the ladder while it lasts.
 * @type {(page: PegPage, solved: PuzzleView) => Promise<void>}
 */
async function openNextPuzzle(page, { number, facts }) {
  const { next } = page.state.snapshot.progress;
  const wasRandom = number === null && facts.date === null;
  if (next && !wasRandom) openPuzzle(page, next);
  else (await page.load(NEW_PUZZLES))?.openRandomPuzzle(page, facts.difficulty);
}

/** @type {(page: PegPage, puzzle: PuzzleView) => import("../../shared/render.js").View} */
function passOnButton(page, puzzle) {
  const { snapshot, words, copied } = page.state;
  const result = `${puzzleName(puzzle, words)} ${stars(snapshot.progress.starsEarned)}`;
  const line = words.resultLine(result, words.movesAndPar(snapshot.moves.length, puzzle.facts.par));
  const passOn = async () => {
    page.update({ copied: null });
    const outcome = await share(line, puzzleAddress(snapshot) ?? "");
    page.update({ copied: outcome });
    if (outcome?.worked === false)
      page.showAlert({ text: ({ notCopied }) => `${notCopied}\n${outcome.text}` });
  };
  const isCopied = copied?.worked && copied.text.startsWith(line);
  return button(words.passOn, passOn, {
    key: "pass-on",
    "data-note": isCopied ? words.copied : undefined,
    "aria-label": words.passOn,
    "aria-description": isCopied ? words.copied : undefined,
  });
}
