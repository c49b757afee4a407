// Opening a puzzle, and what the stage says and offers about it.

import { share } from "../../shared/clipboard.js";
import { NEXT_STEP, button } from "../../shared/controls.js";
import { unlessAborted } from "../../shared/worker-client.js";
import { searchWorker } from "../search/search-worker.js";
import { ANSWER, SEARCH_QUEUE, runSearch } from "../search/solving.js";

/** @import { Difficulty, NewPuzzle, PuzzleRequest, PuzzleView, Snapshot } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask, Words } from "../page.js" */

/** @type {PegTask<void>} It is abandoned as soon as the person turns to something else. */
export const MAKING_PUZZLE = { keyOf: ({ snapshot }) => snapshot.revision, queue: SEARCH_QUEUE };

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

/** @type {(page: PegPage, puzzle: NewPuzzle) => void} */
export function openPuzzle(page, puzzle) {
  if (page.dispatch({ choosePuzzle: puzzle })) page.showStage();
}

/**
 * Opens a puzzle that a worker has to make or rate first.
 * @type {(page: PegPage, request: PuzzleRequest) => void}
 */
export function openNewPuzzle(page, request) {
  const retry = () => openNewPuzzle(page, request);
  runSearch(page, MAKING_PUZZLE, retry, async (signal) => {
    const puzzle = await unlessAborted(searchWorker().call("makePuzzle", request), signal);
    if (puzzle) openPuzzle(page, puzzle);
  });
}

/** @type {(page: PegPage, difficulty: Difficulty) => void} */
export function openRandomPuzzle(page, difficulty) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  openNewPuzzle(page, { random: { difficulty, seed } });
}

/** @param {number} daysAgo The person's local date then, as in 2030-01-31. */
export function localDay(daysAgo = 0) {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo));
  return day.toISOString().slice(0, 10);
}

/**
 * How a solved puzzle compares with its par, and with the person's best.
 * @type {(snapshot: Snapshot, words: Words) => string | undefined}
 */
export function describeScore(snapshot, words) {
  const { credit, game, progress } = snapshot;
  const puzzle = currentPuzzle(snapshot);
  if (!puzzle || progress.starsEarned === 0) return undefined;
  const [moves, par] = [game.moves.length, puzzle.facts.par];
  if (puzzle.stars > progress.starsEarned)
    return words.belowBest(moves, credit !== "person", stars(puzzle.stars));
  if (credit !== "person") return words.tryWithoutHelp;
  return moves > par ? words.abovePar(moves, par) : words.atPar(par);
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
    button(words.passOn, () => passOn(page, puzzle), { key: "pass-on" }),
    starsEarned < MAX_STARS &&
      button(words.playAgain, () => page.dispatch("restart"), { key: "again" }),
    button(words.nextPuzzle, () => openNextPuzzle(page, puzzle), { key: "next", ...NEXT_STEP }),
  ];
}

/**
 * A random puzzle is followed by another as hard. The others lead up the ladder while it lasts.
 * @type {(page: PegPage, solved: PuzzleView) => void}
 */
function openNextPuzzle(page, { number, facts }) {
  const next = page.query((session) => session.recordBook())?.next;
  const wasRandom = number === null && facts.date === null;
  if (next && !wasRandom) openPuzzle(page, next);
  else openRandomPuzzle(page, facts.difficulty);
}

/** @type {(page: PegPage, puzzle: PuzzleView) => Promise<void>} */
async function passOn(page, puzzle) {
  const { snapshot, words } = page.state;
  const result = `${puzzleName(puzzle, words)} ${stars(snapshot.progress.starsEarned)}`;
  const score = words.movesAndPar(snapshot.game.moves.length, puzzle.facts.par);
  const line = words.resultLine(result, score);
  const copied = await share(line, puzzleAddress(snapshot) ?? "");
  if (copied?.worked === false)
    page.showAlert({ text: ({ notCopied }) => `${notCopied}\n${copied.text}` });
  else if (copied && page.state.snapshot.revision === snapshot.revision)
    page.tasks.setResult(ANSWER, { describe: () => `${words.copied} ${line}` });
}
